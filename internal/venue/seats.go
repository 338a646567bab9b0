package venue

import (
	crand "crypto/rand"
	"crypto/sha256"
	"encoding/hex"

	"github.com/dicebout/dicebout/internal/event"
)

// SeatKey is what an event keeps of a token, and what [event.Event.Seated] takes.
func SeatKey(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// TakeSeat gives a device a person's seat, unless another has it. The token is the device's proof
// from then on; the store keeps only its hash.
func (v *Venue) TakeSeat(code string, person event.PersonID) (token string, err error) {
	token = crand.Text()
	if _, err := v.update(code, func(e *event.Event) (*event.Event, error) { return e.TakeSeat(person, SeatKey(token)) }); err != nil {
		return "", err
	}
	return token, nil
}

// FreeSeat is the organiser's way to let another device take a person's seat.
func (v *Venue) FreeSeat(code string, person event.PersonID) (*event.Event, error) {
	return v.update(code, func(e *event.Event) (*event.Event, error) { return e.FreeSeat(person), nil })
}

// LeaveSeat gives up a device's own seat, as after tapping the wrong name.
func (v *Venue) LeaveSeat(code, token string) (*event.Event, error) {
	return v.fromSeat(code, token, func(e *event.Event, who event.Person) (*event.Event, error) {
		return e.FreeSeat(who.ID), nil
	})
}

// Seated is whose seat a token is in a snapshot. The error is [event.ErrForbidden] if it is nobody's.
func Seated(e *event.Event, token string) (event.Person, error) { return e.Seated(SeatKey(token)) }

// Play makes a pupil's step from their seat.
func (v *Venue) Play(code, token string, step event.Step) (*event.Event, error) {
	return v.fromSeat(code, token, func(e *event.Event, who event.Person) (*event.Event, error) {
		return e.Take(who, step, v.dice)
	})
}

func (v *Venue) fromSeat(code, token string, change func(*event.Event, event.Person) (*event.Event, error)) (*event.Event, error) {
	key := SeatKey(token)
	return v.update(code, func(e *event.Event) (*event.Event, error) {
		who, err := e.Seated(key)
		if err != nil {
			return nil, err
		}
		return change(e, who)
	})
}
