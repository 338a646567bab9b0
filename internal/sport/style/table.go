package style

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/odds"
)

// A Table is one section of the odds.
type Table struct {
	// Key is its place in JSON, with dots between levels: "wins.first".
	Key, Title string
	Rows       []Row
	// Brief, if set, stands for Rows where people read them: rare rows are grouped.
	Brief []Row
}

// Shown is the rows for people.
func (t Table) Shown() []Row {
	if t.Brief != nil {
		return t.Brief
	}
	return t.Rows
}

// A Row is one exact figure.
type Row struct {
	Key, Label string
	Value      *big.Rat
	// Average marks a figure that is not a chance.
	Average bool
	// Note goes beside the figure: "5 in 36".
	Note string
}

// Format is the figure, rounded.
func (r Row) Format(p *lang.Printer) string {
	if r.Average {
		return p.Decimal(r.Value, 2)
	}
	return p.Percent(figure.Short(r.Value), 1)
}

// Rows has a row for each term that has a chance, in the terms' order.
func Rows(terms []Term, chances map[string]*big.Rat) []Row {
	var rows []Row
	for _, t := range terms {
		if chance := chances[t.Key]; chance != nil {
			rows = append(rows, Row{Key: t.Key, Label: t.Label, Value: chance})
		}
	}
	return rows
}

// Scores is the table of final scores, for rules whose results have them: closest first.
func Scores(p *lang.Printer, s *odds.Solution, title string) Table {
	chances := odds.Table(s, func(r game.Result) [2]int {
		return [2]int{max(r.Score[0], r.Score[1]), min(r.Score[0], r.Score[1])}
	})
	t := Table{Key: "scores", Title: title}
	for _, score := range slices.SortedFunc(maps.Keys(chances), func(a, b [2]int) int {
		return cmp.Or(cmp.Compare(a[0]-a[1], b[0]-b[1]), cmp.Compare(b[0], a[0]))
	}) {
		t.Rows = append(t.Rows, Row{Key: ScoreKey(game.Result{Score: score}), Label: p.Score(score), Value: chances[score]})
	}
	return t
}

// ScoreKey is the key of a result's row in [Scores]: "15-12", whoever won.
func ScoreKey(r game.Result) string {
	return fmt.Sprintf("%d-%d", max(r.Score[0], r.Score[1]), min(r.Score[0], r.Score[1]))
}

// Ends is the chance of an ending.
func Ends(s *odds.Solution, ending string) *big.Rat {
	return s.Chance(func(r game.Result) bool { return r.Ending == ending })
}

// Wins is the chance that a side wins; Nobody's is that of a draw.
func Wins(s *odds.Solution, side game.Side) *big.Rat {
	return s.Chance(func(r game.Result) bool { return r.Winner == side })
}

// Terms words each of these keys.
func Terms(keys []string, word func(key string) Term) []Term {
	terms := make([]Term, len(keys))
	for i, key := range keys {
		terms[i] = word(key)
	}
	return terms
}
