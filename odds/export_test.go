package odds

import (
	"context"
	"math/rand/v2"

	"github.com/dicebout/dicebout/game"
)

// SolveFromRandomPicks starts strategy iteration anywhere, so that it has all the work to do.
func SolveFromRandomPicks(ctx context.Context, g *game.Game, seed uint64) (*Solution, error) {
	j := newJob(ctx, Solver{})
	j.guess = func(s *Solution) {
		rng := rand.New(rand.NewPCG(seed, 0))
		for n, onLoop := range s.onLoop {
			if onLoop {
				s.picks[n] = rng.Int32N(s.kind(int32(n)).live)
			}
		}
	}
	return j.solve(g)
}

// Work is what a solve spends on loops before it ends or is refused.
func Work(ctx context.Context, g *game.Game) (work int64, err error) {
	j := newJob(ctx, Solver{})
	_, err = j.solve(g)
	return j.work, err
}
