package boxing

type look = lessons
