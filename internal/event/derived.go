package event

import "sync"

// derived holds what is worked out from an event on first use. None of it depends on the moves of
// an unfinished match, so a roll that ends nothing passes it on to the next snapshot.
type derived struct {
	standings  func() [][]Standing
	members    func() map[EntrantID][]Person
	firstNames func() []string
	current    func() Round
	finals     func() map[bracketKey]int
	duties     func() []dutyIDs
	handOvers  func() []HandOver
	estimate   func() Estimate
}

func newDerived(e *Event) *derived {
	return &derived{
		standings:  sync.OnceValue(e.rank),
		members:    sync.OnceValue(e.listMembers),
		firstNames: sync.OnceValue(e.listFirstNames),
		current:    sync.OnceValue(e.findCurrent),
		finals:     sync.OnceValue(e.findFinals),
		duties:     sync.OnceValue(e.assignDuties),
		handOvers:  sync.OnceValue(e.planHandOvers),
		estimate:   sync.OnceValue(e.estimate),
	}
}

// withNewSeats keeps what does not depend on the seats, because every challenge changes those.
func (d *derived) withNewSeats(e *Event) *derived {
	next := *d
	next.duties, next.handOvers = sync.OnceValue(e.assignDuties), sync.OnceValue(e.planHandOvers)
	return &next
}

// derive also serves a draft, which keeps nothing because it is still changing.
func (e *Event) derive() *derived {
	if e.derived == nil {
		return newDerived(e)
	}
	return e.derived
}

// OnlyRolledSince reports whether nothing has changed since an earlier snapshot but the moves of
// matches that are still under way.
func (e *Event) OnlyRolledSince(earlier *Event) bool { return e.derived == earlier.derived }

func (e *Event) listMembers() map[EntrantID][]Person {
	members := map[EntrantID][]Person{}
	for _, p := range e.People {
		if !p.Left {
			members[p.Entrant] = append(members[p.Entrant], p)
		}
	}
	return members
}

// A bracketKey names one weight class's knockout, or one of its play-offs.
type bracketKey struct {
	class   NameID
	playOff int
}

func (m *Match) bracket() bracketKey { return bracketKey{m.Class, m.PlayOff} }

// findFinals has the round of each bracket's final.
func (e *Event) findFinals() map[bracketKey]int {
	finals := map[bracketKey]int{}
	for _, m := range e.Matches {
		if m.Stage.decides() {
			finals[m.bracket()] = m.Round
		}
	}
	return finals
}
