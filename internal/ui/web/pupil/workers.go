package pupil

import (
	"runtime"
	"sync"
)

// workers draw tables and lobbies on a few goroutines. Drawing needs a deep stack, and one for each of a thousand
// devices' connections would be much of the server's memory.
type workers struct {
	start sync.Once
	jobs  chan func()
}

// run waits for a job, which must itself wait for nothing.
func (w *workers) run(job func()) {
	w.start.Do(func() {
		w.jobs = make(chan func())
		for range runtime.GOMAXPROCS(0) {
			go func() {
				for job := range w.jobs {
					job()
				}
			}()
		}
	})
	panicked := make(chan any, 1)
	w.jobs <- func() {
		defer func() { panicked <- recover() }()
		job()
	}
	// A panic belongs to its request, which the server survives.
	if cause := <-panicked; cause != nil {
		panic(cause)
	}
}
