package venue

import (
	"context"
	"sync"
	"time"

	"github.com/dicebout/dicebout/internal/event"
)

// A loadedEvent is an event that is in memory, just as it is stored, with those who watch it.
type loadedEvent struct {
	event *event.Event
	stamp Stamp
	used  time.Time

	mu       sync.Mutex
	watchers map[*Watcher]bool
}

// A Watcher follows one event. It holds no queue: a reader who falls behind skips to the latest
// snapshot, and slows nobody.
type Watcher struct {
	// Changed has a value when there is something new to show, and at the start. It is closed when
	// the event is deleted or the venue closes.
	Changed <-chan struct{}

	changed chan struct{}
	of      *loadedEvent
	entrant event.EntrantID
}

// Watch follows an event until [Watcher.Stop]. Given an entrant, it passes over the rolls of matches
// that they neither play nor judge; it still hears of every result.
func (v *Venue) Watch(code string, entrant event.EntrantID) (*Watcher, error) {
	w := &Watcher{changed: make(chan struct{}, 1), entrant: entrant}
	w.Changed = w.changed
	w.wake()
	return ask(context.Background(), v, reads, func(b *batch) (*Watcher, error) {
		e, err := b.event(code)
		if err != nil {
			return nil, err
		}
		w.of = v.loaded[e.Code]
		w.of.mu.Lock()
		defer w.of.mu.Unlock()
		w.of.watchers[w] = true
		return w, nil
	})
}

// Event is the latest snapshot. It does not wait for the store.
func (w *Watcher) Event() *event.Event {
	w.of.mu.Lock()
	defer w.of.mu.Unlock()
	return w.of.event
}

// Stop ends the watching. It may be called more than once.
func (w *Watcher) Stop() {
	w.of.mu.Lock()
	defer w.of.mu.Unlock()
	delete(w.of.watchers, w)
}

func (w *Watcher) wake() {
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

func (l *loadedEvent) show(next version) {
	l.mu.Lock()
	defer l.mu.Unlock()
	before := l.event
	l.event, l.stamp = next.event, next.stamp
	if len(l.watchers) == 0 {
		return
	}
	onlyRolls := next.event.OnlyRolledSince(before)
	concerned := map[event.EntrantID]bool{0: true}
	for i, m := range next.event.Matches {
		if onlyRolls && m != before.Matches[i] {
			concerned[m.Sides[0]], concerned[m.Sides[1]], concerned[m.Judge] = true, true, true
		}
	}
	for w := range l.watchers {
		if !onlyRolls || concerned[w.entrant] {
			w.wake()
		}
	}
}

func (l *loadedEvent) watched() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.watchers) > 0
}

func (l *loadedEvent) end() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for w := range l.watchers {
		close(w.changed)
	}
	clear(l.watchers)
}
