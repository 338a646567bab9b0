package event

import (
	"github.com/dicebout/dicebout/game"
)

// settle works out all that follows from the results and withdrawals: walkovers, the seeding after
// the pools, and who stands where in a bracket. A match whose sides change loses its dice and its
// result. Corrections, undo and ordinary play all rely on this one pass, so they cannot disagree.
func (d *draft) settle() {
	for _, m := range d.Matches {
		if m.Stage == RotationStage || m.Stage == PoolStage {
			d.put(d.withAbsences(*m, nil))
		}
	}
	if d.Format.Schedule == PoolsKnockout {
		for _, c := range d.classes() {
			d.seedFromPools(c)
		}
	}
	// Clearing a match can turn an earlier walkover void, so go again until nothing is cleared.
	for d.settleBrackets() {
	}
}

type seedInClass struct {
	class NameID
	seed  int
}

func (d *draft) settleBrackets() (cleared bool) {
	seeds := map[seedInClass]EntrantID{}
	for _, entrant := range d.Entrants {
		if entrant.Seed != 0 {
			seeds[seedInClass{entrant.Class, entrant.Seed}] = entrant.ID
		}
	}
	lastPlayed := map[EntrantID]Round{}
	for _, m := range d.Matches {
		if m.Stage.decides() && m.begun() {
			lastPlayed[m.Sides[0]], lastPlayed[m.Sides[1]] = m.When(), m.When()
		}
	}
	for _, old := range d.Matches {
		if !old.Stage.decides() {
			continue
		}
		m, known := *old, true
		for side, from := range m.From {
			id, ok := d.resolve(from, seeds[seedInClass{m.Class, from.Seed}])
			m.Sides[side], known = id, known && ok
		}
		if m.Sides != old.Sides || !known {
			cleared = cleared || m.begun()
			m.clear()
		}
		if m.replayIfDrawn(); known {
			m = d.withAbsences(m, lastPlayed)
		}
		d.put(m)
	}
	return cleared
}

// resolve finds who fills a side. It may be known that nobody does.
func (d *draft) resolve(from Source, seeded EntrantID) (id EntrantID, known bool) {
	switch {
	case from.Entrant != 0:
		return from.Entrant, true
	case from.Seed != 0:
		return seeded, seeded != 0
	}
	feeder := d.Match(from.feeder())
	if from.Winner != 0 {
		return feeder.Winner(), feeder.Result != nil
	}
	return feeder.Loser(), feeder.Result != nil
}

// withAbsences gives an unplayed match the result that withdrawals call for, if any. Someone who
// played a later match before leaving was not absent from this one.
func (d *draft) withAbsences(m Match, lastPlayed map[EntrantID]Round) Match {
	if m.recorded() || m.Dropped {
		return m
	}
	absent := func(id EntrantID) bool { return id == 0 || d.Entrant(id).Withdrawn }
	first, second := absent(m.Sides[0]), absent(m.Sides[1])
	if first && second {
		wentOn := func(id EntrantID) bool { return lastPlayed[id].Compare(m.When()) > 0 }
		if a, b := wentOn(m.Sides[0]), wentOn(m.Sides[1]); a != b {
			first, second = !a, !b
		}
	}
	result := Result{Outcome: Walkover, By: ByAbsence}
	switch {
	case first && second:
		result.Outcome, result.Winner = Void, game.Nobody
	case first:
		result.Winner = game.Second
	case second:
		result.Winner = game.First
	default:
		m.Result = nil
		return m
	}
	if m.Result == nil || m.Result.Winner != result.Winner {
		m.Result = &result
	}
	return m
}
