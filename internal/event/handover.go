package event

import (
	"math/rand/v2"
	"slices"
)

// A HandOver asks a spare device to go to a table that has none, and to take a seat there. With one
// device to a pair, each new round needs some. The device agrees by sending it back as a [Step].
type HandOver struct {
	From, To PersonID
	Match    MatchID
}

// HandOvers lists the devices that should change table in the current round.
func (e *Event) HandOvers() []HandOver { return e.derived.handOvers() }

// HandOverFor is what a person's device is asked to do, if anything.
func (e *Event) HandOverFor(id PersonID) (HandOver, bool) {
	for _, h := range e.HandOvers() {
		if h.From == id {
			return h, true
		}
	}
	return HandOver{}, false
}

// DevicesAt lists whose devices are at a match's table.
func (e *Event) DevicesAt(m *Match) []PersonID {
	var holders []PersonID
	for _, id := range m.Sides {
		for _, p := range filter(e.Members(id), e.hasSeat) {
			holders = append(holders, p.ID)
		}
	}
	return holders
}

// planHandOvers asks nothing in the first round, when a table with no device has yet to join, and
// nothing of a device that has not played.
func (e *Event) planHandOvers() []HandOver {
	if !e.DevicesOn() || e.Over() || len(e.Seats) == 0 || e.Current() == e.Matches[0].When() {
		return nil
	}
	var without []*Match
	var spare []PersonID
	playing := map[EntrantID]bool{}
	for _, m := range e.Matches {
		if m.When() != e.Current() || !m.pending() || m.State() != Ready {
			continue
		}
		playing[m.Sides[0]], playing[m.Sides[1]] = true, true
		// Neither device may walk away from typed-in dice, as each is the other's check.
		if holders := e.DevicesAt(m); len(holders) == 0 {
			without = append(without, m)
		} else if m.Play == nil || !m.Play.RealDice {
			spare = append(spare, holders[1:]...)
		}
	}
	for _, p := range e.People {
		if now := e.Duty(p.Entrant).Now; !p.Left && !playing[p.Entrant] && (now == nil || now.Stage == FriendlyStage) {
			spare = append(spare, p.ID)
		}
	}
	spare = slices.DeleteFunc(spare, func(id PersonID) bool { return !e.Seats[id].Played })
	handOvers := make([]HandOver, min(len(without), len(spare)))
	for i := range handOvers {
		handOvers[i] = HandOver{spare[i], e.Members(without[i].Sides[0])[0].ID, without[i].ID}
	}
	return handOvers
}

func (h HandOver) take(e *Event, who Person, _ *rand.Rand) (*Event, error) {
	if asked, ok := e.HandOverFor(who.ID); !ok || asked.To != h.To {
		return nil, Errorf(ErrStale, "this device is no longer needed at that table")
	}
	return e.withSeats(func(seats map[PersonID]Seat) {
		seats[h.To] = Seat{Key: seats[who.ID].Key, Played: true}
		delete(seats, who.ID)
	}), nil
}
