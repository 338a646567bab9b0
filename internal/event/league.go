package event

import (
	"cmp"
	"slices"
	"sync"
)

// rankLeague ranks a rotation, a pool, or all of a class's pools together.
func (e *Event) rankLeague(c *class) []Standing {
	matches := c.in(RotationStage, PoolStage)
	records := e.records(c.entrants, matches)
	e.demote(records, matches)

	// One withdrawal gives a whole pool a walkover each, which leaves their scores comparable.
	allScored := func(tier []*Standing) bool {
		return !slices.ContainsFunc(tier, func(s *Standing) bool { return !s.Scored || s.walkovers != tier[0].walkovers })
	}
	t := tiers{records}.
		split(highest(e.attendance), "", nil).
		split(byShareOfWins, "", nil).
		split(highest(func(s *Standing) int { return s.For - s.Against }), ScoreDifference, allScored).
		split(highest(func(s *Standing) int { return s.For }), ScoreMade, allScored)
	if e.Format.Ranking >= fairerTies {
		t = t.split(headToHead(matches), HeadToHead, func(tier []*Standing) bool { return len(tier) == 2 })
	}
	if e.Format.Schedule == Rotation {
		t = e.afterPlayOffs(t, c.in(PlayOffStage))
	} else if !slices.ContainsFunc(matches, (*Match).pending) {
		t = t.split(e.byLots, Lots, nil)
	}
	for _, tier := range t {
		for _, s := range tier {
			if len(tier) > 1 && s.Played > 0 {
				s.explain(Level)
			}
		}
	}
	return t.places()
}

// attendance is lowest for someone who came too late for the pools, so that reseeding leaves them
// in the place that they took in the knockout.
func (e *Event) attendance(s *Standing) int {
	switch {
	case e.Format.Schedule == PoolsKnockout && e.Entrant(s.Entrant).Pool == 0:
		return -int(s.Entrant)
	case s.demoted():
		return 0
	}
	return 1
}

func byShareOfWins(a, b *Standing) int {
	return (2*b.Won+b.Drawn)*max(a.Played, 1) - (2*a.Won+a.Drawn)*max(b.Played, 1)
}

// headToHead puts first whichever of two has beaten the other more often.
func headToHead(matches []*Match) order {
	wins := sync.OnceValue(func() map[pair]int {
		wins := map[pair]int{}
		for _, m := range matches {
			wins[pair{m.Winner(), m.Loser()}]++
		}
		return wins
	})
	return func(a, b *Standing) int {
		return wins()[pair{b.Entrant, a.Entrant}] - wins()[pair{a.Entrant, b.Entrant}]
	}
}

func (e *Event) byLots(a, b *Standing) int {
	return cmp.Or(cmp.Compare(e.Entrant(a.Entrant).Lot, e.Entrant(b.Entrant).Lot), cmp.Compare(a.Entrant, b.Entrant))
}

// demote marks those who rank after the rest. Only rounds that are over count, and in a pool no
// more of them than there are opponents.
func (e *Event) demote(records []*Standing, matches []*Match) {
	type poolRound struct{ pool, round int }
	played, unfinished := map[poolRound]bool{}, map[poolRound]bool{}
	for _, m := range matches {
		at := poolRound{m.Pool, m.Round}
		played[at], unfinished[at] = played[at] || m.recorded(), unfinished[at] || m.pending()
	}
	rounds, sizes := map[int]int{}, map[int]int{}
	for at := range played {
		if played[at] && !unfinished[at] {
			rounds[at.pool]++
		}
	}
	for _, s := range records {
		sizes[e.Entrant(s.Entrant).Pool]++
	}
	for _, s := range records {
		entrant := e.Entrant(s.Entrant)
		due := rounds[entrant.Pool]
		if entrant.Pool != 0 {
			due = min(due, sizes[entrant.Pool]-1)
		}
		if entrant.Withdrawn && !entrant.Qualified {
			s.Reason = Withdrew
		} else if 2*(s.Played-s.missed) < due {
			s.Reason = FewMatches
		}
	}
}

// afterPlayOffs lets each play-off part those who are still level and were all in it.
func (e *Event) afterPlayOffs(t tiers, matches []*Match) tiers {
	brackets := map[int][]*Match{}
	last := 0
	for _, m := range matches {
		brackets[m.PlayOff], last = append(brackets[m.PlayOff], m), max(last, m.PlayOff)
	}
	for n := 1; n <= last; n++ {
		if brackets[n] == nil {
			continue
		}
		runs := runs(brackets[n])
		allIn := func(tier []*Standing) bool {
			return !slices.ContainsFunc(tier, func(s *Standing) bool { _, in := runs[s.Entrant]; return !in })
		}
		merit := func(s *Standing) int {
			if r := runs[s.Entrant]; r.out || e.Format.Ranking < fairerTies {
				return r.merit()
			}
			return 0 // those who are still in stay level, or a bye could win a play-off that is cut short
		}
		t = t.split(highest(merit), WonPlayOff, allIn)
	}
	return t
}
