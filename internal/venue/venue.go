// Package venue runs events: it keeps them in the store, lets the organiser and the pupils change
// them, and tells whoever is watching. A method that changes anything returns once the change is on
// the disk, and nobody sees the change before then.
package venue

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/sqlite"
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

// A batch is one transaction's jobs. What they change is held back until it has been committed.
type batch struct {
	*Venue
	tx      sqlite.Tx
	changed map[string]version
	// broken is a failed write, after which none of the batch may be kept.
	broken error
	after  []func()
}

// A version is an event as it is stored, or nil once deleted.
type version struct {
	event *event.Event
	stamp sqlite.Stamp
}

func (v *Venue) runBatch(jobs []*job) {
	b := &batch{Venue: v, changed: map[string]version{}}
	transact := v.store.Read
	for _, j := range jobs {
		if j.writes {
			transact = v.store.Write
		}
	}
	err := transact(func(tx sqlite.Tx) error {
		b.tx, b.broken = tx, v.catchUp(tx)
		for _, j := range jobs {
			if b.broken == nil {
				j.err = b.runJob(j)
			}
		}
		return b.broken
	})
	if err == nil {
		for code, next := range b.changed {
			v.publish(code, next)
		}
		for _, do := range b.after {
			do()
		}
	}
	for _, j := range jobs {
		if err != nil {
			j.err = err
		}
		close(j.done)
	}
}

// runJob keeps a fault in one event from stopping every lesson on the server.
func (b *batch) runJob(j *job) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			b.broken = fmt.Errorf("nothing was changed, because of a fault in dicebout or in its store: %v", fault)
			err = b.broken
		}
	}()
	return j.run(b)
}

// catchUp reloads the events in memory that another program has changed.
func (v *Venue) catchUp(tx sqlite.Tx) error {
	outside, err := tx.Outside()
	if err != nil || outside == v.outside {
		return err
	}
	if err := tx.CheckVersion(); err != nil {
		return err
	}
	for code, r := range v.rooms {
		stamp, err := tx.Stamp(code)
		if err != nil {
			return err
		}
		if stamp != r.stamp {
			// An event that no longer loads is forgotten, and its error goes to whoever next asks for it.
			e, stamp, _ := tx.Load(code)
			v.publish(code, version{e, stamp})
		}
	}
	v.outside = outside
	return nil
}

func (v *Venue) publish(code string, next version) {
	if next.event == nil {
		v.forget(code)
		return
	}
	r := v.rooms[code]
	if r == nil {
		r = &room{used: time.Now(), watchers: map[*Watcher]bool{}}
		v.rooms[code] = r
	}
	r.show(next)
}

// Normal is a typed code as it is stored: in capitals, without spaces or hyphens.
func Normal(code string) string {
	return strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(code, "-", " ")), ""))
}

func notFound(code string) error {
	return event.Errorf(event.ErrNotFound, "there is no event with the code %.20q", code)
}

// event is an event with this batch's changes so far.
func (b *batch) event(code string) (*event.Event, error) {
	code = Normal(code)
	if next, ok := b.changed[code]; ok {
		if next.event == nil {
			return nil, notFound(code)
		}
		return next.event, nil
	}
	if b.rooms[code] == nil {
		e, stamp, err := b.tx.Load(code)
		if err != nil {
			return nil, err
		}
		if e == nil {
			return nil, notFound(code)
		}
		b.publish(code, version{e, stamp})
	}
	r := b.rooms[code]
	r.used = time.Now()
	return r.event, nil
}

func (b *batch) save(before, after *event.Event, reversal *event.Reversal) error {
	var stamp sqlite.Stamp
	stamp, b.broken = b.tx.Save(before, after, reversal)
	b.changed[after.Code] = version{after, stamp}
	return b.broken
}
