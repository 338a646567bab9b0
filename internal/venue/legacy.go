package venue

import (
	"context"

	"github.com/dicebout/dicebout/internal/event"
)

// Do is now Apply.
func (v *Venue) Do(code string, action event.Action, consent event.Consent) (event.Change, error) {
	return v.Apply(context.Background(), code, action, consent)
}

// TakeSeat is now Join.
func (v *Venue) TakeSeat(code string, person event.PersonID) (string, error) {
	return v.Join(code, "", person)
}
