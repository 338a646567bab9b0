package sport

import (
	"context"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/odds"
	"github.com/dicebout/dicebout/sim"
)

// EstimateThrows is the number of throws after which [Odds.Estimate] gives a match up.
const EstimateThrows = 1000

// SolveWith is [Odds.Solve] with a bounded effort. It gives a [*TooLargeError] for rules that need more.
func (o Odds) SolveWith(ctx context.Context, effort analysis.Effort) (*odds.Solution, error) {
	s, err := o.service().SolveWith(ctx, effort, o.r.String(), o.r.Game)
	return s, solverRefusal(err)
}

// Estimate is [Odds.SimulateStages] for rules that have not been solved, so every choice is the default.
// Its seed is fixed, so that its figures move only when the rules do.
func (o Odds) Estimate(ctx context.Context, sizes []int64) ([]sim.Tally, error) {
	plan := sim.Plan{Game: o.r.Game, Choose: takeDefault, MaxThrows: EstimateThrows, Cores: 1}
	return o.service().SimulateUnsolved(ctx, o.r.String(), plan, sizes)
}
