package sport

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

// SideKeys are what JSON and CSV call the sides, and a draw.
var SideKeys = [...]string{game.First: "first", game.Second: "second", game.Nobody: "draw"}

// A Report is all the odds tables of some rules, in the order that they are shown.
type Report []style.Table

// Report solves the rules and sets out their odds.
func (w *Words) Report(ctx context.Context) (Report, error) {
	s, err := w.r.Odds().Solve(ctx)
	if err != nil {
		return nil, err
	}
	return w.report(ctx, s)
}

func (w *Words) report(ctx context.Context, s *odds.Solution) (Report, error) {
	averages := style.Table{Key: "averages", Title: "On average", Rows: []style.Row{
		{Key: "rolls", Label: "rolls", Value: s.Throws(game.Roll), Average: true},
	}}
	if w.r.HasBouts() {
		return Report{w.winners(s), style.Scores(s, figure.Capital(w.About().Matches)+" won"), averages}, nil
	}
	report := Report{w.chartTable(), w.winners(s)}
	report = append(report, w.endingTables(s)...)
	own, err := w.voice.Tables(ctx, s)
	for _, t := range own {
		if t.Key == averages.Key {
			averages.Rows = append(averages.Rows, t.Rows...)
		} else {
			report = append(report, t)
		}
	}
	return append(report, averages), err
}

func (w *Words) chartTable() style.Table {
	t := style.Table{Key: "chart", Title: "One roll"}
	for _, row := range w.Chart() {
		t.Rows = append(t.Rows, style.Row{
			Key: row.Key, Label: fmt.Sprintf("%s (%s)", row.Label, row.Dice),
			Value: big.NewRat(int64(row.Ways), int64(row.Of)), Note: fmt.Sprintf("%d in %d", row.Ways, row.Of),
		})
	}
	return t
}

// sideLabel names a side in the odds: "red corner".
func (w *Words) sideLabel(side game.Side) string {
	switch {
	case side == game.Nobody:
		return "draw"
	case w.r.HasBouts():
		return side.String() + " team"
	}
	return w.About().Roles[side]
}

func (w *Words) winners(s *odds.Solution) style.Table {
	t := style.Table{Key: "result", Title: "Who wins"}
	for side, key := range SideKeys {
		row := style.Row{Key: key, Label: w.sideLabel(game.Side(side)), Value: style.Wins(s, game.Side(side))}
		t.Rows = append(t.Rows, row)
		if game.Side(side) != game.Nobody || row.Value.Sign() > 0 {
			t.Brief = append(t.Brief, row)
		}
	}
	return t
}

func (w *Words) endingTables(s *odds.Solution) []style.Table {
	all := odds.Table(s, func(r game.Result) string { return r.Ending })
	tables := []style.Table{{Key: "endings", Title: "How it ends", Rows: style.Rows(w.Endings(), all)}}
	for _, side := range [...]game.Side{game.First, game.Second} {
		won := odds.Table(s, func(r game.Result) string {
			if r.Winner != side {
				return ""
			}
			return r.Ending
		})
		tables = append(tables, style.Table{
			Key: "wins." + side.String(), Title: "Wins: " + w.sideLabel(side), Rows: style.Rows(w.Endings(), won),
		})
	}
	if len(all) == 1 { // these would only repeat who wins
		for i := range tables {
			tables[i].Brief = []style.Row{}
		}
	}
	return tables
}

// Table finds a table by its key. A missing one has no rows.
func (r Report) Table(key string) style.Table {
	if i := slices.IndexFunc(r, func(t style.Table) bool { return t.Key == key }); i >= 0 {
		return r[i]
	}
	return style.Table{Key: key}
}

// Figure finds one figure by its table's key and its own: "endings.ippon". A missing one is zero.
func (r Report) Figure(path string) *big.Rat {
	dot := strings.LastIndex(path, ".")
	if row, ok := findRow(r.Table(path[:max(dot, 0)]).Rows, path[dot+1:]); ok {
		return row.Value
	}
	return new(big.Rat)
}

func findRow(rows []style.Row, key string) (style.Row, bool) {
	if i := slices.IndexFunc(rows, func(r style.Row) bool { return r.Key == key }); i >= 0 {
		return rows[i], true
	}
	return style.Row{}, false
}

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
	change, places := new(big.Rat).Sub(b.Value, b.Other.Value), 2
	if !b.Average {
		change, places = change.Mul(change, big.NewRat(100, 1)), 1
	}
	if change.Sign() == 0 {
		return "same"
	}
	sign := map[int]string{-1: "−", 1: "+"}[change.Sign()]
	change.Abs(change)
	const mostPlaces = 3
	for ; places <= mostPlaces; places++ {
		if text := change.FloatString(places); strings.Trim(text, "0.") != "" {
			return sign + text
		}
	}
	return sign + "tiny"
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
		if row.Note == "" && ok && other.Label != row.Label {
			row.Note = "against " + other.Label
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

// SideBySide is the rows of a table that people see, each with the other report's figure.
func SideBySide(t style.Table, other Report) []Beside {
	theirs := other.Table(t.Key)
	if len(theirs.Shown()) == 0 {
		return Compare(t.Shown(), theirs.Rows)
	}
	return Compare(t.Shown(), theirs.Shown())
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
