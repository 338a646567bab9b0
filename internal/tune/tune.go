// Package tune searches for the smallest changes to a game's rules that give it the odds that are wanted.
package tune

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// A Request says what to search for.
type Request struct {
	Rules *sport.Rules
	Wants []Want
	// Vary names what may be changed. Nil is every number and the chart.
	Vary []string
	// Lang, if set, is the language of the game files that are made from a starter.
	Lang *lang.Printer
	// Progress, if set, is told how many rules have been tried.
	Progress func(tried int)
}

// An Outcome is what a search found.
type Outcome struct {
	// Start is the rules that it began with.
	Start Candidate
	// Found meets every want, with the fewest changes. It is just Start if that does.
	Found []Candidate
	// Nearest has the closest misses if nothing was found. Each is closer than Start. If all that
	// was found takes several changes, it may have one miss that takes only one.
	Nearest []Candidate
	Tried   int
}

// A Candidate is one set of rules, and how it measures up.
type Candidate struct {
	Rules   *sport.Rules
	Changes []Change
	// Figures has each figure that the wants name, once. They are shared: do not change them.
	Figures []Figure
	// Met means that it meets every want.
	Met bool
}

// A Figure is one number of the odds.
type Figure struct {
	// Key is its table's key and its own: "endings.knockout".
	Key   string
	Value *big.Rat
	// Average marks a figure that is not a chance.
	Average bool
}

const maxWants = 8

// Search looks for rules that meet all the wants. It is bounded by work and not by time, so the same
// request always has the same outcome. The rules that it starts from must be solvable.
func Search(ctx context.Context, req Request) (Outcome, error) {
	if len(req.Wants) == 0 || len(req.Wants) > maxWants {
		most := maxWants
		return Outcome{}, &RequestError{lang.Errorf("say what to aim for: at least one thing, and at most %d", most)}
	}
	solution, err := req.Rules.Odds().Solve(ctx)
	if err != nil {
		return Outcome{}, err
	}
	size := solution.Bytes()
	name := fmt.Sprintf("%q %q", req.Wants, req.Vary)
	res, err := sport.Search(ctx, req.Rules, name, func(ctx context.Context, trials *sport.Trials) (result, error) {
		return newSearch(req, trials, size).run(ctx)
	})
	if err != nil {
		return Outcome{}, err
	}

	out := Outcome{Start: Candidate{req.Rules, nil, res.start.figures, res.start.met}, Tried: res.tried}
	for _, t := range res.best {
		rules := req.Rules
		if t.changes != nil {
			varied := variation(req.Rules, t.changes)
			if varied.File != nil && req.Lang != nil {
				req.Rules.Sport.Translate(req.Lang, varied.File)
			}
			if rules, err = req.Rules.Varied(varied); err != nil {
				return Outcome{}, err
			}
		}
		if c := (Candidate{rules, slices.Clone(t.changes), t.figures, t.met}); c.Met {
			out.Found = append(out.Found, c)
		} else {
			out.Nearest = append(out.Nearest, c)
		}
	}
	return out, nil
}

// A RequestError is a want or a name to vary that makes no sense, or none for this game.
type RequestError struct{ cause error }

func (e *RequestError) Error() string { return e.cause.Error() }

// Say implements [lang.Message].
func (e *RequestError) Say(p *lang.Printer) string { return p.Error(e.cause) }
