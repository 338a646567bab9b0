package event_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/spreadsheet"
)

func (l *lesson) compared() []report.Comparison {
	l.t.Helper()
	comparisons, err := report.Comparisons(l.t.Context(), l.words())
	if err != nil {
		l.t.Fatal(err)
	}
	return comparisons
}

func ranges(c report.Comparison) (written string) {
	for _, row := range c.Endings.Rows {
		written += fmt.Sprintf("%s %d-%d, ", row.Key, row.Low, row.High)
	}
	return written
}

func TestUsualRangesFor15Matches(t *testing.T) {
	l := begin(t, "judo", 30, event.Spec{Rounds: 1})
	l.do(event.Autoplay{Random: l.random})
	c := l.compared()[0]
	same(t, "judo", ranges(c), "ippon 1-7, two-waza-ari 3-11, time 0-6, hansoku-make 0-3, golden-score 0-3, ")
	same(t, "unattended", c.Unattended, 15)

	l = begin(t, "boxing", 2, pools)
	l.do(event.Tally{Counts: map[string]int{"knockout": 2, "points": 13}})
	same(t, "boxing", strings.Contains(ranges(l.compared()[0]), "knockout 0-5,"), true)
}

func TestWhatCountsInTheSample(t *testing.T) {
	l := begin(t, "fencing", 4, poolsKnockout)
	l.beat(1, 2, 5, 4)
	l.beat(1, 3)
	l.do(event.Record{Match: l.between(1, 4).ID, Winner: 1, Walkover: true})
	same(t, "only the match with a score", l.compared()[0].Endings.Total, 1)

	l.do(event.Autoplay{Random: l.random})
	same(t, "pools", fmt.Sprint(l.compared()[0].Rules, l.compared()[0].Endings.Total), "fencing --touches 5 4")
	same(t, "knockout", fmt.Sprint(l.compared()[1].Rules, l.compared()[1].Endings.Total), "fencing 4")

	l.refused(event.Tally{Counts: map[string]int{"by-6-or-more": 1}}, "by-5")
	l.refused(event.Tally{Counts: map[string]int{"by-1": -1}}, "-1")
	l.do(event.Tally{Counts: map[string]int{"by-6-or-more": 9}, Knockout: true})
	same(t, "paper replaces only its own sample", [2]int64{l.compared()[0].Endings.Total, l.compared()[1].Endings.Total}, [2]int64{4, 9})
	l.do(event.Tally{Knockout: true})
	same(t, "paper cleared", l.compared()[1].Endings.Total, 4)
}

func TestResultsThatAreLeftOutAreCountedInEveryStage(t *testing.T) {
	l := begin(t, "fencing", 4, poolsKnockout)
	l.favouritesWin(event.PoolStage)
	l.beat(1, 4, 15, 3)
	var got []string
	for _, c := range l.compared() {
		got = append(got, fmt.Sprintf("%s: %d in, %d out", c.Rules, c.Endings.Total, c.Unsorted))
	}
	same(t, "samples", strings.Join(got, "; "), "fencing: 1 in, 0 out; fencing --touches 5: 0 in, 6 out")
}

func TestRollsAreCountedAndExported(t *testing.T) {
	l := begin(t, "judo hold-down=true", 2, pools)
	l.do(event.Record{Match: 1, Moves: "5-5 3 1-6 6-6", First: 2})
	same(t, "result", l.words().Match(l.Match(1)), "P2 beat P1 (rolled 12)")
	dice := report.Dice(l.words())
	same(t, "rolls", dice.Total, 3)
	same(t, "sevens", fmt.Sprint(dice.Rows[5].Key, dice.Rows[5].Seen, dice.Rows[5].Expected), "71 0.5")

	rolls, err := report.RollSheet(l.Event)
	same(t, "error", err, nil)
	same(t, "rows", len(csvOf(rolls)), 4)
	same(t, "first roll", csvOf(rolls)[1], "1,pool,1,,A,P1,P2,P2,1,P2,5,5,10,waza-ari,3,5+5,typed,,,0")
	same(t, "match", csvOf(report.MatchSheet(l.Event))[1], "1,pool,1,,A,P1,P2,done,win,P2,ippon,0,1,organiser,typed,,,P2,,,0")
}

func csvOf(sheet spreadsheet.Sheet) (lines []string) {
	for row := range sheet.Rows {
		lines = append(lines, strings.Join(row, ","))
	}
	return lines
}

func TestWhoWonIsCountedWhereTheOpenerIsKnown(t *testing.T) {
	l := begin(t, "boxing rounds=1", 12, event.Spec{Rounds: 1})
	winners := func() [3]int64 {
		rows := l.compared()[0].Winners.Rows
		return [3]int64{rows[0].Seen, rows[1].Seen, rows[2].Seen}
	}
	l.do(event.Record{Match: 1, Winner: 1, Ending: "points"})
	same(t, "with no opener", l.compared()[0].Winners, nil)
	l.do(event.Record{Match: 1, Winner: 1, First: 2})
	l.do(event.Record{Match: 2, Winner: 4, First: 4})
	l.do(event.Record{Match: 3, Draw: true, First: 5})
	l.do(event.Record{Match: 4, Moves: "5-5 1-1 5-5 1-1 5-5 1-1", First: 8})
	l.do(event.Record{Match: 5, Winner: 9, Walkover: true})
	same(t, "opener, other, draws", winners(), [3]int64{2, 1, 1})
	l.do(event.Record{Match: 4, Winner: 7})
	same(t, "a correction keeps the opener", winners(), [3]int64{1, 2, 1})
	same(t, "too few", strings.Contains(l.compared()[0].Winners.Note, "too small to tell"), true)

	l.do(event.Tally{Winners: [3]int{6, 7, 2}})
	same(t, "from paper", winners(), [3]int64{6, 7, 2})
	begin(t, "judo", 2, pools).refused(event.Tally{Winners: [3]int{1, 1, 1}}, "no draws")
}
