package gamefile_test

import (
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
)

// Only first's counter moves: up on a 1, and down on a 2.
func TestALimitEndsTheMatchOnTheThrowThatReachesIt(t *testing.T) {
	for _, c := range []struct {
		counter gamefile.Counter
		moves   string
		winner  game.Side
	}{
		{gamefile.Counter{WinsAt: 3}, "1 1 2 1 1", game.First},
		{gamefile.Counter{WinsAt: 3, Exactly: true}, "1 1 1", game.First},
		{gamefile.Counter{WinsBy: 2, Start: [2]int{0, 1}}, "1 1 1", game.First},
		{gamefile.Counter{WinsAt: 2, WinsBy: 2, Start: [2]int{3, 3}}, "2 2", game.Second},
		{gamefile.Counter{LosesAt: 3}, "1 1 1", game.Second},
		{gamefile.Counter{LosesAtZero: true, Start: [2]int{2, 1}}, "2 1 2 2", game.Second},
	} {
		c.counter.Name = "n"
		change := func(n int) []gamefile.Change { return []gamefile.Change{{Counter: "n", Amount: gamefile.Amount{N: n}}} }
		r := must(gamefile.New(gamefile.File{
			Title: "Limits", Score: "n", Dice: gamefile.FairDice(1, 2), Counters: []gamefile.Counter{c.counter}, Time: &gamefile.Time{Turns: 20},
			Chart: []gamefile.Row{{Call: "up", Totals: []gamefile.Span{{From: 1, To: 1}}, First: change(1)}, {Call: "down", First: change(-1)}},
		}))
		m, err := game.Replay(r.Game(), c.moves)
		if result, _ := m.Result(); err != nil || result != (game.Result{Winner: c.winner, Ending: "n"}) {
			t.Errorf("%+v: got %+v and %v after %d moves of %d", c.counter, result, err, m.Len(), len(strings.Fields(c.moves)))
		}
	}
}
