package event

import (
	"maps"
	"slices"
)

// A Seat is one device's claim to be a person.
type Seat struct {
	// Key is a hash of the device's token, so that the store gives away no seats.
	Key string `json:"key"`
	// Played is set once the device has taken part in a match. It then keeps the name.
	Played bool `json:"played,omitzero"`
	// Challenges is who has been asked for a friendly. The challenge lapses when its moment passes.
	Challenges   EntrantID `json:"challenges,omitzero"`
	ChallengedAt Moment    `json:"challenged-at,omitzero"`
}

var (
	errNoSeat    = Errorf(ErrForbidden, "this device has no seat in the event; tap your name to join")
	errNoDevices = refuse("this event is not being played on devices just now")
)

// DevicesOn reports whether devices may take seats and make moves.
func (e *Event) DevicesOn() bool { return e.Settings.Room == Devices }

// CanJoin is nil if a device may take a seat now, and otherwise says why not.
func (e *Event) CanJoin() error {
	switch {
	case !e.DevicesOn():
		return errNoDevices
	case e.Settings.JoiningClosed:
		return refuse("joining is closed; ask the organiser to open it")
	}
	return nil
}

// Seated finds whose seat has this key.
func (e *Event) Seated(key string) (Person, error) {
	for id, seat := range e.Seats {
		if seat.Key == key {
			return e.Person(id), nil
		}
	}
	return Person{}, errNoSeat
}

// TakeSeat gives a person's seat to the holder of a key, unless someone has it. A key has one seat.
func (e *Event) TakeSeat(id PersonID, key string) (*Event, error) {
	if err := e.CanJoin(); err != nil {
		return nil, err
	}
	person := e.Person(id)
	_, taken := e.Seats[id]
	switch holder, _ := e.Seated(key); {
	case person.ID == 0:
		return nil, Errorf(ErrNotFound, "that player is not in this event")
	case holder.ID != 0:
		return nil, e.refuse("this device has already joined as %s", holder.ID)
	case taken:
		return nil, refuse("another device has that name; if it is yours, ask the organiser to free it")
	case e.IsOut(person):
		return nil, e.refuse("%s is out of this event; ask the organiser", id)
	}
	return e.withSeats(func(seats map[PersonID]Seat) { seats[id] = Seat{Key: key} }), nil
}

// IsOut reports whether a person has left the event, alone or with their team.
func (e *Event) IsOut(p Person) bool { return p.Left || e.Entrant(p.Entrant).Withdrawn }

// Attendance counts the people who are still in the event, and those of them who have a seat.
func (e *Event) Attendance() (seated, people int) {
	for _, p := range e.People {
		if e.IsOut(p) {
			continue
		}
		people++
		if _, taken := e.Seats[p.ID]; taken {
			seated++
		}
	}
	return seated, people
}

// MayLeave reports whether a person's device may give up the name, as after tapping the wrong one.
func (e *Event) MayLeave(id PersonID) bool { return !e.Seats[id].Played }

// LeaveSeat is a device's giving up its own seat.
func (e *Event) LeaveSeat(id PersonID) (*Event, error) {
	if !e.MayLeave(id) {
		return nil, e.refuse("this device has played as %s, so only the organiser can free the name", id)
	}
	return e.FreeSeat(id), nil
}

// FreeSeat is the organiser's way to let another device take a person's seat.
func (e *Event) FreeSeat(id PersonID) *Event {
	return e.withSeats(func(seats map[PersonID]Seat) { delete(seats, id) })
}

// FreeSeats frees every seat.
func (e *Event) FreeSeats() *Event {
	return e.withSeats(func(seats map[PersonID]Seat) { clear(seats) })
}

func (e *Event) markPlayed(id PersonID) *Event {
	seat, seated := e.Seats[id]
	if !seated || seat.Played {
		return e
	}
	seat.Played = true
	return e.withSeats(func(seats map[PersonID]Seat) { seats[id] = seat })
}

func (e *Event) withSeats(change func(map[PersonID]Seat)) *Event {
	next := *e
	next.Seats = make(map[PersonID]Seat, len(e.Seats)+1)
	maps.Copy(next.Seats, e.Seats)
	change(next.Seats)
	next.derived = e.derive().withNewSeats(&next)
	return &next
}

// hasDevice reports whether any device plays for an entrant.
func (e *Event) hasDevice(id EntrantID) bool { return slices.ContainsFunc(e.Members(id), e.hasSeat) }

func (e *Event) hasSeat(p Person) bool {
	_, seated := e.Seats[p.ID]
	return seated
}
