package components

import (
	"math/big"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// longestFraction is the most digits that a page shows above or below the line.
const longestFraction = 90

// Bars is what [BarTable] draws: a table with a bar in each row, so that the chart and the figures
// behind it are one thing. Every bar of every table is on one scale, from 0% to 100%.
type Bars struct {
	ID, Title string
	// Against heads the column of figures to compare with, if there is one.
	Against string
	Rows    []Bar
}

// A Bar is one row.
type Bar struct {
	Label, Text, Note, Fraction string
	OtherText, Change           string
	// Average marks a figure that is not a chance, and so has no bar.
	Average             bool
	Chance, OtherChance float64
}

// NewBars charts exact figures, beside those that they are paired with.
func NewBars(p *lang.Printer, id, title, against string, rows []sport.Beside, fractions bool) Bars {
	b := Bars{ID: id, Title: title}
	for _, row := range rows {
		bar := Bar{Label: row.Label, Text: row.Format(p), Note: row.Note, Average: row.Average, Chance: figure.Float(row.Value)}
		if row.Other.Value != nil {
			b.Against = against
			bar.OtherText, bar.Change, bar.OtherChance = row.Other.Format(p), row.Difference(p), figure.Float(row.Other.Value)
		}
		if fractions {
			bar.Fraction = fraction(p, row.Value)
		}
		b.Rows = append(b.Rows, bar)
	}
	return b
}

func (b Bars) hasChances() bool {
	for _, row := range b.Rows {
		if !row.Average {
			return true
		}
	}
	return false
}

func fraction(p *lang.Printer, x *big.Rat) string {
	if digits := len(x.Denom().String()); digits > longestFraction {
		return p.Sprintf("%d digits below the line: the CSV has them all", digits)
	}
	return x.RatString()
}
