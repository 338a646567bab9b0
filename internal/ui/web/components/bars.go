package components

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
)

// longestFraction is the most digits that a page shows above or below the line.
const longestFraction = 90

// Bars is the data of the "bars" template: a table with a bar in each row, so that the chart and
// the figures behind it are one thing.
type Bars struct {
	ID, Title string
	// Against heads the column of figures to compare with, if there is one.
	Against string
	Rows    []Bar
}

// A Bar is one row. Size and OtherSize may be in any unit until [Bars.Scaled].
type Bar struct {
	Label, Text, Note, Fraction string
	OtherText, Change           string
	Size, OtherSize             float64
}

// NewBars charts exact figures, beside those that they are paired with.
func NewBars(id, title, against string, rows []sport.Beside, fractions bool) Bars {
	b := Bars{ID: id, Title: title}
	for _, row := range rows {
		bar := Bar{Label: row.Label, Text: row.Text(), Note: row.Note, Size: figure.Float(row.Value)}
		if row.Other.Value != nil {
			b.Against = against
			bar.OtherText, bar.Change, bar.OtherSize = row.Other.Text(), row.Change(), figure.Float(row.Other.Value)
		}
		if fractions {
			bar.Fraction = fraction(row.Value)
		}
		b.Rows = append(b.Rows, bar)
	}
	return b.Scaled()
}

// Scaled makes the longest bar fill its room.
func (b Bars) Scaled() Bars {
	longest := 0.0
	for _, bar := range b.Rows {
		longest = max(longest, bar.Size, bar.OtherSize)
	}
	b.Rows = slices.Clone(b.Rows)
	for i := 0; i < len(b.Rows) && longest > 0; i++ {
		b.Rows[i].Size /= longest
		b.Rows[i].OtherSize /= longest
	}
	return b
}

func fraction(x *big.Rat) string {
	if digits := len(x.Denom().String()); digits > longestFraction {
		return fmt.Sprintf("%s digits below the line: the CSV has them all", figure.Grouped(int64(digits)))
	}
	return x.RatString()
}
