// Package venue runs events: it keeps them in a [Store], lets the organiser and the pupils change
// them, and tells whoever is watching. A method that changes anything returns once the change is
// stored, and nobody sees the change before then.
package venue

import (
	crand "crypto/rand"
	"math/rand/v2"
	"strings"
	"sync"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// ErrClosed is the answer of a venue that has been closed.
var ErrClosed = lang.Errorf("the store has been closed")

// A Venue is a store of events. It is safe for concurrent use.
//
// One goroutine does all the work. It takes every change that is waiting, stores them together, and so
// pays for one flush of the disk however many pupils have rolled.
type Venue struct {
	jobs    chan *job
	closing chan struct{}
	stopped chan struct{}
	close   func() error

	// These belong to the working goroutine.
	store  Store
	games  *sport.Catalogue
	dice   *rand.Rand
	loaded map[string]*loadedEvent
	// queued are the changes that wait for the store's lock.
	queued []*job
	// behind is set from when another program has written until loaded has caught up with it.
	behind bool
}

// New runs the events in a store, whose games are in the catalogue. Closing the venue closes the store.
func New(store Store, games *sport.Catalogue) *Venue {
	v := &Venue{
		jobs: make(chan *job), closing: make(chan struct{}), stopped: make(chan struct{}),
		store: store, games: games, dice: Random(), loaded: map[string]*loadedEvent{},
	}
	v.close = sync.OnceValue(func() error {
		close(v.closing)
		<-v.stopped
		return store.Close()
	})
	go v.work()
	return v
}

// Close finishes the work in hand, ends every watcher and closes the store.
func (v *Venue) Close() error { return v.close() }

// Random is a source of chance that is seeded by the operating system.
func Random() *rand.Rand {
	var seed [32]byte
	crand.Read(seed[:])
	return rand.New(rand.NewChaCha8(seed))
}

// Normal is a typed code as it is stored: in capitals, without spaces or hyphens.
func Normal(code string) string {
	return strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(code, "-", " ")), ""))
}
