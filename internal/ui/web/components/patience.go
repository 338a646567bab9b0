package components

import "time"

// QueuePatience is how long a page waits in the queue for heavy work before it says that it is waiting.
const QueuePatience = time.Second
