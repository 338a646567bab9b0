package components

import "time"

// QueuePatience is how long a page waits in the queue for heavy work before it says that it is waiting.
const QueuePatience = time.Second

// WorkPatience is the longest that a page works on its figures.
const WorkPatience = 30 * time.Second
