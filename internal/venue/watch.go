package venue

import (
	"github.com/dicebout/dicebout/internal/event"
)

// A Watcher follows one event. It holds no queue: a reader who falls behind skips to the latest
// snapshot, and slows nobody.
type Watcher struct {
	// Changed has a value when there is something new to show, and at the start. It is closed when
	// the event is deleted or the venue closes.
	Changed <-chan struct{}

	changed chan struct{}
	room    *room
	entrant event.EntrantID
}

// Watch follows an event until [Watcher.Stop]. Given an entrant, it passes over the rolls of matches
// that they neither play nor judge; it still hears of every result.
func (v *Venue) Watch(code string, entrant event.EntrantID) (*Watcher, error) {
	w := &Watcher{changed: make(chan struct{}, 1), entrant: entrant}
	w.Changed = w.changed
	w.wake()
	return ask(v, false, func(b *batch) (*Watcher, error) {
		e, err := b.event(code)
		if err != nil {
			return nil, err
		}
		b.after = append(b.after, func() {
			if w.room = v.rooms[e.Code]; w.room == nil {
				// It was deleted later in the same batch.
				w.room = &room{event: e}
				close(w.changed)
				return
			}
			w.room.mu.Lock()
			defer w.room.mu.Unlock()
			w.room.watchers[w] = true
		})
		return w, nil
	})
}

// Event is the latest snapshot. It does not wait for the store.
func (w *Watcher) Event() *event.Event {
	w.room.mu.Lock()
	defer w.room.mu.Unlock()
	return w.room.event
}

// Stop ends the watching. It may be called more than once.
func (w *Watcher) Stop() {
	w.room.mu.Lock()
	defer w.room.mu.Unlock()
	delete(w.room.watchers, w)
}

func (w *Watcher) wake() {
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

func (r *room) show(next version) {
	r.mu.Lock()
	defer r.mu.Unlock()
	before := r.event
	r.event, r.stamp = next.event, next.stamp
	if len(r.watchers) == 0 {
		return
	}
	onlyRolls := next.event.OnlyRolledSince(before)
	concerned := map[event.EntrantID]bool{0: true}
	for i, m := range next.event.Matches {
		if onlyRolls && m != before.Matches[i] {
			concerned[m.Sides[0]], concerned[m.Sides[1]], concerned[m.Judge] = true, true, true
		}
	}
	for w := range r.watchers {
		if !onlyRolls || concerned[w.entrant] {
			w.wake()
		}
	}
}

func (r *room) watched() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.watchers) > 0
}

func (r *room) end() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for w := range r.watchers {
		close(w.changed)
	}
	clear(r.watchers)
}
