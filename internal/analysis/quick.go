package analysis

import (
	"context"
	"fmt"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
	"github.com/dicebout/dicebout/sim"
)

// These serve a page that follows each change of a game, and so cannot spend seconds on finding that
// one is too large.

// An Effort is how much work a solve may take.
type Effort int

// The efforts.
const (
	// Instant takes some milliseconds, and never waits behind a slow job.
	Instant = Effort(quick)
	// Moderate takes some tenths of a second.
	Moderate = Effort(medium)
	// Full is the effort of [Service.Solve].
	Full = Effort(heavy)
)

// SolveWith is [Service.Solve] with a bounded effort. A game that needs more gives [odds.ErrTooLarge].
func (s *Service) SolveWith(ctx context.Context, effort Effort, rules string, g *game.Game) (*odds.Solution, error) {
	if effort == Full {
		return s.Solve(ctx, rules, g)
	}
	states, words := lane(effort).budget()
	a := s.ask(ctx, question{fmt.Sprint("solve with ", effort), rules}, lane(effort), func(ctx context.Context, _ lane) answer {
		solution, err := odds.Solver{States: states, Words: words}.Solve(ctx, g)
		return answer{solution: solution, err: err}
	})
	return a.solution, a.err
}

// SimulateUnsolved is [Service.Simulate] with no attempt to solve the game first, so the plan makes any
// choices. The plan must cap its throws.
func (s *Service) SimulateUnsolved(ctx context.Context, rules string, plan sim.Plan, sizes []int64) ([]sim.Tally, error) {
	asked := question{fmt.Sprint("simulate unsolved ", plan.Seed, plan.MaxThrows, sizes), rules}
	// Most matches end far short of the cap.
	work := float64(sizes[len(sizes)-1]) * float64(plan.MaxThrows) / 2
	a := s.ask(ctx, asked, simulationLane(work), func(ctx context.Context, _ lane) answer {
		tallies, err := sim.RunStages(ctx, plan, sizes)
		return answer{tallies: tallies, err: err}
	})
	return a.tallies, a.err
}
