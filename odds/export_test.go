package odds

import (
	"context"

	"github.com/dicebout/dicebout/game"
)

// SolveWithoutGuess starts strategy iteration from the first options, so that it has all the work to do.
func SolveWithoutGuess(ctx context.Context, g *game.Game) (*Solution, error) {
	j := newJob(ctx, Solver{})
	j.guessSweeps = 0
	return j.solve(g)
}

// Work is what a solve spends on loops before it ends or is refused.
func Work(ctx context.Context, g *game.Game) (work int64, err error) {
	j := newJob(ctx, Solver{})
	_, err = j.solve(g)
	return j.work, err
}
