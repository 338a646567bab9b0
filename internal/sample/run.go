package sample

import (
	"context"
	"math"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/stats"
	"github.com/dicebout/dicebout/sim"
)

const (
	// stagesPerDecade is how often a run is looked at each time that it grows tenfold.
	stagesPerDecade = 24
	// A class's run goes on to classRun matches, or to a tenth of that if its matches average more
	// than longMatch rolls. That bounds the work of a reveal.
	classRun  = 10_000
	longMatch = 200
)

// A Run is one long series of matches, looked at again and again as it grows. It may start with a
// class's own matches, and the rest are simulated.
type Run struct {
	Outcomes
	// Followed is the outcome whose share is charted.
	Followed Outcome
	// Start is the class's own count of that outcome. Its Matches is 0 if there is no class.
	Start Point

	stages []sim.Tally
}

// A Point is how often an outcome had happened after so many matches.
type Point struct{ Matches, Count int64 }

// Share is the part of the matches in which the outcome happened.
func (pt Point) Share() float64 { return float64(pt.Count) / float64(pt.Matches) }

// Simulate plays a run of so many matches, and follows the outcome with a key, as in [Outcomes.Find].
func (all Outcomes) Simulate(ctx context.Context, key string, seed game.Seed, matches int64) (*Run, error) {
	run := &Run{Outcomes: all, Followed: all.Find(key)}
	if err := run.playTo(ctx, seed, matches); err != nil {
		return nil, err
	}
	return run, nil
}

// CarryOn plays on from a class's own matches, and follows the outcome with a key.
func (c Class) CarryOn(ctx context.Context, p *lang.Printer, key string, seed game.Seed) (*Run, error) {
	all, err := ExactOutcomes(ctx, p, c.Rules)
	if err != nil {
		return nil, err
	}
	if key == "" && c.Endings.Total == 0 && c.Winners != nil {
		key = WinnerKey(game.First)
	}
	run := &Run{Outcomes: all, Followed: all.Find(key)}
	for _, counted := range []*Comparison{&c.Endings, c.Winners} {
		if counted == nil {
			continue
		}
		if i := slices.IndexFunc(counted.Rows, func(row Row) bool { return row.Key == run.Followed.Key }); i >= 0 {
			run.Start = Point{counted.Total, counted.Rows[i].Seen}
		}
	}
	solution, err := c.Rules.Odds().Solve(ctx)
	if err != nil {
		return nil, err
	}
	end := int64(classRun)
	if figure.Float(solution.Throws(game.Roll)) > longMatch {
		end /= 10
	}
	if run.Start.Matches > end/2 {
		end += run.Start.Matches
	}
	if err := run.playTo(ctx, seed, end); err != nil {
		return nil, err
	}
	return run, nil
}

// playTo simulates until the run has so many matches, in stages that are evenly spaced on a
// logarithmic axis and include every power of ten.
func (run *Run) playTo(ctx context.Context, seed game.Seed, end int64) (err error) {
	var sizes []int64
	for stage, total := 0, int64(0); total < end; stage++ {
		total = min(end, int64(math.Round(math.Pow(10, float64(stage)/stagesPerDecade))))
		if total > run.Start.Matches {
			sizes = append(sizes, total-run.Start.Matches)
		}
	}
	run.stages, err = run.rules.Odds().SimulateStages(ctx, seed, slices.Compact(sizes))
	return err
}

// Tally is all the simulated matches together.
func (run *Run) Tally() sim.Tally { return run.stages[len(run.stages)-1] }

// Points is the followed outcome's count at every stage, from the class's own matches on.
func (run *Run) Points() []Point {
	var points []Point
	if run.Start.Matches > 0 {
		points = append(points, run.Start)
	}
	for _, pt := range run.Simulated(run.Followed) {
		points = append(points, Point{run.Start.Matches + pt.Matches, run.Start.Count + pt.Count})
	}
	return points
}

// Simulated is any outcome's count at every stage, in the simulated matches alone.
func (run *Run) Simulated(o Outcome) []Point {
	points := make([]Point, len(run.stages))
	for i, stage := range run.stages {
		points[i] = Point{stage.Matches, o.count(stage.Results)}
	}
	return points
}

// Band is where the followed share lies after so many matches, in at least 19 runs in 20.
// The followed outcome must have a chance.
func (run *Run) Band(matches int64) (low, high float64) {
	return stats.Band(matches, run.Followed.Chance)
}

// Milestones picks the points that a table shows: those at 10, 100 and so on, and the last.
func Milestones(points []Point) []Point {
	var picked []Point
	for i, pt := range points {
		round := int64(10)
		for round < pt.Matches {
			round *= 10
		}
		if pt.Matches == round || i == len(points)-1 {
			picked = append(picked, pt)
		}
	}
	return picked
}
