package venue

import (
	"math/rand/v2"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
)

// A batch is the jobs that are stored together. What they change is held back until it has been stored.
type batch struct {
	*Venue
	writes  Writes
	changed map[string]version
	// afterwards runs once the writes are stored.
	afterwards func()
}

// A version is an event as it is stored, or nil once deleted.
type version struct {
	event *event.Event
	stamp Stamp
}

// write runs some jobs under the store's lock.
func (v *Venue) write(jobs []*job) error {
	b := &batch{Venue: v, changed: map[string]version{}}
	err := v.store.Update(func() (Writes, error) {
		if err := v.catchUp(); err != nil {
			return Writes{}, err
		}
		b.run(jobs)
		return b.writes, nil
	})
	if err != nil {
		return err
	}
	for code, next := range b.changed {
		v.publish(code, next)
	}
	if b.afterwards != nil {
		b.afterwards()
	}
	return nil
}

// read runs and answers jobs that change nothing. Current means that the venue has only just caught up.
func (v *Venue) read(jobs []*job, current bool) {
	var err error
	if !current {
		err = v.catchUp()
	}
	if err == nil {
		(&batch{Venue: v}).run(jobs)
	}
	finish(jobs, err)
}

func (b *batch) run(jobs []*job) {
	for _, j := range jobs {
		if j.err = j.ctx.Err(); j.err == nil {
			j.err = contain(func() error { return j.run(b) })
		}
	}
}

// contain keeps a fault in one event from stopping every lesson on the server. A job saves as its last
// act, so one that panics has changed nothing.
func contain(do func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = lang.Errorf("nothing was changed, because of a fault in dicebout or in its store: %v", fault)
		}
	}()
	return do()
}

// catchUp reloads the events in memory that another program has changed.
func (v *Venue) catchUp() error {
	changed, err := v.store.Changed()
	if v.behind = v.behind || changed; err != nil || !v.behind {
		return err
	}
	for code, l := range v.loaded {
		stamp, err := v.store.Stamp(code)
		if err != nil {
			return err
		}
		if stamp != l.stamp {
			// An event that no longer loads is forgotten, and its error goes to whoever next asks for it.
			next, _ := v.load(code)
			v.publish(code, next)
		}
	}
	v.behind = false
	return nil
}

func (v *Venue) load(code string) (next version, err error) {
	err = contain(func() error {
		stored, stamp, err := v.store.Load(code)
		if err != nil {
			return err
		}
		if stamp == 0 {
			return notFound(code)
		}
		next.event, err = event.Restore(stored, v.games)
		next.stamp = stamp
		return err
	})
	return next, err
}

func (v *Venue) publish(code string, next version) {
	if next.event == nil {
		v.forget(code)
		return
	}
	l := v.loaded[code]
	if l == nil {
		l = &loadedEvent{used: time.Now(), watchers: map[*Watcher]bool{}}
		v.loaded[code] = l
	}
	l.show(next)
}

func notFound(code string) error {
	return event.Errorf(event.ErrNotFound, "there is no event with the code %.20q", code)
}

// event is an event with this batch's changes so far.
func (b *batch) event(code string) (*event.Event, error) {
	code = Normal(code)
	if next, ok := b.changed[code]; ok {
		return next.event, nil
	}
	if b.loaded[code] == nil {
		stored, err := b.load(code)
		if err != nil {
			return nil, err
		}
		b.publish(code, stored)
	}
	l := b.loaded[code]
	l.used = time.Now()
	return l.event, nil
}

// save stamps a change, and keeps it to be stored.
func (b *batch) save(change Save) {
	change.Stamp = Stamp(1 + rand.Int64N(1<<62))
	b.writes.Saves = append(b.writes.Saves, change)
	b.changed[change.After.Code] = version{change.After, change.Stamp}
}
