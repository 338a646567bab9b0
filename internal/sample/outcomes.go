package sample

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/stats"
	"github.com/dicebout/dicebout/odds"
)

// An Outcome is something to count about a match: one way to end, or a win for one side.
type Outcome struct {
	Key, Label string
	// Chance is nil if the rules are too large to solve.
	Chance *big.Rat

	happened func(game.Result) bool
}

// Outcomes are all that is counted about the matches under some rules.
type Outcomes struct {
	// Endings are the sport's categories or, for a team match of separate bouts, its scores.
	Endings []Outcome
	// Winners is by [game.Side]. It has no draw if the rules have none.
	Winners []Outcome

	rules *sport.Rules
}

// WinnerKey is the key of a win for a side, or of a draw: "won-first". No category has such a key.
func WinnerKey(side game.Side) string { return "won-" + sport.SideKeys[side] }

// ExactOutcomes lists the outcomes that have a chance, with that chance.
func ExactOutcomes(ctx context.Context, p *lang.Printer, r *sport.Rules) (Outcomes, error) {
	solution, err := r.Odds().Solve(ctx)
	if err != nil {
		return Outcomes{}, err
	}
	words := r.Words(p)
	var rows []style.Row
	var report sport.Report
	category := r.Competition().Category
	if r.HasBouts() {
		// A team match's fractions are slow to reduce, and the report keeps them.
		if report, err = words.Report(ctx); err != nil {
			return Outcomes{}, err
		}
		rows, category = report.Table("scores").Rows, style.ScoreKey
	} else if rows, err = words.CategoryOdds(ctx); err != nil {
		return Outcomes{}, err
	}
	all := Outcomes{rules: r}
	for _, row := range rows {
		all.Endings = append(all.Endings, Outcome{row.Key, row.Label, row.Value, func(result game.Result) bool { return category(result) == row.Key }})
	}
	for side, o := range winners(words) {
		if report != nil {
			o.Chance = report.Figure("result." + sport.SideKeys[side])
		} else {
			o.Chance = solution.Chance(o.happened)
		}
		if o.Chance.Sign() > 0 || game.Side(side) != game.Nobody {
			all.Winners = append(all.Winners, o)
		}
	}
	return all, nil
}

// ListOutcomes is [ExactOutcomes], but rules that are too large to solve get theirs without chances.
func ListOutcomes(ctx context.Context, p *lang.Printer, r *sport.Rules) (Outcomes, error) {
	all, err := ExactOutcomes(ctx, p, r)
	if !errors.Is(err, odds.ErrTooLarge) {
		return all, err
	}
	words, competition := r.Words(p), r.Competition()
	all = Outcomes{Winners: winners(words), rules: r}
	if !competition.CanDraw() {
		all.Winners = all.Winners[:game.Nobody]
	}
	if r.HasBouts() {
		return all, nil
	}
	for _, term := range words.Categories() {
		all.Endings = append(all.Endings, Outcome{term.Key, term.Label, nil, func(result game.Result) bool { return competition.Category(result) == term.Key }})
	}
	return all, nil
}

func winners(words *sport.Words) []Outcome {
	var list []Outcome
	for _, side := range [...]game.Side{game.First, game.Second, game.Nobody} {
		list = append(list, Outcome{WinnerKey(side), words.SideLabel(side), nil, func(result game.Result) bool { return result.Winner == side }})
	}
	return list
}

// Find is the outcome with a key. For any other key it is the most likely ending or, if there is only
// one way to end, a win for the first side.
func (all Outcomes) Find(key string) Outcome {
	list := slices.Concat(all.Endings, all.Winners)
	if i := slices.IndexFunc(list, func(o Outcome) bool { return o.Key == key }); i >= 0 {
		return list[i]
	}
	if len(all.Endings) < 2 {
		return all.Winners[game.First]
	}
	if list[0].Chance == nil {
		return list[0]
	}
	return slices.MaxFunc(all.Endings, func(a, b Outcome) int { return a.Chance.Cmp(b.Chance) })
}

// Nouns is the word for these matches: "fights", or "team matches".
func (all Outcomes) Nouns(p *lang.Printer) string { return Nouns(p, all.rules) }

// Nouns is the word for whole matches under some rules: "fights", or "team matches".
func Nouns(p *lang.Printer, r *sport.Rules) string {
	if r.HasBouts() {
		return p.Sprintf("team matches")
	}
	return r.Words(p).About().Matches
}

// Edge says whether so many matches can tell who has the edge. It is empty without exact chances.
func (all Outcomes) Edge(p *lang.Printer, matches int64) string {
	first, second := all.Winners[game.First], all.Winners[game.Second]
	if first.Chance == nil {
		return ""
	}
	return stats.NewEdge(first.Chance, second.Chance, matches).Words(p, [2]string{first.Label, second.Label}, all.Nouns(p))
}

// count adds up the results in which the outcome happened.
func (o Outcome) count(results map[game.Result]int64) (n int64) {
	for result, times := range results {
		if o.happened(result) {
			n += times
		}
	}
	return n
}
