package components

// join goes with legacy.go.
var join = Join
