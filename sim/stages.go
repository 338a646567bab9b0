package sim

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/dicebout/dicebout/game"
)

// RunStages plays one run and takes a tally at each of some sizes, which must be in rising order.
// Each tally is what [Run] gives for that many matches. It uses one core, and ignores the plan's
// Matches and Cores. When the context ends it returns the finished stages, and the context's error.
func RunStages(ctx context.Context, p Plan, sizes []int64) ([]Tally, error) {
	if !p.hasGame() {
		return nil, game.ErrNoGame
	}
	if !slices.IsSorted(sizes) {
		return nil, errors.New("sim: the sizes of the stages must be in rising order")
	}
	var (
		t       = newTransitions(p)
		tallies []Tally
		dice    *rand.PCG
		played  int64
	)
	for _, size := range sizes {
		for played < size {
			if played%batch == 0 {
				dice = stream(p.Seed, played/batch)
			}
			n := min(size-played, batch-played%batch)
			if err := t.play(ctx, dice, n); err != nil {
				return tallies, err
			}
			if played += n; p.Progress != nil {
				p.Progress(played)
			}
		}
		tally := Tally{Results: map[game.Result]int64{}}
		t.addTo(&tally)
		tallies = append(tallies, tally)
	}
	return tallies, nil
}
