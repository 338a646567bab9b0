package venue

import (
	"errors"
	"iter"
	"time"

	"github.com/dicebout/dicebout/internal/event"
)

// A Store keeps events where they outlast the program, and may share them with other programs. A
// venue calls it from one goroutine. Package storetest has the suite that every store must pass.
//
// All of a change's writes arrive together, after its reads, because a transaction in a browser's
// IndexedDB cannot stay open while other code runs.
type Store interface {
	// Update takes the lock that one writer at a time may hold, calls change, and stores all that it
	// returns or none of it. It returns nil only once a power cut could lose nothing. Change may call
	// the methods that read.
	//
	// If another program has the lock, Update returns [ErrBusy] at once, without calling change. A store
	// that has no lock may instead return it afterwards, if another program wrote meanwhile.
	Update(change func() (Writes, error)) error
	// Scrub removes every trace of what has been deleted.
	Scrub() error

	// Changed reports whether another program may have written since Changed was last called.
	Changed() (bool, error)
	// Stamp is an event's stamp, or 0 if there is no such event. It works on a damaged event too.
	Stamp(code string) (Stamp, error)
	// Load gives an event's stored fields, for [event.Restore]. The stamp is 0 if there is no such event.
	Load(code string) (event.Event, Stamp, error)
	// Reversal is what was saved with one of an event's actions.
	Reversal(code string, action int) (*event.Reversal, error)
	// List lists the events, newest first. A damaged one has its code and whatever else can be read, so
	// that it hides no other and can be deleted.
	List() ([]Summary, error)
	// Setting is one of the server's settings, or "" if it has none.
	Setting(name string) (string, error)

	Close() error
}

// ErrBusy is the answer of a store that another program is writing to.
var ErrBusy = errors.New("busy")

// A Stamp tells one stored state of an event from every other. It is never 0.
type Stamp int64

// Writes are what one [Store.Update] stores.
type Writes struct {
	// Deletes come first. They are the codes of events to remove, with their reversals.
	Deletes []string
	// Saves are in order, and may have one event several times.
	Saves    []Save
	Settings map[string]string
}

// A Save is one change to an event. The two snapshots share whatever did not change, so a store can
// find the difference by comparing pointers.
type Save struct {
	// Before is nil for a new event.
	Before, After *event.Event
	// History has the reversals of After's latest actions, the last last: one for an action, or all of
	// them for a backup that is being restored.
	History []*event.Reversal
	Stamp   Stamp
}

// Reversals has each of History with the number of its action.
func (s Save) Reversals() iter.Seq2[int, *event.Reversal] {
	return func(yield func(int, *event.Reversal) bool) {
		first := s.After.Progress.Last.Number - len(s.History) + 1
		for i, reversal := range s.History {
			if !yield(first+i, reversal) {
				return
			}
		}
	}
}

// Undone is the action that the save takes back, if it is an undo. That action's reversal can go.
func (s Save) Undone() (action int, ok bool) {
	if s.Before == nil {
		return 0, false
	}
	action = s.Before.Progress.Last.Number
	return action, action > s.After.Progress.Last.Number
}

// A Summary is a line in the list of events.
type Summary struct {
	Code     string
	Created  time.Time
	Format   event.Format
	Settings event.Settings
	// Matches leaves out friendlies and those that were dropped.
	Players, Matches, Done int
}
