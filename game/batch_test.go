package game_test

import (
	"slices"
	"testing"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
)

// A fight with advice has throws, choices and parts, and enough states to fill many pages.
func TestABatchFillsAnIndexAsSingleMovesDo(t *testing.T) {
	options := boxing.Standard()
	options.CornerAdvice = true
	fight, err := options.Game()
	if err != nil {
		t.Fatal(err)
	}
	results := []game.Result{{Winner: game.First, Ending: boxing.Points, Score: [2]int{1, 0}}, {Winner: game.Second, Ending: boxing.Knockout}}
	batch, single := fight.NewBatch(), fight.NewIndex()
	for n := 0; n < single.Len(); {
		var ref game.Referee
		var want []game.Tried
		note := func(to int) { want = append(want, game.Tried{State: int32(to), CallsEnd: int32(len(ref.Calls()))}) }
		for end := min(n+7, single.Len()); n < end; n++ {
			var turn game.Turn
			before, moves, opener := len(want), batch.Try(n, &turn), game.Side(n%2)
			for _, m := range turn.Choice {
				note(single.Step(n, m, &ref))
			}
			if turn.Throw != nil {
				for _, row := range turn.Throw.Rows() {
					note(single.Step(n, row.Moves[0], &ref))
				}
			}
			if moves != len(want)-before {
				t.Fatalf("state %d: counted %d moves of %d", n, moves, len(want)-before)
			}
			if turn.Part != nil {
				batch.TryResults(n, results, opener)
				for _, r := range results {
					note(single.After(n, r.Under(opener), &ref))
				}
			}
		}
		if tried, calls := batch.Finish(); !slices.Equal(tried, want) || !slices.Equal(calls, ref.Calls()) {
			t.Fatalf("before state %d: got %v and %v, want %v and %v", n, tried, calls, want, ref.Calls())
		}
	}
	if got := batch.Index().Len(); got != single.Len() || got < 20_000 {
		t.Errorf("got %d states, against %d", got, single.Len())
	}
}
