package event

import (
	"slices"
)

// A Duty is what an entrant has to do. Any of its matches may be nil.
type Duty struct {
	// Now can be played at once. It is a friendly only while no other match is open to either side,
	// and until the event ends or the reveal moves on.
	Now *Match
	// Next is the first scheduled match that is left, open or not.
	Next *Match
	// Last is the latest scheduled match that is over.
	Last *Match
	// Judging is the table at which the entrant is the judge in this round.
	Judging *Match
	// Challengers have asked the entrant for a friendly, and Challenged has been asked by them.
	Challengers []EntrantID
	Challenged  EntrantID
}

// dutyIDs is a Duty that outlives the snapshots which each roll makes.
type dutyIDs struct {
	now, next, last, judging MatchID
	challengers              []EntrantID
	challenged               EntrantID
}

// Duty is what an entrant has to do now.
func (e *Event) Duty(id EntrantID) Duty {
	if e.Entrant(id).ID == 0 {
		return Duty{}
	}
	d := e.derived.duties()[id]
	return Duty{e.Match(d.now), e.Match(d.next), e.Match(d.last), e.Match(d.judging), d.challengers, d.challenged}
}

// assignDuties is indexed by entrant. Its first item collects what falls to nobody.
func (e *Event) assignDuties() []dutyIDs {
	duties, now := make([]dutyIDs, len(e.Entrants)+1), e.moment()
	present := func(id EntrantID) bool { return id != 0 && !e.Entrant(id).Withdrawn }
	free := func(id EntrantID) bool { return present(id) && duties[id].now == 0 }
	for _, round := range e.Rounds() {
		open := e.isOpen(round)
		for _, m := range round.Matches {
			a, b := &duties[m.Sides[0]], &duties[m.Sides[1]]
			if present(m.Judge) && open && round.Compare(e.Current()) >= 0 && !e.Over() {
				duties[m.Judge].judging = m.ID
			}
			var inTurn bool
			switch {
			case m.Stage == FriendlyStage:
				inTurn = m.pending() && m.During == now.phase()
			case m.Result != nil:
				a.last, b.last = m.ID, m.ID
			case !m.Dropped:
				inTurn = m.Play != nil || open && a.next == 0 && b.next == 0
				for _, side := range []*dutyIDs{a, b} {
					if side.next == 0 {
						side.next = m.ID
					}
				}
			}
			if inTurn && free(m.Sides[0]) && free(m.Sides[1]) {
				a.now, b.now = m.ID, m.ID
			}
		}
	}
	for id, seat := range e.Seats {
		if seat.Challenges == 0 || seat.ChallengedAt != now || e.Entrant(seat.Challenges).ID == 0 {
			continue
		}
		if from, to := e.Person(id).Entrant, seat.Challenges; free(from) && free(to) {
			duties[from].challenged, duties[to].challengers = to, append(duties[to].challengers, from)
			slices.Sort(duties[to].challengers)
		}
	}
	return duties
}

// Byes lists those who are still in the event and sit out a round: the owners of a knockout's byes,
// or the odd one of a pool. A rotation has a judge instead.
func (e *Event) Byes(r Round) []EntrantID {
	due, playing, running := map[EntrantID]bool{}, map[EntrantID]bool{}, map[[2]int]bool{}
	part := func(m *Match) [2]int { return [2]int{int(m.Class), m.Pool + m.PlayOff} }
	for _, m := range e.Matches {
		if m.When() == r {
			playing[m.Sides[0]], playing[m.Sides[1]], running[part(m)] = true, true, true
		}
	}
	for _, m := range e.Matches {
		for side, id := range m.Sides {
			enters := m.Stage.decides() && m.Round == r.Number+1 && m.From[side].feeder() == 0
			due[id] = due[id] || m.Stage == r.Stage && running[part(m)] && (m.Stage == PoolStage || enters)
		}
	}
	return idsOf(filter(e.Entrants, func(n Entrant) bool { return due[n.ID] && !playing[n.ID] && !n.Withdrawn }))
}
