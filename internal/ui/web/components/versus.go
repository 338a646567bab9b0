package components

import (
	"context"
	"fmt"
	"math/big"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/stats"
)

// Versus is the data of the "versus" template: what a class saw, against the odds.
type Versus struct {
	Title, Verdict string
	Total          int64
	Rows           []versusRow
}

type versusRow struct {
	stats.Row
	Label, Chance, ExpectedText string
	// These are shares of the chart's width.
	SeenAt, ExpectedAt, LowAt, Spread float64
}

// NewVersus sets counts, by the keys of some rows of odds, beside those odds.
func NewVersus(title string, odds []style.Row, counts map[string]int64) Versus {
	return versusOf(title, odds, compare(odds, counts))
}

func compare(odds []style.Row, counts map[string]int64) stats.Comparison {
	seen, chances := make([]int64, len(odds)), make([]*big.Rat, len(odds))
	for i, row := range odds {
		seen[i], chances[i] = counts[row.Key], row.Value
	}
	return stats.Compare(seen, chances)
}

func versusOf(title string, odds []style.Row, comparison stats.Comparison) Versus {
	v := Versus{Title: title, Verdict: comparison.Verdict, Total: comparison.Total}
	widest := 1.0
	for _, row := range comparison.Rows {
		widest = max(widest, float64(row.Seen), float64(row.High))
	}
	for i, row := range comparison.Rows {
		v.Rows = append(v.Rows, versusRow{
			Row: row, Label: odds[i].Label, Chance: figure.Percent(odds[i].Value, 0), ExpectedText: fmt.Sprintf("%.1f", row.Expected),
			SeenAt: float64(row.Seen) / widest, ExpectedAt: row.Expected / widest,
			LowAt: float64(row.Low) / widest, Spread: float64(row.High-row.Low) / widest,
		})
	}
	return v
}

// TotalOdds is the chance of each total of the main roll, rising, with the total for its key.
func TotalOdds(r *sport.Rules) []style.Row {
	roll := r.Roll()
	ways, of := style.WaysBy(roll, game.Move.Total), int64(len(roll.Moves()))
	var rows []style.Row
	for total := roll.Dice(); total <= roll.Dice()*roll.Faces(); total++ {
		key := strconv.Itoa(total)
		rows = append(rows, style.Row{Key: key, Label: "total " + key, Value: big.NewRat(int64(ways[total]), of), Note: fmt.Sprintf("%d in %d", ways[total], of)})
	}
	return rows
}

// Reveal is the data of the "reveal" template: the class against the odds, and beside it simulated
// matches closing in on them.
type Reveal struct {
	Versus  Versus
	Closing *Closing
}

// NewReveal compares a class's counts, by the keys of [sport.Rules.Categories], with the odds.
func NewReveal(ctx context.Context, r *sport.Rules, counts map[string]int64) (*Reveal, error) {
	odds, err := r.CategoryOdds(ctx)
	if err != nil {
		return nil, r.Explain(ctx, err)
	}
	return RevealOf(ctx, r, odds, compare(odds, counts))
}

// RevealOf draws a comparison that has been made already, with a row for each row of the odds.
func RevealOf(ctx context.Context, r *sport.Rules, odds []style.Row, comparison stats.Comparison) (*Reveal, error) {
	const seed = 1 // fixed, so that the projector shows the same after a reload
	samples, err := Simulate(ctx, r, seed, 100, 10_000)
	if err != nil {
		return nil, err
	}
	// A class can reach an ending that best play never does, and no simulation closes in on that.
	var reached []style.Row
	class := Sample{Label: "our class", Counts: map[string]int64{}}
	for i, row := range odds {
		if seen := comparison.Rows[i].Seen; row.Value.Sign() > 0 {
			reached, class.Counts[row.Key], class.Total = append(reached, row), seen, class.Total+seen
		}
	}
	if class.Total > 0 {
		samples = append([]Sample{class}, samples...)
	}
	return &Reveal{versusOf("How our "+r.About().Matches+" ended", odds, comparison), NewClosing(reached, samples)}, nil
}
