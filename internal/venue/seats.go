package venue

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"

	"github.com/dicebout/dicebout/internal/event"
)

// SeatKey is what an event keeps of a token, and what [event.Event.Seated] takes.
func SeatKey(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}

// Join gives a device a person's seat, unless another has it. Held is the token that the device has
// already, if any: one device has one seat. The token that Join returns is the device's proof from then
// on, and the store keeps only its hash.
func (v *Venue) Join(code, held string, person event.PersonID) (token string, err error) {
	_, err = v.update(code, func(e *event.Event) (*event.Event, error) {
		switch holder, _ := Seated(e, held); holder.ID {
		case 0:
			token = rand.Text()
		case person:
			token = held
			return e, nil
		default:
			token = held // which the event refuses, naming its holder
		}
		return e.TakeSeat(person, SeatKey(token))
	})
	if err != nil {
		return "", err
	}
	return token, nil
}

// FreeSeat is the organiser's way to let another device take a person's seat.
func (v *Venue) FreeSeat(code string, person event.PersonID) (*event.Event, error) {
	return v.update(code, func(e *event.Event) (*event.Event, error) { return e.FreeSeat(person), nil })
}

// FreeSeats frees every seat at once.
func (v *Venue) FreeSeats(code string) (*event.Event, error) {
	return v.update(code, func(e *event.Event) (*event.Event, error) { return e.FreeSeats(), nil })
}

// LeaveSeat gives up a device's own seat, as after tapping the wrong name, unless it has played.
func (v *Venue) LeaveSeat(code, token string) (*event.Event, error) {
	return v.fromSeat(code, token, func(e *event.Event, who event.Person) (*event.Event, error) {
		return e.LeaveSeat(who.ID)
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
