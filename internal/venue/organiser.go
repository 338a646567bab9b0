package venue

import (
	"context"
	"math/rand/v2"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
)

const (
	// No vowels, so a code spells nothing, and no 0, 1 or L, which are misread.
	codeLetters = "23456789BCDFGHJKMNPQRSTVWXZ"
	// codeLength is the length of an event's code.
	codeLength = 6
)

// Create makes an event's draw and stores it. The draw and the code come from random, or from the
// operating system if that is nil.
func (v *Venue) Create(spec event.Spec, random *rand.Rand) (*event.Event, error) {
	if random == nil {
		random = Random()
	}
	drawn, err := event.New(spec, random)
	if err != nil {
		return nil, err
	}
	return ask(context.Background(), v, writesAlone, func(b *batch) (*event.Event, error) {
		code, err := b.freeCode(random)
		if err != nil {
			return nil, err
		}
		e := drawn.Named(code, time.Now())
		b.save(Save{After: e})
		return e, nil
	})
}

func (b *batch) freeCode(random *rand.Rand) (string, error) {
	for {
		code := make([]byte, codeLength)
		for i := range code {
			code[i] = codeLetters[random.IntN(len(codeLetters))]
		}
		if taken, err := b.store.Stamp(string(code)); err != nil || taken == 0 {
			return string(code), err
		}
	}
}

// Event is an event as it stands, with any change that another program has made.
func (v *Venue) Event(code string) (*event.Event, error) {
	return ask(context.Background(), v, reads, func(b *batch) (*event.Event, error) { return b.event(code) })
}

// List lists the events, newest first.
func (v *Venue) List() ([]Summary, error) {
	return ask(context.Background(), v, reads, func(b *batch) ([]Summary, error) { return b.store.List() })
}

// Apply does one of the organiser's actions. See [event.Event.ApplyContext] for the consent. If ctx ends
// before the change is being stored, nothing is changed.
func (v *Venue) Apply(ctx context.Context, code string, action event.Action, consent event.Consent) (event.Change, error) {
	// Trying it here first means that a refusal takes no lock, and that anything slow, such as solving
	// the rules, holds up nobody's roll. If the event has not changed meanwhile, the work is kept.
	seen, err := v.Event(code)
	if err != nil {
		return event.Change{}, err
	}
	change, err := seen.ApplyContext(ctx, action, consent)
	if err != nil {
		return event.Change{}, err
	}
	return ask(ctx, v, edits, func(b *batch) (event.Change, error) {
		e, err := b.event(code)
		if err == nil && e != change.Before {
			change, err = e.ApplyContext(ctx, action, consent)
		}
		if err == nil {
			b.save(Save{Before: e, After: change.Event, History: []*event.Reversal{change.Reversal}})
		}
		return change, err
	})
}

// Undo takes back the organiser's last action. If number is not 0 it must be that action's
// [event.ActionRecord.Number], so that two presses undo one thing.
func (v *Venue) Undo(code string, number int, consent event.Consent) (event.Change, error) {
	return ask(context.Background(), v, writesAlone, func(b *batch) (none event.Change, err error) {
		e, err := b.event(code)
		switch {
		case err != nil:
			return none, err
		case number != 0 && number != e.Progress.Last.Number:
			return none, event.Errorf(event.ErrStale, "that is no longer the last action")
		case e.Progress.Last.Number == 0:
			return none, event.Errorf(event.ErrRefused, "there is nothing to undo in event %s", e.Code)
		}
		reversal, err := b.store.Reversal(e.Code, e.Progress.Last.Number)
		if err != nil {
			return none, err
		}
		change, err := e.Undo(reversal, consent)
		if err != nil {
			return none, err
		}
		b.save(Save{Before: e, After: change.Event})
		return change, nil
	})
}

// update makes a change that undo does not cover.
func (v *Venue) update(code string, change func(*event.Event) (*event.Event, error)) (*event.Event, error) {
	return ask(context.Background(), v, edits, func(b *batch) (*event.Event, error) {
		before, err := b.event(code)
		if err != nil {
			return nil, err
		}
		after, err := change(before)
		if err == nil && after != before {
			b.save(Save{Before: before, After: after})
		}
		return after, err
	})
}

// Configure changes an event's settings. change must be quick, and must not call the venue.
func (v *Venue) Configure(code string, change func(*event.Settings)) (*event.Event, error) {
	return v.update(code, func(e *event.Event) (*event.Event, error) { return e.Configure(change) })
}

// Delete erases an event, leaving no trace of its names in the store or its log.
func (v *Venue) Delete(code string) error {
	code = Normal(code)
	var scrubbing error
	err := v.submit(context.Background(), writesAlone, func(b *batch) error {
		// It is not loaded, so that even a damaged event can be deleted.
		stamp, err := b.store.Stamp(code)
		if err != nil {
			return err
		}
		if stamp == 0 {
			return notFound(code)
		}
		b.writes.Deletes, b.changed[code] = []string{code}, version{}
		b.afterwards = func() { scrubbing = v.store.Scrub() }
		return nil
	})
	if err == nil && scrubbing != nil {
		return lang.Errorf("event %s is deleted, but traces of it may remain until another is: %v", code, scrubbing)
	}
	return err
}
