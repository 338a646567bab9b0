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

// Watch follows an event until [Watcher.Stop]. It hears of what [event.Event.NewsSince] says is news to
// the entrant. With entrant 0, that is everything but rolls.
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
	wakeIf := func(hasNews func(event.EntrantID) bool) {
		for w := range l.watchers {
			if hasNews(w.entrant) {
				w.wake()
			}
		}
	}
	// After a fault, each watcher meets it in a request of its own.
	if contain(func() error { wakeIf(next.event.NewsSince(before)); return nil }) != nil {
		wakeIf(func(event.EntrantID) bool { return true })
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
