package event_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
)

func (l *lesson) compared() []event.Comparison {
	l.t.Helper()
	comparisons, err := l.Comparisons(l.t.Context())
	if err != nil {
		l.t.Fatal(err)
	}
	return comparisons
}

func ranges(c event.Comparison) (written string) {
	for i, row := range c.Rows {
		written += fmt.Sprintf("%s %d-%d, ", c.Categories[i].Key, row.Low, row.High)
	}
	return written
}

func TestUsualRangesFor15Matches(t *testing.T) {
	l := begin(t, "judo", 30, event.Spec{Rounds: 1})
	l.do(event.Autoplay{Random: l.random})
	c := l.compared()[0]
	same(t, "judo", ranges(c), "ippon 1-7, two-waza-ari 3-11, time 0-6, hansoku-make 0-3, golden-score 0-3, ")
	same(t, "unattended", c.Unattended, 15)

	counts, err := c.Simulate(t.Context(), 10_000)
	same(t, fmt.Sprint("about 26% ippon in ", counts), err == nil && counts[0] > 2400 && counts[0] < 2800, true)

	l = begin(t, "boxing", 2, pools)
	l.do(event.Tally{Counts: map[string]int{"knockout": 2, "points": 13}})
	same(t, "boxing", strings.Contains(ranges(l.compared()[0]), "knockout 0-5,"), true)
}

func TestWhatCountsInTheSample(t *testing.T) {
	l := begin(t, "fencing", 4, poolsKnockout)
	l.beat(1, 2, 5, 4)
	l.beat(1, 3)
	l.do(event.Record{Match: l.between(1, 4).ID, Winner: 1, Walkover: true})
	same(t, "only the match with a score", l.compared()[0].Total, 1)

	l.do(event.Autoplay{Random: l.random})
	same(t, "pools", fmt.Sprint(l.compared()[0].Rules, l.compared()[0].Total), "fencing --touches 5 4")
	same(t, "knockout", fmt.Sprint(l.compared()[1].Rules, l.compared()[1].Total), "fencing 4")

	l.refused(event.Tally{Counts: map[string]int{"by-6-or-more": 1}}, "by-5")
	l.refused(event.Tally{Counts: map[string]int{"by-1": -1}}, "-1")
	l.do(event.Tally{Counts: map[string]int{"by-6-or-more": 9}, Knockout: true})
	same(t, "paper replaces only its own sample", [2]int64{l.compared()[0].Total, l.compared()[1].Total}, [2]int64{4, 9})
	l.do(event.Tally{Knockout: true})
	same(t, "paper cleared", l.compared()[1].Total, 4)
}

func TestRollsAreCountedAndExported(t *testing.T) {
	l := begin(t, "judo hold-down=true", 2, pools)
	l.do(event.Record{Match: 1, Moves: "5-5 3 1-6 6-6", First: 2})
	same(t, "result", l.Describe(l.Match(1)), "P2 beat P1 (rolled 12)")
	totals, rolls := l.DiceTotals()
	same(t, "rolls", rolls, 3)
	same(t, "sevens", totals[5], event.DiceTotal{Total: 7, Seen: 1, Ways: 6, Of: 36, Expected: 0.5})

	rows, err := l.RollRows()
	same(t, "error", err, nil)
	same(t, "rows", len(rows), 4)
	same(t, "first roll", strings.Join(rows[1], ","), "1,pool,1,,A,P1,P2,P2,1,P2,5,5,10,waza-ari,3")
	same(t, "match", strings.Join(l.MatchRows()[1], ","), "1,pool,1,,A,P1,P2,done,win,P2,ippon,0,1,organiser")
}
