package venue

import (
	"context"
	"errors"
	"slices"
	"time"
)

const (
	// pollEvery is how soon watchers hear of another program's change.
	pollEvery = 200 * time.Millisecond
	// gatherFor spaces out the flushes once jobs have had to queue. Each costs as much processor time
	// as several rolls.
	gatherFor = 4 * time.Millisecond
	// A change asks for the store's lock every retryEvery, and fails after patience.
	retryEvery, patience = 5 * time.Millisecond, 15 * time.Second
	// keepFor is how long an event that nobody watches or uses stays in memory.
	keepFor = 10 * time.Minute
)

// A jobKind says how a job uses the store.
type jobKind int

const (
	reads jobKind = iota
	// A job that edits reads nothing but [batch.event], which knows of the batch's earlier changes.
	edits
	// A job that writesAlone reads the store itself, so no unstored change may come before it.
	writesAlone
)

type job struct {
	ctx   context.Context
	kind  jobKind
	run   func(*batch) error
	since time.Time
	err   error
	done  chan struct{}
}

// submit has the working goroutine run a job. A change whose context ends before it is made is dropped.
func (v *Venue) submit(ctx context.Context, kind jobKind, run func(*batch) error) error {
	j := &job{ctx: ctx, kind: kind, run: run, since: time.Now(), done: make(chan struct{})}
	select {
	case v.jobs <- j:
		<-j.done
		return j.err
	case <-v.closing:
		return ErrClosed
	}
}

// ask runs a job that has an answer.
func ask[T any](ctx context.Context, v *Venue, kind jobKind, run func(*batch) (T, error)) (T, error) {
	var answer, none T
	err := v.submit(ctx, kind, func(b *batch) (err error) {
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
		var retry <-chan time.Time
		if len(v.queued) > 0 {
			retry = time.After(retryEvery)
		}
		select {
		case j := <-v.jobs:
			began, jobs := time.Now(), v.waiting(j)
			if v.serve(jobs); len(jobs) > 1 {
				time.Sleep(gatherFor - time.Since(began))
			}
		case <-retry:
			v.serve(nil)
		case <-poll.C:
			if v.forgetUnused(); len(v.loaded) > 0 {
				v.read(nil, false)
			}
		case <-v.closing:
			finish(v.queued, ErrClosed)
			for code := range v.loaded {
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

// serve answers the readers even if the changes must wait, so that another program's lock holds up no page.
func (v *Venue) serve(jobs []*job) {
	var readers []*job
	for _, j := range jobs {
		if j.kind == reads {
			readers = append(readers, j)
		} else {
			v.queued = append(v.queued, j)
		}
	}
	wrote := v.writeQueued()
	if len(readers) > 0 {
		v.read(readers, wrote)
	}
}

// writeQueued reports whether it stored anything.
func (v *Venue) writeQueued() (wrote bool) {
	for len(v.queued) > 0 {
		together := slices.IndexFunc(v.queued, func(j *job) bool { return j.kind == writesAlone })
		if together < 0 {
			together = len(v.queued)
		}
		jobs := v.queued[:max(together, 1)]
		err := v.write(jobs)
		if errors.Is(err, ErrBusy) {
			v.queued = slices.DeleteFunc(v.queued, func(j *job) bool { return j.givesUp(err) })
			return wrote
		}
		finish(jobs, err)
		v.queued, wrote = slices.Delete(v.queued, 0, len(jobs)), wrote || err == nil
	}
	return wrote
}

// givesUp fails a job that has waited long enough for the lock.
func (j *job) givesUp(busy error) bool {
	if j.err = j.ctx.Err(); j.err == nil && time.Since(j.since) > patience {
		j.err = busy
	}
	if j.err != nil {
		close(j.done)
	}
	return j.err != nil
}

// finish answers some jobs: each with its own error, unless they failed together.
func finish(jobs []*job, err error) {
	for _, j := range jobs {
		if err != nil {
			j.err = err
		}
		close(j.done)
	}
}

func (v *Venue) forgetUnused() {
	for code, l := range v.loaded {
		if time.Since(l.used) > keepFor && !l.watched() {
			v.forget(code)
		}
	}
}

func (v *Venue) forget(code string) {
	if l := v.loaded[code]; l != nil {
		l.end()
		delete(v.loaded, code)
	}
}
