package sport

import (
	"context"
	"math/big"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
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
	kept, err := w.keptReport.get(func() (Report, error) { return w.report(ctx, s) })
	own := slices.Clone(kept)
	for i, t := range own {
		own[i].Rows, own[i].Brief = copyRows(t.Rows), copyRows(t.Brief)
	}
	return own, err
}

func copyRows(rows []style.Row) []style.Row {
	rows = slices.Clone(rows)
	for i, row := range rows {
		rows[i].Value = new(big.Rat).Set(row.Value)
	}
	return rows
}

func (w *Words) report(ctx context.Context, s *odds.Solution) (Report, error) {
	averages := style.Table{Key: "averages", Title: w.p.Sprintf("On average"), Rows: []style.Row{
		{Key: "rolls", Label: w.p.Sprintf("rolls"), Value: s.Throws(game.Roll), Average: true},
	}}
	if w.r.HasBouts() {
		return Report{w.winners(s), style.Scores(w.p, s, lang.Capital(w.ScoreLabel())), averages}, nil
	}
	report := Report{w.chartTable(), w.winners(s)}
	report = append(report, w.endingTables(s)...)
	own, err := w.voice.Tables(s, func(name string, part *game.Game) (*odds.Solution, error) {
		solution, err := w.r.Odds().service().Solve(ctx, w.r.String()+": "+name, part)
		return solution, solverRefusal(err)
	})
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
	t := style.Table{Key: "chart", Title: w.p.Sprintf("One roll")}
	for _, row := range w.Chart() {
		t.Rows = append(t.Rows, style.Row{
			Key: row.Key, Label: w.p.Sprintf("%s (%s)", row.Label, row.Dice),
			Value: big.NewRat(int64(row.Ways), int64(row.Of)), Note: w.p.Sprintf("%d in %d", row.Ways, row.Of),
		})
	}
	return t
}

// SideLabel names a side in the odds: "red corner".
func (w *Words) SideLabel(side game.Side) string {
	switch {
	case side == game.Nobody:
		return w.p.Sense("tie", "draw")
	case w.r.HasBouts() && side == game.First:
		return w.p.Sprintf("first team")
	case w.r.HasBouts():
		return w.p.Sprintf("second team")
	}
	return w.About().Roles[side]
}

func (w *Words) winners(s *odds.Solution) style.Table {
	t := style.Table{Key: "result", Title: w.p.Sprintf("Who wins")}
	for side, key := range SideKeys {
		row := style.Row{Key: key, Label: w.SideLabel(game.Side(side)), Value: style.Wins(s, game.Side(side))}
		t.Rows = append(t.Rows, row)
		if game.Side(side) != game.Nobody || row.Value.Sign() > 0 {
			t.Brief = append(t.Brief, row)
		}
	}
	return t
}

func (w *Words) endingTables(s *odds.Solution) []style.Table {
	all := odds.Table(s, func(r game.Result) string { return r.Ending })
	tables := []style.Table{{Key: "endings", Title: w.p.Sprintf("How it ends"), Rows: style.Rows(w.Endings(), all)}}
	for _, side := range [...]game.Side{game.First, game.Second} {
		won := odds.Table(s, func(r game.Result) string {
			if r.Winner != side {
				return ""
			}
			return r.Ending
		})
		winner := w.SideLabel(side)
		tables = append(tables, style.Table{
			Key: "wins." + side.String(), Title: w.p.Sprintf("Wins: %s", winner), Rows: style.Rows(w.Endings(), won),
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

// Row finds a row by its table's key and its own: "endings.ippon".
func (r Report) Row(path string) (style.Row, bool) {
	for _, table := range r {
		key, inTable := strings.CutPrefix(path, table.Key+".")
		if !inTable {
			continue
		}
		if i := slices.IndexFunc(table.Rows, func(row style.Row) bool { return row.Key == key }); i >= 0 {
			return table.Rows[i], true
		}
	}
	return style.Row{}, false
}

// Figure is the value of a [Report.Row]. A missing one is zero.
func (r Report) Figure(path string) *big.Rat {
	if row, ok := r.Row(path); ok {
		return row.Value
	}
	return new(big.Rat)
}
