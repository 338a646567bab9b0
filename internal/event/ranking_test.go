package event_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
)

func TestLevelInAPoolGoesToLots(t *testing.T) {
	l := begin(t, "fencing touches=5", 3, pools)
	l.beat(1, 2, 5, 0)
	l.beat(2, 3, 5, 4)
	l.beat(3, 1) // Without this score, none of them counts.
	standings := l.Standings()
	for i, s := range standings {
		same(t, "reason", s.Reason, event.Lots)
		same(t, "place", s.Place, i+1)
		same(t, "in order of lot", i == 0 || l.Entrant(standings[i-1].Entrant).Lot < l.Entrant(s.Entrant).Lot, true)
	}
}

func TestScoreMade(t *testing.T) {
	l := begin(t, "boxing", 4, event.Spec{Rounds: 1})
	l.beat(1, 2, 58, 57)
	l.beat(3, 4, 59, 58)
	same(t, "table", l.table(), "1:P3:gold 2:P1:silver 3:P4:bronze 4:P2")
	same(t, "reason", l.Standings()[0].Reason, event.ScoreMade)
}

func TestWinsBeforeTime(t *testing.T) {
	for rules, want := range map[string]int{"judo ippon": 2, "judo time": 1, "boxing knockout": 6} {
		name, ending, _ := strings.Cut(rules, " ")
		l := begin(t, name, 2, pools)
		l.do(event.Record{Match: 1, Winner: 2, Ending: ending})
		same(t, rules, [2]int{l.Standings()[0].For, l.Standings()[0].Against}, [2]int{want, 0})
	}
}

func TestADrawIsHalfAWin(t *testing.T) {
	l := begin(t, "boxing", 4, event.Spec{Rounds: 1})
	l.do(event.Record{Match: 1, Draw: true})
	l.beat(4, 3)
	same(t, "table", l.table(), "1:P4:gold 2:P1:silver 2:P2:silver 4:P3")
}

func TestPlayOff(t *testing.T) {
	l := begin(t, "boxing", 6, event.Spec{Rounds: 1})
	l.refused(event.PlayOff{}, "after the last round")
	l.favouritesWin(event.RotationStage)
	same(t, "table", l.table(), "1:P1:gold 1:P3:gold 1:P5:gold 4:P2 4:P4 4:P6")
	l.do(event.PlayOff{})
	opening := l.Matches[3]
	l.refused(event.Record{Match: opening.ID, Draw: true}, "cannot be drawn")
	l.favouritesWin(event.PlayOffStage)
	top := l.Standings()
	same(t, "gold", top[0], event.Standing{Entrant: 1, Place: 1, Medal: event.Gold, Reason: event.WonPlayOff, Played: 1, Won: 1})
	same(t, "bronze", top[2].Entrant, l.Match(opening.ID).Loser())
	same(t, "ties left", len(l.Ties()), 1)
}

func TestAByeInAnUnfinishedPlayOffPartsNobody(t *testing.T) {
	l := begin(t, "judo", 6, event.Spec{Rounds: 1})
	l.favouritesWin(event.RotationStage)
	shared := l.table()
	l.do(event.PlayOff{})
	l.do(event.Finish{})
	same(t, "with nothing played", l.table(), shared)

	same(t, "undo", l.undo(event.Consent{}), nil)
	opening := l.Matches[3]
	l.do(event.Record{Match: opening.ID, Winner: opening.Sides[0]})
	l.do(event.Finish{})
	top := l.Standings()
	same(t, "with no final", fmt.Sprint(top[0].Place, top[1].Place, top[2].Place, top[2].Entrant), fmt.Sprint(1, 1, 3, opening.Sides[1]))
}

func TestUnderHalfTheRoundsRanksLast(t *testing.T) {
	l := begin(t, "judo", 3, event.Spec{Rounds: 2})
	l.favouritesWin(event.RotationStage)
	l.do(event.AddRound{})
	l.do(event.Arrive{Name: "Late"})
	for _, m := range l.Rounds()[2].Matches {
		l.do(event.Record{Match: m.ID, Winner: max(m.Sides[0], m.Sides[1])})
	}
	last := l.Standings()[3]
	same(t, "last", fmt.Sprint(l.Label(last.Entrant), last.Won, last.Played, last.Reason), "Late1 1"+string(event.FewMatches))
}

func TestFinishNow(t *testing.T) {
	l := begin(t, "judo", 4, event.Spec{Rounds: 5})
	l.do(event.Record{Match: 1, Winner: 1, Ending: "time"})
	l.do(event.Record{Match: 2, Winner: 4, Ending: "ippon"})
	l.do(event.Finish{})
	same(t, "rotation", l.table(), "1:P4:gold 2:P1:silver 3:P2:bronze 4:P3")
	l.refused(event.Finish{}, "no match is left")
	l.do(event.AddRound{})
	same(t, "one more round", l.Current(), event.Round{Stage: event.RotationStage, Number: 2})

	l = begin(t, "judo", 4, knockout)
	l.do(event.Finish{})
	same(t, "nothing played", l.table(), "1:P1 1:P2 1:P3 1:P4")
	l.refused(event.Record{Match: 1, Winner: 1}, "dropped")
	same(t, "undo", l.undo(event.Consent{}), nil)
	l.beat(1, 4)
	l.beat(3, 2)
	l.do(event.Finish{})
	same(t, "no final", l.table(), "1:P1:gold 1:P3:gold 3:P2:bronze 3:P4:bronze")

	l = begin(t, "judo", 4, poolsKnockout)
	l.favouritesWin(event.PoolStage)
	l.do(event.Finish{})
	same(t, "only the pools", l.table(), "1:P1:gold 2:P2:silver 3:P3:bronze 4:P4")
}

func TestWeightClassesHaveTheirOwnMedals(t *testing.T) {
	players := eventtest.Roster(5)
	for i, group := range []string{"Year 7", "Year 8", "year 7", "Year 8", "Year 8"} {
		players[i].Group = group
	}
	l := draw(t, "judo", event.Spec{Roster: players, Schedule: event.Pools, ByGroup: true}, 1)
	l.refused(event.Arrive{Name: "Late"}, "Year 7 or Year 8")
	l.favouritesWin(event.PoolStage)
	same(t, "table", l.table(), "1:P1:gold 2:P3:silver 1:P2:gold 2:P4:silver 3:P5:bronze")
}

func TestTeams(t *testing.T) {
	l := begin(t, "judo team=true", 13, pools)
	lineUp := func(team event.EntrantID) (names string) {
		for _, p := range l.LineUp(team) {
			names += l.Names[p.Name] + " "
		}
		return names
	}
	same(t, "a short team", lineUp(2), "P6 P7 P8 P9 P6 ")
	l.do(event.Arrive{Name: "Late"})
	l.do(event.Withdraw{Person: 7})
	same(t, "after a swap", lineUp(2), "P6 P8 P9 Late P6 ")
	l.do(event.Autoplay{Random: l.random})
	same(t, "bouts in the sample", l.compared()[0].Endings.Total, 15)
}

func TestRoundsFitTheMinutes(t *testing.T) {
	paper := event.Settings{Room: event.Paper}
	for _, test := range []struct {
		rules  string
		spec   event.Spec
		rounds int
		warns  bool
	}{
		{"judo", event.Spec{Settings: paper}, 2, false},
		{"judo", event.Spec{Settings: paper, Minutes: 40}, 4, false},
		{"boxing", event.Spec{Settings: paper}, 2, false},
		{"fencing", event.Spec{Settings: paper}, 2, true},
		{"judo", event.Spec{}, 15, false},
		{"judo", event.Spec{Settings: event.Settings{YouCallIt: true}}, 6, false},
		{"judo", event.Spec{Minutes: 600}, 20, false},
		{"judo", event.Spec{Settings: paper, Schedule: event.Knockout}, 5, true},
	} {
		estimate := begin(t, test.rules, 31, test.spec).Estimate()
		if estimate.Rounds != test.rounds || estimate.TooLong != test.warns {
			t.Errorf("%s %+v: %+v", test.rules, test.spec, estimate)
		}
	}
}

func TestAByeAloneWinsNoMedal(t *testing.T) {
	l := begin(t, "judo", 6, event.Spec{Schedule: event.Knockout})
	l.beat(4, 5)
	l.do(event.Finish{})
	same(t, "table", l.table(), "1:P4:gold 2:P1 2:P2 4:P3 4:P6 6:P5")
}

func TestPoolsPartThoseStillInAtTheBell(t *testing.T) {
	l := begin(t, "judo", 4, event.Spec{Schedule: event.PoolsKnockout})
	for winner := event.EntrantID(1); winner < 4; winner++ {
		for loser := winner + 1; loser <= 4; loser++ {
			l.beat(winner, loser)
		}
	}
	l.beat(4, 1)
	l.do(event.Finish{})
	same(t, "table", l.table(), "1:P4:gold 2:P2:silver 3:P3:bronze 4:P1")
}

func TestAWalkoverEachLeavesScoresToPartATie(t *testing.T) {
	l := begin(t, "fencing touches=5", 4, pools)
	l.beat(1, 2, 5, 0)
	l.beat(2, 3, 5, 4)
	l.beat(3, 1, 5, 4)
	l.do(event.Withdraw{Entrant: 4})
	same(t, "table", l.table(), "1:P1:gold 2:P3:silver 3:P2:bronze 4:P4")
}

func TestWalkoversAloneWinNoMedal(t *testing.T) {
	for _, spec := range []event.Spec{knockout, pools, poolsKnockout, {Rounds: 3}} {
		l := begin(t, "judo", 3, spec)
		for i := range l.Matches {
			m := l.Matches[i]
			l.do(event.Record{Match: m.ID, Winner: min(m.Sides[0], m.Sides[1]), Walkover: m.Has(3)})
		}
		same(t, string(spec.Schedule), l.table(), "1:P1:gold 2:P2:silver 3:P3")
	}
}

func TestTwoWhoAreLevelArePartedByTheirOwnMatch(t *testing.T) {
	for seed := range 8 { // whatever the lots
		for _, spec := range []event.Spec{pools, {Rounds: 3}} {
			spec.Roster = eventtest.Roster(4)
			l := draw(t, "judo", spec, seed)
			for _, p := range [][2]event.EntrantID{{2, 1}, {1, 3}, {1, 4}, {2, 3}, {4, 2}, {3, 4}} {
				l.beat(p[0], p[1])
			}
			same(t, "table", l.table(), "1:P2:gold 2:P1:silver 3:P3:bronze 4:P4")
			same(t, "reason", l.Standings()[0].Reason, event.HeadToHead)
		}
	}
}
