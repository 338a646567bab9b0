package event

import (
	"maps"
	"slices"
)

// A Seat is one device's claim to be a person.
type Seat struct {
	// Key is a hash of the device's token, so that the store gives away no seats.
	Key        string `json:"key"`
	Prediction string `json:"prediction,omitzero"`
}

// Seated finds whose seat has this key.
func (e *Event) Seated(key string) (Person, error) {
	for id, seat := range e.Seats {
		if seat.Key == key {
			return e.Person(id), nil
		}
	}
	return Person{}, Errorf(ErrForbidden, "this device has no seat in the event; tap your name to join")
}

// TakeSeat gives a person's seat to the holder of a key, unless someone has it.
func (e *Event) TakeSeat(id PersonID, key string) (*Event, error) {
	if e.Person(id).ID == 0 {
		return nil, Errorf(ErrNotFound, "that player is not in this event")
	}
	if _, taken := e.Seats[id]; taken {
		return nil, refuse("another device has that name; if it is yours, ask the organiser to free it")
	}
	return e.withSeats(func(seats map[PersonID]Seat) { seats[id] = Seat{Key: key} }), nil
}

// FreeSeat lets another device take a person's seat.
func (e *Event) FreeSeat(id PersonID) *Event {
	return e.withSeats(func(seats map[PersonID]Seat) { delete(seats, id) })
}

func (e *Event) withSeats(change func(map[PersonID]Seat)) *Event {
	next := *e
	next.Seats = make(map[PersonID]Seat, len(e.Seats)+1)
	maps.Copy(next.Seats, e.Seats)
	change(next.Seats)
	next.derived = newDerived(&next)
	return &next
}

// hasSeat reports whether any device plays for an entrant.
func (e *Event) hasSeat(id EntrantID) bool {
	return slices.ContainsFunc(e.Members(id), func(p Person) bool { _, seated := e.Seats[p.ID]; return seated })
}

// Predictions adds up the seats' guesses and those that the organiser counted, by category.
func (e *Event) Predictions() map[string]int {
	guesses := map[string]int{}
	maps.Copy(guesses, e.Settings.Predictions)
	for _, seat := range e.Seats {
		if seat.Prediction != "" {
			guesses[seat.Prediction]++
		}
	}
	return guesses
}

// A Duty is what an entrant has to do. Any of its matches may be nil.
type Duty struct {
	// Now can be played at once. It is a friendly only while no other match is open to either side.
	Now *Match
	// Next is the first scheduled match that is left, open or not.
	Next *Match
	// Last is the latest scheduled match that is over.
	Last *Match
	// Judging is the table at which the entrant is the judge in this round.
	Judging *Match
}

// A duty holds IDs, so that it outlives the snapshots that each roll makes.
type duty struct{ now, next, last, judging MatchID }

// Duty is what an entrant has to do now.
func (e *Event) Duty(id EntrantID) Duty {
	d := e.derived.duties()[id]
	return Duty{e.Match(d.now), e.Match(d.next), e.Match(d.last), e.Match(d.judging)}
}

func (e *Event) assignDuties() map[EntrantID]duty {
	duties := make([]duty, len(e.Entrants)+1)
	for _, round := range e.Rounds() {
		open := e.isOpen(round)
		for _, m := range round.Matches {
			a, b := &duties[m.Sides[0]], &duties[m.Sides[1]]
			if m.Judge != 0 && open && round.Compare(e.Current()) >= 0 && !e.Over() {
				duties[m.Judge].judging = m.ID
			}
			switch friendly := m.Stage == FriendlyStage; {
			case m.Dropped, m.Result != nil && friendly:
			case m.Result != nil:
				a.last, b.last = m.ID, m.ID
			default:
				inTurn := friendly || m.Play != nil || open && a.next == 0 && b.next == 0
				if inTurn && m.State() == Ready && a.now == 0 && b.now == 0 {
					a.now, b.now = m.ID, m.ID
				}
				for _, side := range []*duty{a, b} {
					if side.next == 0 && !friendly {
						side.next = m.ID
					}
				}
			}
		}
	}
	byID := make(map[EntrantID]duty, len(e.Entrants))
	for _, entrant := range e.Entrants {
		byID[entrant.ID] = duties[entrant.ID]
	}
	return byID
}

// Idle lists the entrants who are free for a friendly.
func (e *Event) Idle() []EntrantID {
	return idsOf(filter(e.Entrants, func(entrant Entrant) bool { return e.idle(entrant.ID) }))
}

func (e *Event) idle(id EntrantID) bool {
	entrant := e.Entrant(id)
	return entrant.ID != 0 && !entrant.Withdrawn && e.Duty(id).Now == nil
}
