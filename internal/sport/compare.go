package sport

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A Beside is a row with the same figure under other rules.
type Beside struct {
	style.Row
	// Other has no Value if the other rules have no such table.
	Other style.Row
}

// Difference is how far the figure is from the other: "+1.2", in percentage points for a chance.
func (b Beside) Difference(p *lang.Printer) string {
	if b.Other.Value == nil {
		return ""
	}
	change, places := figure.Difference(b.Value, b.Other.Value), 2
	if !b.Average {
		change, places = change.Mul(change, big.NewRat(100, 1)), 1
	}
	if change.Sign() == 0 {
		return p.Sprintf("same")
	}
	sign := map[int]string{-1: "−", 1: "+"}[change.Sign()]
	change.Abs(change)
	const mostPlaces = 3
	for ; places <= mostPlaces; places++ {
		if text := change.FloatString(places); strings.Trim(text, "0.") != "" {
			return sign + p.Digits(text)
		}
	}
	return p.Sprintf("%stiny", sign)
}

// Compare pairs rows by key. A row that only one list has is zero in the other, unless others is
// empty, which means that there is nothing to compare with.
func Compare(rows, others []style.Row) []Beside {
	byKey := make(map[string]style.Row, len(others))
	for _, other := range others {
		byKey[other.Key] = other
	}
	zero := func(like style.Row) style.Row {
		like.Value, like.Note = new(big.Rat), ""
		return like
	}
	var pairs []Beside
	for _, row := range rows {
		other, ok := byKey[row.Key]
		if !ok && len(others) > 0 {
			other = zero(row)
		}
		delete(byKey, row.Key)
		pairs = append(pairs, Beside{row, other})
	}
	for _, other := range others {
		if _, left := byKey[other.Key]; left && len(rows) > 0 {
			pairs = append(pairs, Beside{zero(other), other})
		}
	}
	return pairs
}

// SideBySide is the rows of a table that people see, each with the other report's figure. Where the
// other's label differs, the row's note gives it.
func (w *Words) SideBySide(t style.Table, other Report) []Beside {
	theirs := other.Table(t.Key)
	rows := theirs.Shown()
	if len(rows) == 0 {
		rows = theirs.Rows
	}
	pairs := Compare(t.Shown(), rows)
	for i, pair := range pairs {
		if label := pair.Other.Label; pair.Note == "" && label != "" && label != pair.Label {
			pairs[i].Note = w.p.Sprintf("against %s", label)
		}
	}
	return pairs
}

// CSV is the report as a table with a row for each figure, beside other's if that is not nil.
func (r Report) CSV(other Report) [][]string {
	header := []string{"section", "key", "exact", "value"}
	if other != nil {
		header = append(header, "against_exact", "against_value")
	}
	cells := func(x *big.Rat) []string {
		if x == nil {
			return []string{"", ""}
		}
		return []string{x.RatString(), fmt.Sprint(figure.Float(x))}
	}
	rows := [][]string{header}
	for _, t := range r {
		for _, pair := range Compare(t.Rows, other.Table(t.Key).Rows) {
			row := slices.Concat([]string{t.Key, pair.Key}, cells(pair.Value), cells(pair.Other.Value))
			rows = append(rows, row[:len(header)])
		}
	}
	return rows
}
