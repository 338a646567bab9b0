package classroom

import (
	"runtime"
	"sync"
)

var easels = sync.OnceValue(func() chan<- func() {
	jobs := make(chan func())
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for job := range jobs {
				job()
			}
		}()
	}
	return jobs
})

// atEasel does some drawing that waits for nothing, on one of a few goroutines kept for it. Templates
// need a deep stack, and one for every device would be most of the server's memory.
func atEasel(draw func()) {
	fault := make(chan any, 1)
	easels() <- func() {
		defer func() { fault <- recover() }()
		draw()
	}
	// A panic belongs to its request, which the server survives.
	if cause := <-fault; cause != nil {
		panic(cause)
	}
}
