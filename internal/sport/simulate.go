package sport

import (
	"context"
	"errors"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
	"github.com/dicebout/dicebout/sim"
)

// Simulate plays so many matches with best play. A longer run with the same seed begins with the
// matches of a shorter one. The tally is shared, so do not change it. Show [Words.SimulationNotes] with it.
func (o Odds) Simulate(ctx context.Context, seed game.Seed, matches int64) (sim.Tally, error) {
	tallies, err := o.SimulateStages(ctx, seed, []int64{matches})
	if err != nil {
		return sim.Tally{}, err
	}
	return tallies[0], nil
}

// SimulateStages is [Odds.Simulate] for each of some rising sizes, from one run.
func (o Odds) SimulateStages(ctx context.Context, seed game.Seed, sizes []int64) ([]sim.Tally, error) {
	plan, err := o.plan(ctx, seed)
	if err != nil {
		return nil, err
	}
	// The service finds best play when the job starts, so that the job holds no solution while it waits.
	plan.Choose = takeDefault
	tallies, err := o.service().Simulate(ctx, o.r.String(), plan, sizes)
	if n := len(tallies); err == nil && n > 0 && noneFinished(tallies[n-1]) {
		return nil, unending()
	}
	return tallies, err
}

// SimulateLive is [Odds.Simulate] for a command that has the machine to itself, and so joins no queue.
// It uses every core, reports the matches played, and returns what it has when the context ends.
func (o Odds) SimulateLive(ctx context.Context, seed game.Seed, matches int64, progress func(played int64)) (sim.Tally, error) {
	plan, err := o.plan(ctx, seed)
	if err != nil {
		return sim.Tally{}, err
	}
	plan.Matches, plan.Progress = matches, progress
	tally, err := sim.Run(ctx, plan)
	if err == nil && noneFinished(tally) {
		return tally, unending()
	}
	return tally, err
}

func noneFinished(tally sim.Tally) bool { return tally.Unfinished > 0 && len(tally.Results) == 0 }

// plan is how these rules are simulated. The built-in games can be made smaller if best play cannot be
// worked out, so they are refused. A game file is played with nobody rolling again.
func (o Odds) plan(ctx context.Context, seed game.Seed) (sim.Plan, error) {
	best, err := o.BestPlay(ctx)
	plan := sim.Plan{Game: o.r.Game, Seed: seed, Choose: best}
	if o.r.Sport.file != nil {
		plan.MaxThrows = mostThrows
		if errors.Is(err, odds.ErrTooLarge) {
			plan.Choose, err = takeDefault, nil
		}
	}
	return plan, err
}

// SimulationNotes says where a simulation of these rules fell short of whole matches with best play.
func (w *Words) SimulationNotes(ctx context.Context, tally sim.Tally) []string {
	_, err := w.r.Odds().BestPlay(ctx)
	unfinished := int(tally.Unfinished)
	return style.Present(
		style.If(errors.Is(err, odds.ErrTooLarge), w.p.Sprintf("Best play cannot be worked out for this game, so nobody rolls again in these matches.")),
		style.If(unfinished > 0, w.p.Plural(unfinished, "%d match had not ended after %d throws. It was stopped, and has no result.",
			"%d matches had not ended after %d throws. They were stopped, and have no result.", unfinished, mostThrows)),
	)
}
