package workshop

import (
	"context"
	"errors"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/odds"
)

// results are what follows from a draft that has no mistakes.
type results struct {
	// working is set if the figures are still to come, and problem if there are none.
	working, problem string
	// endless means that solving found a position from which a match cannot end, so the game is refused.
	endless bool
	// nextEffort is the effort to ask for next, if the figures are still to come or might yet be exact.
	nextEffort string

	// answer and why say whether the game is fair.
	answer, why      string
	winners, endings components.Bars
	length           string
	// notes say that the figures are estimates, if they are.
	notes []string
}

// efforts are the values of an address's field "effort". The answer to a change takes the least, and
// the script then asks for a moderate one if need be. The full effort is made only when it is asked for.
var efforts = map[string]analysis.Effort{"": analysis.Instant, "moderate": analysis.Moderate, "full": analysis.Full}

// workOut solves a game with some effort, or simulates one that needs more.
func workOut(ctx context.Context, p *lang.Printer, r *sport.Rules, effort string) *results {
	ctx, cancel := context.WithTimeout(analysis.WithPatience(ctx, components.QueuePatience), components.WorkPatience)
	defer cancel()
	var found *results
	solution, err := r.Odds().SolveWith(ctx, efforts[effort])
	switch tooLarge := errors.Is(err, odds.ErrTooLarge); {
	case err == nil:
		found = exactResults(p, r.Words(p), solution)
	case tooLarge && efforts[effort] == analysis.Instant:
		return &results{working: p.Sprintf("This is a large game. Working out its odds…"), nextEffort: "moderate"}
	case tooLarge:
		found, err = estimate(ctx, p, r, efforts[effort] == analysis.Full)
	}
	if waiting, ok := errors.AsType[*analysis.Waiting](err); ok {
		return &results{working: waiting.Say(p), nextEffort: effort}
	} else if err != nil {
		return &results{problem: components.Refusal(p, err), endless: errors.Is(err, odds.ErrEndless)}
	}
	return found
}

// An outcome is a row of the results: a win for one side, a draw, or an ending.
type outcome struct {
	label    string
	happened func(game.Result) bool
	// always keeps the row even if it never happens.
	always bool
}

// chart draws who wins and how it ends. Bar gives an outcome's row, and whether it ever happens.
func (r *results) chart(p *lang.Printer, words *sport.Words, bar func(outcome) (components.Bar, bool)) {
	add := func(bars *components.Bars, o outcome) {
		if row, happens := bar(o); happens || o.always {
			row.Label = o.label
			bars.Rows = append(bars.Rows, row)
		}
	}
	r.winners, r.endings = components.Bars{ID: "winners", Title: p.Sprintf("Who wins")}, components.Bars{ID: "endings", Title: p.Sprintf("How it ends")}
	for _, side := range [...]game.Side{game.First, game.Second, game.Nobody} {
		add(&r.winners, outcome{words.SideLabel(side), wonBy(side), side != game.Nobody})
	}
	for _, ending := range words.Endings() {
		add(&r.endings, outcome{label: ending.Label, happened: func(result game.Result) bool { return result.Ending == ending.Key }})
	}
}

func wonBy(side game.Side) func(game.Result) bool {
	return func(result game.Result) bool { return result.Winner == side }
}

func exactResults(p *lang.Printer, words *sport.Words, solution *odds.Solution) *results {
	r := &results{}
	r.chart(p, words, func(o outcome) (components.Bar, bool) {
		chance := solution.Chance(o.happened)
		return components.Bar{Text: p.Percent(chance, 1), Chance: figure.Float(chance)}, chance.Sign() > 0
	})
	side := func(s game.Side) style.Row {
		return style.Row{Label: words.SideLabel(s), Value: solution.Chance(wonBy(s))}
	}
	r.answer, r.why = components.Fairness(p, side(game.First), side(game.Second))
	rolls := p.Decimal(solution.Throws(game.Roll), 1)
	r.length = p.Sprintf("Rolls in a match, on average: %s.", rolls)
	return r
}
