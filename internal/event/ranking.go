package event

import (
	"slices"
)

// The versions of the rules for places and medals. An event keeps the one that it was drawn under.
const (
	// fairerTies parts two who are level by their own matches, and gives no medal for walkovers alone
	// or for a bye in a play-off.
	fairerTies     = 2
	rankingVersion = fairerTies
)

// A Medal is gold, silver, bronze or, when empty, none.
type Medal string

// The medals.
const (
	Gold   Medal = "gold"
	Silver Medal = "silver"
	Bronze Medal = "bronze"
)

func (m Medal) worth() int { return slices.Index([]Medal{"", Bronze, Silver, Gold}, m) }

// A Reason says what settled a place, when the share of wins or the round reached did not.
type Reason string

// The reasons, as JSON and CSV give them. [Words.Reason] words them for people.
const (
	ScoreDifference Reason = "score difference"
	ScoreMade       Reason = "score made"
	HeadToHead      Reason = "head-to-head"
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
		if s.Place <= 3 && !e.neverPlayed(s) && (!r.absent || r.toGo == 0) {
			s.Medal = []Medal{Gold, Silver, Bronze}[s.Place-1]
		}
	}
	return standings
}

// neverPlayed reports whether an entrant stayed away. One who was only ever given walkovers did not.
func (e *Event) neverPlayed(s *Standing) bool {
	if e.Format.Ranking < fairerTies {
		return s.Played == s.missed && e.Entrant(s.Entrant).Withdrawn || s.Played == 0
	}
	return s.Played == 0 || s.missed > 0 && s.Played == s.walkovers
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
