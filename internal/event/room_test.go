package event_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
	"github.com/dicebout/dicebout/internal/lang"
)

var (
	knockout      = event.Spec{Schedule: event.Knockout}
	pools         = event.Spec{Schedule: event.Pools}
	poolsKnockout = event.Spec{Schedule: event.PoolsKnockout, PoolSize: 4}
)

func TestKnockoutOf31(t *testing.T) {
	l := begin(t, "judo", 31, knockout)
	same(t, "opening matches", len(strings.Fields(l.pairs(event.KnockoutStage, 1))), 15)
	same(t, "the bye", strings.Fields(l.pairs(event.KnockoutStage, 2))[0], "1-0")
	same(t, "matches, with bronze", len(l.Matches), 31)
	same(t, "bronze", l.pairs(event.BronzeStage, 5), "0-0")
}

func TestKnockoutOf6(t *testing.T) {
	l := begin(t, "judo", 6, knockout)
	same(t, "round 1", l.pairs(event.KnockoutStage, 1), "4-5 3-6")
	same(t, "round 2", l.pairs(event.KnockoutStage, 2), "1-0 2-0")
	l.beat(5, 4)
	l.beat(3, 6)
	same(t, "the round", l.words().Round(l.Current()), "Semi-finals")
}

func TestKnockoutOf3(t *testing.T) {
	l := begin(t, "judo", 3, knockout)
	l.favouritesWin(event.KnockoutStage)
	same(t, "matches", len(l.Matches), 2)
	same(t, "table", l.table(), "1:P1:gold 2:P2:silver 3:P3:bronze")
}

func TestKnockoutOf8WithBronzeBeforeTheFinal(t *testing.T) {
	l := begin(t, "judo", 8, knockout)
	same(t, "round 1", l.pairs(event.KnockoutStage, 1), "1-8 4-5 2-7 3-6")
	for _, p := range [][2]event.EntrantID{{1, 8}, {4, 5}, {2, 7}, {3, 6}, {1, 4}, {2, 3}, {3, 4}} {
		l.beat(p[0], p[1])
	}
	same(t, "the final", l.between(1, 2).State(), event.Ready)
	same(t, "table before it", l.table(), "1:P1 1:P2 3:P3 4:P4 5:P5 5:P6 5:P7 5:P8")
	l.beat(2, 1)
	same(t, "table", l.table(), "1:P2:gold 2:P1:silver 3:P3:bronze 4:P4 5:P5 5:P6 5:P7 5:P8")
}

func TestSharedBronze(t *testing.T) {
	l := begin(t, "judo", 5, event.Spec{Schedule: event.Knockout, SharedBronze: true})
	l.favouritesWin(event.KnockoutStage)
	same(t, "table", l.table(), "1:P1:gold 2:P2:silver 3:P3:bronze 3:P4:bronze 5:P5")
}

func TestThreeWayTie(t *testing.T) {
	l := begin(t, "fencing touches=5", 3, pools)
	l.beat(1, 2, 5, 1)
	l.beat(2, 3, 5, 3)
	l.beat(3, 1, 5, 4)
	same(t, "table", l.table(), "1:P1:gold 2:P3:silver 3:P2:bronze")
	same(t, "reason", l.Standings()[0].Reason, event.ScoreDifference)
}

func TestMistypedScoreChangesNothingElse(t *testing.T) {
	l := begin(t, "fencing", 3, poolsKnockout)
	l.beat(1, 2, 5, 1)
	l.beat(2, 3, 5, 3)
	l.beat(3, 1, 5, 4)
	pool := l.between(1, 2).ID
	l.beat(3, 2, 15, 9)
	before := l.Event

	// This would have made P3 the top seed.
	l.do(event.Record{Match: pool, Winner: 1, Score: &[2]int{5, 4}})
	for _, m := range l.Matches {
		same(t, "match "+m.ID.String()+" changed", m != before.Match(m.ID), m.ID == pool)
	}
	same(t, "the result", l.words().Match(l.Match(pool)), "P1 beat P2 5–4")
}

func TestWrongWinnerWentThrough(t *testing.T) {
	l := begin(t, "judo", 8, knockout)
	l.favouritesWin(event.KnockoutStage, event.BronzeStage)
	before := l.state()
	correction := event.Record{Match: l.between(1, 8).ID, Winner: 8}

	clears, _ := errors.AsType[*event.ConsentError](l.try(correction, event.Consent{}))
	same(t, "listed", clears.Error(), "this would clear:\n  match 5: P1 beat P4\n  match 7: P1 beat P2\n  match 8: P3 beat P4")
	wantError(t, l.try(correction, event.Consent{Matches: []event.MatchID{5, 7}}), event.ErrRefused, "match 8")
	same(t, "state after the preview", l.state(), before)

	same(t, "correction", l.try(correction, event.Consent{Matches: []event.MatchID{5, 7, 8}}), nil)
	same(t, "semi-finals", l.pairs(event.KnockoutStage, 2), "8-4 2-3")
	same(t, "the other semi-final", l.between(2, 3).State(), event.Done)
	same(t, "undo", l.undo(event.Consent{}), nil)
	same(t, "state after undo", l.state(), before)
}

func TestWrongWinnerInAPoolReseeds(t *testing.T) {
	l := begin(t, "judo", 4, poolsKnockout)
	pool := l.between(3, 4).ID
	l.favouritesWin(event.PoolStage, event.KnockoutStage)
	same(t, "semi-finals", l.pairs(event.KnockoutStage, 1), "1-4 2-3")
	wantError(t, l.try(event.Record{Match: pool, Winner: 4}, event.Consent{}), event.ErrRefused, "P1 beat P4")
	same(t, "correction", l.try(event.Record{Match: pool, Winner: 4}, agreed), nil)
	same(t, "semi-finals", l.pairs(event.KnockoutStage, 1), "1-3 2-4")
}

func TestImpossibleResults(t *testing.T) {
	fencing := begin(t, "fencing", 4, knockout)
	fencing.refused(event.Record{Match: 1, Winner: 1, Score: &[2]int{15, 15}}, "15–15")
	fencing.refused(event.Record{Match: 1, Winner: 2}, "P2 is not in match 1")
	fencing.refused(event.Record{Match: 3, Winner: 1}, "still waiting")
	fencing.refused(event.Record{Match: 1, Moves: "6-1"}, "not over")
	fencing.refused(event.Record{Match: 1, Moves: "6-1 7-1"}, "move 2")
	begin(t, "judo", 2, pools).refused(event.Record{Match: 1, Draw: true}, "cannot be drawn")
	begin(t, "boxing", 2, knockout).refused(event.Record{Match: 1, Draw: true}, "cannot be drawn")
	begin(t, "boxing", 2, pools).do(event.Record{Match: 1, Draw: true})
}

func TestUndoWhilePupilsRoll(t *testing.T) {
	l := begin(t, "fencing", 4, knockout)
	l.beat(1, 4)
	other := l.between(2, 3).ID
	l.roll(other, 5)
	same(t, "undo", l.undo(event.Consent{}), nil)
	same(t, "the organiser's result", l.between(1, 4).State(), event.Ready)
	same(t, "the pupils' rolls", l.Match(other).Play.Len(), 4)

	l.beat(1, 4)
	l.roll(other, 1000)
	final := l.Duty(1).Now.ID
	l.roll(final, 1000)
	wantError(t, l.undo(event.Consent{}), event.ErrRefused, "match "+final.String())
	same(t, "undo with consent", l.undo(agreed), nil)
	same(t, "the final", l.Match(final).Sides, [2]event.EntrantID{0, l.Match(other).Winner()})
}

func TestUndoKeepsRollsInPairsThatWereKept(t *testing.T) {
	l := begin(t, "fencing", 6, event.Spec{Rounds: 3})
	l.do(event.Arrive{Name: "Late"})
	judged := l.Duty(7).Judging.ID
	l.roll(judged, 4)
	same(t, "undo", l.undo(event.Consent{}), nil)
	same(t, "rolls", l.Match(judged).Play.Len(), 3)
	same(t, "judge", l.Match(judged).Judge, 0)
}

func TestLateForARotation(t *testing.T) {
	l := begin(t, "judo", 6, event.Spec{Rounds: 3})
	l.beat(1, 2)
	opening, second := l.pairs(event.RotationStage, 1), l.pairs(event.RotationStage, 2)
	l.do(event.Arrive{Name: "Late"})
	l.do(event.Arrive{Name: "Later"})
	same(t, "round 1", l.pairs(event.RotationStage, 1), opening)
	same(t, "tables in round 2", len(strings.Fields(l.pairs(event.RotationStage, 2))), len(strings.Fields(second))+1)
	l.favouritesWin(event.RotationStage)
	l.refused(event.Arrive{Name: "Latest"}, "no place for Latest")
}

func TestLateBeforeAnyResultLeavesTheOpeningPairs(t *testing.T) {
	l := begin(t, "judo", 5, event.Spec{Rounds: 3})
	l.do(event.Arrive{Name: "Late"})
	same(t, "round 1", l.pairs(event.RotationStage, 1), "1-2 3-4 5-6")
}

func TestLateForPools(t *testing.T) {
	l := begin(t, "judo", 7, poolsKnockout)
	l.do(event.Autoplay{Match: 1, Random: l.random})
	played := l.Match(1)
	l.do(event.Arrive{Name: "Late"})
	same(t, "the played match", l.Match(1), played)
	same(t, "matches", len(l.Matches), 6+6+8)
	wantError(t, l.try(event.Arrive{Name: "Later"}, agreed), event.ErrPoolsFull, "every pool is full")
	l.do(event.Arrive{Name: "Later", Squeeze: true})
	same(t, "matches", len(l.Matches), 10+6+9)
}

func TestLateForAKnockout(t *testing.T) {
	l := begin(t, "judo", 6, knockout)
	l.beat(4, 5)
	l.beat(1, 4)
	l.do(event.Arrive{Name: "Late"})
	same(t, "round 1", l.pairs(event.KnockoutStage, 1), "4-5 3-6 2-7")
	l.refused(event.Arrive{Name: "Later"}, "no bye")

	l = begin(t, "judo", 3, knockout)
	l.do(event.Arrive{Name: "Late"})
	l.favouritesWin(event.KnockoutStage, event.BronzeStage)
	same(t, "table", l.table(), "1:P1:gold 2:P2:silver 3:P3:bronze 4:Late")
}

func TestLeavingARotation(t *testing.T) {
	l := begin(t, "judo", 6, event.Spec{Rounds: 3})
	l.beat(1, 2)
	l.do(event.Withdraw{Entrant: 1})
	l.do(event.Withdraw{Entrant: 3})
	same(t, "played", l.words().Match(l.Match(1)), "P1 beat P2")
	same(t, "in the round that had begun", l.words().Match(l.Match(2)), "P4 had a walkover against P3")
	for round := 2; round <= 3; round++ {
		pairs := l.pairs(event.RotationStage, round)
		same(t, pairs, len(strings.Fields(pairs)) == 2 && !strings.ContainsAny(pairs, "13"), true)
	}
	l.favouritesWin(event.RotationStage)
	same(t, "the leavers", strings.HasSuffix(l.table(), "5:P1 6:P3"), true)
}

func TestLeavingElsewhere(t *testing.T) {
	l := begin(t, "judo", 4, poolsKnockout)
	l.favouritesWin(event.PoolStage)
	l.beat(2, 3)
	l.do(event.Withdraw{Entrant: 1})
	same(t, "the seeding stands", l.pairs(event.KnockoutStage, 1), "1-4 2-3")
	l.favouritesWin(event.KnockoutStage)
	same(t, "table", l.table(), "1:P2:gold 2:P4:silver 3:P3:bronze 4:P1")

	// P4 went on from a walkover and played, so leaving now takes nothing back.
	l.do(event.Withdraw{Entrant: 4})
	same(t, "table", l.table(), "1:P2:gold 2:P4:silver 3:P3:bronze 4:P1")
}

func TestBothSidesAbsent(t *testing.T) {
	for _, actions := range [][]event.Action{
		{event.Record{Match: 1, BothAbsent: true}},
		{event.Withdraw{Entrant: 1}, event.Withdraw{Entrant: 4}},
	} {
		l := begin(t, "judo", 4, knockout)
		for _, action := range actions {
			l.do(action)
		}
		l.beat(2, 3)
		same(t, "semi-final", l.Match(1).Result.Outcome, event.Void)
		same(t, "final", l.words().Match(l.Match(3)), "P2 had a walkover against nobody")
		same(t, "table", l.table(), "1:P2:gold 3:P3:bronze 4:P1 4:P4")
	}
}

func TestNamesakes(t *testing.T) {
	l := draw(t, "judo", event.Spec{Roster: []event.Player{{Name: "Sam Lee"}, {Name: "sam lee"}, {Name: "Zoë Hart"}}}, 1)
	l.do(event.Arrive{Name: "Sam Lee"})
	l.do(event.Arrive{Name: "Sam Oak"})
	for name, want := range map[string]event.EntrantID{"SAM LEE": 1, "Sam Lee (2)": 2, "zoe hart": 3, "Sam Lee (3)": 4} {
		got, _, err := l.Find(name)
		same(t, name, got, want)
		same(t, name, err, nil)
	}
	_, _, err := l.Find("Sam Oaks")
	wantError(t, err, event.ErrNotFound, `did you mean "Sam Oak"`)

	short := l.Words(lang.English, event.FirstNames)
	same(t, "first names", strings.Join([]string{short.Entrant(1), short.Entrant(3), short.Entrant(5)}, ", "), "Sam L. #1, Zoë, Sam O.")
	l.do(event.Rename{Entrant: 5, Name: "Zoë Hart"})
	same(t, "renamed", l.Roster()[4].Name, "Zoë Hart (2)")
}

func TestStalledMatch(t *testing.T) {
	l := begin(t, "fencing", 4, knockout)
	l.roll(1, 6)
	l.roll(2, 6)
	rolled, before := l.Match(1).Play.Moves, l.state()
	l.do(event.Autoplay{Match: 1, Random: l.random})
	same(t, "carried on from the pupils' rolls", strings.HasPrefix(l.Match(1).Play.Moves, rolled+" "), true)
	same(t, "author", l.Match(1).Result.By, event.ByApp)
	l.beat(2, 3, 15, 3)
	wantError(t, l.step(2, event.Roll{Match: 2, Seq: 5}), event.ErrStale, "over")
	same(t, "undo", errors.Join(l.undo(event.Consent{}), l.undo(event.Consent{})), nil)
	same(t, "state", l.state(), before)
}

func TestSpecsThatAreRefused(t *testing.T) {
	grouped := func(groups string) (players []event.Player) {
		players = eventtest.Roster(len(groups))
		for i := range players {
			players[i].Group = strings.TrimSpace(groups[i : i+1])
		}
		return players
	}
	for _, test := range []struct {
		rules string
		spec  event.Spec
		words string
	}{
		{"judo", event.Spec{Roster: grouped("a")}, "this list has 1"},
		{"judo", event.Spec{Roster: eventtest.Roster(2001)}, "2,000"},
		{"judo", event.Spec{Roster: grouped("aa"), Rounds: 21}, "1 to 20"},
		{"judo", event.Spec{Roster: grouped("aa"), PoolSize: 2}, "3 to 16"},
		{"judo", event.Spec{Roster: grouped("aab"), ByGroup: true}, "group b has only one player, P3"},
		{"judo", event.Spec{Roster: grouped("aa "), ByGroup: true}, "P3 has no group"},
		{"judo", event.Spec{Roster: grouped("aabb"), TeamsFromGroups: true}, "team match"},
		{"judo team=true", event.Spec{Roster: grouped("aaaaa")}, "only one team"},
		{"boxing team=true", event.Spec{Roster: grouped("aaaabb"), TeamsFromGroups: true}, "group a has 4"},
		{"boxing team=true", event.Spec{Roster: grouped("aabb"), TeamsFromGroups: true, ByGroup: true}, "not both"},
		{"boxing chart=blocked=2-12", event.Spec{Roster: grouped("aa"), Schedule: event.PoolsKnockout}, "needs a winner"},
	} {
		test.spec.Rules = eventtest.Rules(t, test.rules)
		_, err := event.New(test.spec, eventtest.Seeded(1))
		wantError(t, err, event.ErrRefused, test.words)
	}
}

func TestArrivalAfterFullPoolsTakesABye(t *testing.T) {
	l := begin(t, "judo", 6, event.Spec{Schedule: event.PoolsKnockout, PoolSize: 3})
	for id := range event.MatchID(6) {
		l.do(event.Record{Match: id + 1, Winner: l.Match(id + 1).Sides[0]})
	}
	l.do(event.Arrive{Name: "Z"})
	same(t, "seed", l.Entrant(7).Seed, 7)
}

func TestAMatchNumberIsNeverGivenToAnotherPair(t *testing.T) {
	l := begin(t, "judo", 4, event.Spec{Rounds: 3})
	l.beat(1, 2)
	printed := l.Matches
	l.do(event.Withdraw{Entrant: 3})
	l.do(event.Arrive{Name: "Z"})
	for _, was := range printed {
		if now := l.Match(was.ID); now != nil && (!now.Has(was.Sides[0]) || !now.Has(was.Sides[1])) {
			t.Errorf("match %s was %v and is %v", was.ID, was.Sides, now.Sides)
		}
	}
}
