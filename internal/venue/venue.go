// Package venue runs events: it keeps them in the store, lets the organiser and the pupils change
// them, and tells whoever is watching. A method that changes anything returns once the change is on
// the disk, and nobody sees the change before then.
package venue

import (
	"errors"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/venue/sqlite"
)

const (
	// pollEvery is how soon watchers hear of another program's change.
	pollEvery = 200 * time.Millisecond
	// gatherFor spaces out the flushes once jobs have had to queue. Each costs as much processor time
	// as several rolls.
	gatherFor = 4 * time.Millisecond
	// keepFor is how long an event that nobody watches or uses stays in memory.
	keepFor = 10 * time.Minute
)

// ErrClosed is the answer of a venue that has been closed.
var ErrClosed = errors.New("the store has been closed")

// A Venue is a store of events. It is safe for concurrent use.
//
// One goroutine does all the work. It takes every job that is waiting, runs them in one transaction,
// and so pays for one flush of the disk however many pupils have rolled.
type Venue struct {
	jobs    chan *job
	closing chan struct{}
	stopped chan struct{}
	close   func() error

	// These belong to the working goroutine.
	store   *sqlite.Store
	dice    *rand.Rand
	rooms   map[string]*room
	outside int64
}

// A room is an event that is in memory, as it is on the disk.
type room struct {
	event *event.Event
	stamp sqlite.Stamp
	used  time.Time

	mu       sync.Mutex
	watchers map[*Watcher]bool
}

type job struct {
	writes bool
	run    func(*batch) error
	err    error
	done   chan struct{}
}

// Open opens the store in a folder, creating both if need be.
func Open(dir string) (*Venue, error) {
	store, err := sqlite.Open(dir)
	if err != nil {
		return nil, err
	}
	v := &Venue{
		jobs: make(chan *job), closing: make(chan struct{}), stopped: make(chan struct{}),
		store: store, dice: Random(), rooms: map[string]*room{},
	}
	v.close = sync.OnceValue(func() error {
		close(v.closing)
		<-v.stopped
		return store.Close()
	})
	go v.work()
	return v, nil
}

// Close finishes the work in hand, ends every watcher and closes the store.
func (v *Venue) Close() error { return v.close() }

func (v *Venue) submit(writes bool, run func(*batch) error) error {
	j := &job{writes: writes, run: run, done: make(chan struct{})}
	select {
	case v.jobs <- j:
		<-j.done
		return j.err
	case <-v.closing:
		return ErrClosed
	}
}

// ask runs a job that has an answer.
func ask[T any](v *Venue, writes bool, run func(*batch) (T, error)) (T, error) {
	var answer, none T
	err := v.submit(writes, func(b *batch) (err error) {
		answer, err = run(b)
		return err
	})
	if err != nil {
		return none, err
	}
	return answer, nil
}

func (v *Venue) work() {
	defer close(v.stopped)
	poll := time.NewTicker(pollEvery)
	defer poll.Stop()
	for {
		select {
		case j := <-v.jobs:
			began, jobs := time.Now(), v.waiting(j)
			if v.runBatch(jobs); len(jobs) > 1 {
				time.Sleep(gatherFor - time.Since(began))
			}
		case <-poll.C:
			if v.forgetUnused(); len(v.rooms) > 0 {
				v.runBatch(nil)
			}
		case <-v.closing:
			for code := range v.rooms {
				v.forget(code)
			}
			return
		}
	}
}

// waiting takes the jobs that came in while the last batch was being written.
func (v *Venue) waiting(first *job) []*job {
	jobs := []*job{first}
	for len(jobs) < 1000 {
		select {
		case j := <-v.jobs:
			jobs = append(jobs, j)
		default:
			return jobs
		}
	}
	return jobs
}

func (v *Venue) forgetUnused() {
	for code, r := range v.rooms {
		if time.Since(r.used) > keepFor && !r.watched() {
			v.forget(code)
		}
	}
}

func (v *Venue) forget(code string) {
	if r := v.rooms[code]; r != nil {
		r.end()
		delete(v.rooms, code)
	}
}

// Normal is a typed code as it is stored: in capitals, without spaces or hyphens.
func Normal(code string) string {
	return strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(code, "-", " ")), ""))
}
