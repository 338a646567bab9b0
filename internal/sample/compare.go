// Package sample sets counted matches beside the exact odds, in words and figures that any screen can
// draw. The quick lesson, the lab and events all use it.
package sample

import (
	"cmp"
	"math/big"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/stats"
)

// A Comparison is some counts beside their chances.
type Comparison struct {
	Title string
	// Total is the size of the sample.
	Total int64
	Rows  []Row
	// Verdict says how surprising the counts are.
	Verdict string
	// Note is set for who won. It says whether a sample of this size can tell who has the edge.
	Note string

	asFarOff float64
}

// AsFarOff is the figure behind the verdict: the share of fair samples that would be at least this far
// from the odds. It is 0 if there are no odds.
func (c Comparison) AsFarOff() float64 { return c.asFarOff }

// A Row is one outcome: how often it was seen, and how often it is expected.
type Row struct {
	stats.Row
	Key, Label string
	Chance     *big.Rat
	// These are Chance, Expected and the usual range as people read them.
	ChanceText, ExpectedText, UsualText string
}

// compare completes rows that have their key, label, chance and count.
func compare(p *lang.Printer, title string, rows []Row) Comparison {
	seen, chances := make([]int64, len(rows)), make([]*big.Rat, len(rows))
	for i, row := range rows {
		seen[i], chances[i] = row.Seen, row.Chance
	}
	result := stats.Compare(seen, chances)
	for i := range rows {
		row := &rows[i]
		row.Row, row.ChanceText = result.Rows[i], cmp.Or(row.ChanceText, p.Percent(row.Chance, 0))
		row.ExpectedText, row.UsualText = p.Sprintf("%.1f", row.Expected), p.Number(row.Low)
		if low, high := row.Low, row.High; low != high {
			row.UsualText = p.Sprintf("%d–%d", low, high)
		}
	}
	return Comparison{Title: title, Total: result.Total, Rows: rows, Verdict: result.Say(p), asFarOff: result.AsFarOff}
}
