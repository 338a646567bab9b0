package components

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"runtime"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/sim"
)

// longRun is the number of matches from which simulations take turns.
const longRun = 100_000

// Short and long simulations queue apart, so that a lesson never waits for an experiment.
var shortRuns, longRuns = make(chan struct{}, 2), make(chan struct{}, 1)

// A Sample is some matches, counted by category.
type Sample struct {
	Label  string
	Total  int64
	Counts map[string]int64
}

// Simulate plays a sample of each size with best play. Each begins with the matches of the smaller
// ones. Team matches count by bout.
func Simulate(ctx context.Context, r *sport.Rules, seed game.Seed, sizes ...int64) ([]Sample, error) {
	bout := r.Bout(0)
	best, err := bout.BestPlay(ctx)
	if err != nil {
		return nil, err
	}
	var samples []Sample
	for _, size := range sizes {
		// One core stays free for people's matches.
		tally, err := runInTurn(ctx, sim.Plan{Game: bout.Game, Matches: size, Seed: seed, Choose: best, Cores: max(runtime.GOMAXPROCS(0)-1, 1)})
		if err != nil {
			return samples, err
		}
		samples = append(samples, Sample{Label: figure.Grouped(size), Total: size, Counts: bout.CountCategories(tally.Results)})
	}
	return samples, nil
}

func runInTurn(ctx context.Context, plan sim.Plan) (sim.Tally, error) {
	slots := shortRuns
	if plan.Matches >= longRun {
		slots = longRuns
	}
	select {
	case slots <- struct{}{}:
		defer func() { <-slots }()
		return sim.Run(ctx, plan)
	case <-ctx.Done():
		return sim.Tally{}, ctx.Err()
	}
}

// Closing is the data of the "closing" template: ever larger samples closing in on the odds.
type Closing struct {
	Samples []Sample
	Rows    []closingRow
}

type closingRow struct {
	Label, Exact string
	// Shares are the samples' figures, and Line joins them on a graph 100 by 50 whose middle is exact.
	Shares     []string
	Line, Dots string
}

// NewClosing sets samples beside the odds. Rows without a value are charted about the last sample.
func NewClosing(odds []style.Row, samples []Sample) *Closing {
	c := &Closing{Samples: samples}
	gaps, widest := make([][]float64, len(odds)), 0.01
	for i, category := range odds {
		row, aim := closingRow{Label: category.Label, Exact: "unknown"}, category.Value
		if last := samples[len(samples)-1]; aim == nil {
			aim = big.NewRat(last.Counts[category.Key], last.Total)
		} else {
			row.Exact = category.Text()
		}
		for _, sample := range samples {
			share := big.NewRat(sample.Counts[category.Key], sample.Total)
			gap := figure.Float(share) - figure.Float(aim)
			row.Shares, gaps[i], widest = append(row.Shares, figure.Percent(share, 1)), append(gaps[i], gap), max(widest, math.Abs(gap))
		}
		c.Rows = append(c.Rows, row)
	}
	for i := range c.Rows {
		var points []string
		for n, gap := range gaps[i] {
			points = append(points, fmt.Sprintf("%.1f %.1f", 100*(float64(n)+0.5)/float64(len(samples)), 25-21*gap/widest))
		}
		c.Rows[i].Line, c.Rows[i].Dots = "M"+strings.Join(points, "L"), "M"+strings.Join(points, "h.01M")+"h.01"
	}
	return c
}
