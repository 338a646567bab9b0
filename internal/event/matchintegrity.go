package event

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/dicebout/dicebout/game"
)

func (e *Event) checkMatches() error {
	hasKnockout := map[NameID]bool{}
	for _, n := range e.Entrants {
		hasKnockout[n.Class] = false
	}
	depths, seatedIn := map[MatchID]int{}, make([]Round, len(e.Entrants)+1)
	for i, m := range e.Matches {
		_, inClass := hasKnockout[m.Class]
		switch {
		case m.ID == 0 || e.index[m.ID] != i || !inClass && m.Stage != FriendlyStage || !e.isName(m.Class) || !e.isScheduled(m) || !e.hasSides(m):
			return fmt.Errorf("match %s is incomplete", m.ID)
		case !m.seatsOnce(seatedIn):
			return fmt.Errorf("match %s has someone who is at another table", m.ID)
		case m.Stage.decides() && !e.isFed(m, depths):
			return fmt.Errorf("match %s does not fit its bracket", m.ID)
		case slices.ContainsFunc(m.Plays(), func(m *Match) bool { return !m.isPlayable() || m.Result != nil && !m.hasValidResult() }):
			return fmt.Errorf("match %s has an impossible result", m.ID)
		case m.Stage == KnockoutStage:
			hasKnockout[m.Class] = true
		}
	}
	if e.Format.Schedule == Knockout && slices.Contains(slices.Collect(maps.Values(hasKnockout)), false) {
		return errors.New("its knockout is missing")
	}
	return nil
}

func (e *Event) isScheduled(m *Match) bool {
	if m.Table < 0 || m.Stage == FriendlyStage != (m.ID < 0) || m.Stage == PoolStage != (m.Pool > 0) || m.Pool < 0 ||
		m.Stage == PlayOffStage != (m.PlayOff > 0) || !within(m.PlayOff, 0, mostRounds) {
		return false
	}
	switch schedule := e.Format.Schedule; m.Stage {
	case RotationStage:
		return schedule == Rotation && within(m.Round, 1, e.Progress.Rounds)
	case PlayOffStage:
		return schedule == Rotation && within(m.Round, 1, mostRounds)
	case PoolStage:
		return (schedule == Pools || schedule == PoolsKnockout) && within(m.Round, 1, mostRounds)
	case KnockoutStage, BronzeStage:
		return (schedule == Knockout || schedule == PoolsKnockout) && within(m.Round, 1, mostBracketRounds)
	}
	return m.Stage == FriendlyStage
}

func (e *Event) hasSides(m *Match) bool {
	for _, id := range []EntrantID{m.Sides[0], m.Sides[1], m.Judge, m.From[0].Entrant, m.From[1].Entrant} {
		if !within(id, 0, len(e.Entrants)) {
			return false
		}
	}
	if m.Stage.decides() {
		return true
	}
	inPool := func(id EntrantID) bool {
		n := e.Entrant(id)
		return m.Stage == FriendlyStage || n.Pool == m.Pool && n.Class == m.Class
	}
	return m.Sides[0] != m.Sides[1] && !slices.Contains(m.Sides[:], 0) && inPool(m.Sides[0]) && inPool(m.Sides[1]) && m.From == [2]Source{}
}

// seatsOnce checks that nobody is twice in a round of a rotation or of the pools. SeatedIn has the
// latest such round of each entrant.
func (m *Match) seatsOnce(seatedIn []Round) bool {
	if m.Stage != RotationStage && m.Stage != PoolStage {
		return true
	}
	for _, id := range [...]EntrantID{m.Sides[0], m.Sides[1], m.Judge} {
		if id != 0 && seatedIn[id] == m.When() {
			return false
		}
		seatedIn[id] = m.When()
	}
	return true
}

// isFed checks where a bracket's match gets its sides. Depths has the earlier matches of every bracket.
func (e *Event) isFed(m *Match, depths map[MatchID]int) bool {
	depth := 1
	for _, from := range m.From {
		given := len(filter([]int{int(from.Entrant), from.Seed, int(from.Winner), int(from.Loser)}, func(n int) bool { return n != 0 }))
		if given != 1 || from.Seed < 0 {
			return false
		}
		if id := from.feeder(); id != 0 {
			if feeder := e.Match(id); depths[id] == 0 || feeder.Round != m.Round-1 || feeder.bracket() != m.bracket() {
				return false
			}
			depth = max(depth, depths[id]+1)
		}
	}
	depths[m.ID] = depth
	return depth <= mostBracketRounds
}

func (m *Match) isPlayable() bool {
	p := m.Play
	return p == nil || within(p.Opener, int(game.First), int(game.Second)) && (!p.Claimed || m.Has(p.TypedBy))
}

func (m *Match) hasValidResult() bool {
	r := m.Result
	won := r.Outcome == Win || r.Outcome == Walkover
	return slices.Contains([]Outcome{Win, Draw, Walkover, Void}, r.Outcome) &&
		slices.Contains([]Author{ByOrganiser, ByPlayers, ByApp, ByAbsence}, r.By) &&
		(won && m.entrant(r.Winner) != 0 || !won && r.Winner == game.Nobody) &&
		(r.Opener == 0 || m.Has(r.Opener))
}
