package sample

import (
	"context"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/sim"
)

// These stand in until package sport has them.

func sideLabel(words *sport.Words, side game.Side) string {
	switch {
	case side == game.Nobody:
		return "draw"
	case words.Rules().HasBouts():
		return side.String() + " team"
	}
	return words.About().Roles[side]
}

func simulateStages(ctx context.Context, r *sport.Rules, seed game.Seed, sizes []int64) (stages []sim.Tally, err error) {
	for _, size := range sizes {
		tally, err := r.Odds().Simulate(ctx, seed, size)
		if err != nil {
			return stages, err
		}
		stages = append(stages, tally)
	}
	return stages, nil
}
