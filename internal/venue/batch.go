package venue

import (
	"fmt"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/venue/sqlite"
)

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
