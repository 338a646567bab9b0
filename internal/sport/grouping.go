package sport

import (
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A Grouping sorts whole matches' results into rows.
type Grouping struct {
	Key   string
	Terms []style.Term
	// Of is the key of a result's term.
	Of func(game.Result) string
}

// Groupings are the ways to count these results: by winner, by ending and, where the score says
// more, by that.
func (w *Words) Groupings(results []game.Result) []Grouping {
	winners := Grouping{Key: "result", Of: func(res game.Result) string { return SideKeys[res.Winner] }}
	for side, key := range SideKeys {
		winners.Terms = append(winners.Terms, style.Term{Key: key, Label: w.SideLabel(game.Side(side))})
	}
	all := []Grouping{winners, {"endings", w.Endings(), func(res game.Result) string { return res.Ending }}}
	switch {
	case w.r.HasBouts():
		return append(all, w.byBoutsWon(results))
	case w.r.competition.ByScore:
		return append(all, Grouping{"margins", w.Categories(), w.r.Competition().Category})
	}
	return all
}

func (w *Words) byBoutsWon(results []game.Result) Grouping {
	g := Grouping{Key: "scores", Of: style.ScoreKey}
	for _, res := range results {
		g.Terms = append(g.Terms, style.Term{Key: g.Of(res), Label: w.p.Score(res.Score)})
	}
	slices.SortFunc(g.Terms, func(a, b style.Term) int { return strings.Compare(a.Key, b.Key) })
	g.Terms = slices.Compact(g.Terms)
	return g
}
