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

// A Cost is what a solve spent before it ended or was refused.
type Cost struct {
	States, Words int
	Moves         int64
}

// SolveForecasting solves with a forecast after every so many moves.
func SolveForecasting(ctx context.Context, s Solver, g *game.Game, every int64) (Cost, error) {
	j := newJob(ctx, s)
	j.forecastEvery = every
	_, err := j.solve(g)
	return Cost{j.states, j.words, j.moves}, err
}

// DenominatorBits is the size of a game's denominator, and the least that a forecast would give for it
// once every state is listed.
func DenominatorBits(ctx context.Context, g *game.Game) (least, bits int, err error) {
	s, err := Solve(ctx, g)
	if err != nil {
		return 0, 0, err
	}
	p, err := newJob(ctx, Solver{}).explore(g)
	if err != nil {
		return 0, 0, err
	}
	f := newForecast(p)
	err = f.readOrder()
	return f.digits.bits(), s.denominator.BitLen(), err
}

// LengthWithin is Length with a budget of so many hops.
func (s *Solution) LengthWithin(ctx context.Context, throw string, hops int) ([]float64, error) {
	return s.lengthWithin(ctx, throw, hops)
}
