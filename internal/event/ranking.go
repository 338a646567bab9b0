package event

import (
	"cmp"
	"slices"
)

// A Medal is gold, silver, bronze or, when empty, none.
type Medal string

// The medals.
const (
	Gold   Medal = "gold"
	Silver Medal = "silver"
	Bronze Medal = "bronze"
)

// A Reason says what settled a place, when the share of wins or the round reached did not.
type Reason string

// The reasons, worded to be shown.
const (
	ScoreDifference Reason = "score difference"
	ScoreMade       Reason = "score made"
	Lots            Reason = "lots"
	WonPlayOff      Reason = "play-off"
	PoolRanking     Reason = "pool ranking"
	Level           Reason = "level"
	Withdrew        Reason = "withdrew"
	FewMatches      Reason = "played under half the rounds"
)

// A Standing is an entrant's place and record. A walkover counts as played, and as won or lost.
type Standing struct {
	Entrant EntrantID
	// Place is within the entrant's class, and may be shared.
	Place int
	// Medal is given once the class has no match left.
	Medal                    Medal
	Reason                   Reason
	Played, Won, Drawn, Lost int
	// For and Against add up the ranking scores. Scored reports whether every match that was
	// fought had one.
	For, Against int
	Scored       bool

	walkovers, missed int // missed are the walkovers given away
}

// StandingsByClass ranks each weight class, best first. Without any, everyone is in one.
func (e *Event) StandingsByClass() [][]Standing { return e.derived.standings() }

// Standings ranks each class in turn.
func (e *Event) Standings() []Standing { return slices.Concat(e.StandingsByClass()...) }

func (e *Event) rank() [][]Standing {
	var all [][]Standing
	for _, c := range e.classes() {
		all = append(all, e.rankClass(c))
	}
	return all
}

// A PoolTable is one pool's own ranking, and its matches in playing order.
type PoolTable struct {
	Class     NameID
	Pool      int
	Standings []Standing
	Matches   []*Match
}

// PoolTables ranks each pool by itself.
func (e *Event) PoolTables() []PoolTable {
	var tables []PoolTable
	for _, c := range e.classes() {
		pools := map[int]class{}
		for _, entrant := range c.entrants {
			pools[entrant.Pool] = class{entrants: append(pools[entrant.Pool].entrants, entrant)}
		}
		for _, m := range c.in(PoolStage) {
			pools[m.Pool] = class{entrants: pools[m.Pool].entrants, matches: append(pools[m.Pool].matches, m)}
		}
		for n := 1; pools[n].entrants != nil; n++ {
			pool := pools[n]
			tables = append(tables, PoolTable{c.id, n, e.rankLeague(&pool), pool.matches})
		}
	}
	return tables
}

func (e *Event) rankClass(c *class) []Standing {
	var standings []Standing
	bracket := c.in(KnockoutStage, BronzeStage)
	var reached map[EntrantID]run
	if e.Format.Schedule == Knockout || slices.ContainsFunc(bracket, (*Match).recorded) || isPlayedOut(bracket) {
		reached = runs(bracket)
		standings = e.rankBracket(c, reached)
	} else {
		standings = e.rankLeague(c)
	}
	decided := slices.ContainsFunc(c.matches, func(m *Match) bool { return m.Winner() != 0 || m.recorded() })
	if !decided || slices.ContainsFunc(c.matches, (*Match).pending) {
		return standings
	}
	for i := range standings {
		s := &standings[i]
		r := reached[s.Entrant]
		noShow := s.Played == s.missed && e.Entrant(s.Entrant).Withdrawn || s.Played == 0
		if s.Place <= 3 && !noShow && (!r.absent || r.toGo == 0) {
			s.Medal = []Medal{Gold, Silver, Bronze}[s.Place-1]
		}
	}
	return standings
}

func isPlayedOut(bracket []*Match) bool {
	return len(bracket) > 0 && !slices.ContainsFunc(bracket, func(m *Match) bool { return m.Result == nil })
}

func (e *Event) records(entrants []Entrant, matches []*Match) []*Standing {
	records := make([]*Standing, len(entrants))
	byID := map[EntrantID]*Standing{}
	for i, entrant := range entrants {
		records[i] = &Standing{Entrant: entrant.ID, Scored: true}
		byID[entrant.ID] = records[i]
	}
	for _, m := range matches {
		if m.Result == nil || m.Result.Outcome == Void {
			continue
		}
		score, scored := e.RankingScore(m)
		for side, id := range m.Sides {
			if s := byID[id]; s != nil {
				s.count(m)
				s.For, s.Against = s.For+score[side], s.Against+score[1-side]
				if m.Result.Outcome == Walkover {
					s.walkovers++
				} else {
					s.Scored = s.Scored && scored
				}
			}
		}
	}
	return records
}

func (s *Standing) count(m *Match) {
	s.Played++
	switch {
	case m.Result.Outcome == Draw:
		s.Drawn++
	case m.Winner() == s.Entrant:
		s.Won++
	case m.Result.Outcome == Walkover:
		s.missed++
		s.Lost++
	default:
		s.Lost++
	}
}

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
	if e.Format.Schedule == Rotation {
		t = t.afterPlayOffs(c.in(PlayOffStage))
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
func (t tiers) afterPlayOffs(matches []*Match) tiers {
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
		t = t.split(highest(func(s *Standing) int { return runs[s.Entrant].merit() }), WonPlayOff, allIn)
	}
	return t
}

func (e *Event) rankBracket(c *class, runs map[EntrantID]run) []Standing {
	records := e.records(c.entrants, c.matches)
	slices.SortStableFunc(records, func(a, b *Standing) int { return e.Entrant(a.Entrant).Seed - e.Entrant(b.Entrant).Seed })
	t := tiers{records}.split(highest(func(s *Standing) int { return runs[s.Entrant].merit() }), "", nil)
	// When time runs out, those who are still in must not all share the gold.
	cutShort := func(tier []*Standing) bool { return e.Progress.Finished && !runs[tier[0].Entrant].out }
	if e.Format.Schedule == PoolsKnockout {
		t = t.split(highest(func(s *Standing) int { return -e.Entrant(s.Entrant).Seed }), PoolRanking, cutShort)
	} else {
		t = t.split(highest(func(s *Standing) int { return min(s.Played, 1) }), "", cutShort)
	}
	standings := t.places()

	bronzeWon := slices.ContainsFunc(standings, func(s Standing) bool { return runs[s.Entrant].bronze })
	for i := range standings {
		// A void match leaves a place empty; it does not lift those who went out earlier.
		s, r := &standings[i], runs[standings[i].Entrant]
		if r.out {
			s.Place = max(s.Place, 1<<r.toGo+1)
		}
		if r.out && r.toGo == 1 && bronzeWon && !r.bronze {
			s.Place = max(s.Place, 4)
		}
		if e.Entrant(s.Entrant).Withdrawn {
			s.Reason = Withdrew
		}
	}
	return standings
}
