package sport

import (
	"context"
	"errors"
	"math/big"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

// Odds does the heavy work on a set of rules, through the catalogue's [analysis.Service].
type Odds struct{ r *Rules }

// Odds is the way to these rules' exact odds, best play and simulations. It is cheap to call.
func (r *Rules) Odds() Odds { return Odds{r} }

func (o Odds) service() *analysis.Service { return o.r.Sport.catalogue.analysis }

// Solve is the rules' exact odds, or a [*TooLargeError].
func (o Odds) Solve(ctx context.Context) (*odds.Solution, error) {
	s, err := o.service().Solve(ctx, o.r.String(), o.r.Game)
	return s, solverRefusal(err)
}

// solverRefusal turns the solver's refusal into one that can be worded.
func solverRefusal(err error) error {
	switch {
	case errors.Is(err, odds.ErrTooLarge):
		return &TooLargeError{cause: err}
	case errors.Is(err, odds.ErrEndless):
		return reworded{lang.Errorf("play can reach a position from which the match can never end: add a limit that can always be reached, or a time limit"), err}
	case errors.Is(err, odds.ErrChoiceOnLoop):
		return reworded{lang.Errorf("under these rules best play could go round for ever: a side loses nothing by never ending the match"), err}
	}
	return err
}

// tryQuickly reports what stops the rules from being solved in a moment. It never waits behind slow work.
func (o Odds) tryQuickly() error {
	budget := odds.Solver{States: analysis.QuickStates, Words: analysis.QuickWords}
	_, err := o.service().Try(context.Background(), o.r.String(), o.r.Game, budget)
	return err
}

// CheckReplays refuses rules that are drawn so often that a knockout could not get by on replays.
func (o Odds) CheckReplays(ctx context.Context) error {
	const mostDrawn, sample = 0.9, 1000
	var drawn float64
	switch s, err := o.Solve(ctx); {
	case err == nil:
		drawn = figure.Float(style.Wins(s, game.Nobody))
	case errors.Is(err, odds.ErrTooLarge):
		tally, err := o.Simulate(ctx, 1, sample)
		if err != nil {
			return err
		}
		drawn = float64(tally.Results[game.Result{Winner: game.Nobody, Ending: game.Draw}]) / sample
	default:
		return err
	}
	if drawn > mostDrawn {
		return lang.Errorf("this game is nearly always drawn, so a knockout would never finish: use a rotation or pools")
	}
	return nil
}

// A CategoryChance is the exact chance of one of [Competition.Categories].
type CategoryChance struct {
	Key    string
	Chance *big.Rat
}

// Categories has the chance of each category that can happen, in order. Teams count by bout.
func (o Odds) Categories(ctx context.Context) ([]CategoryChance, error) {
	s, err := o.r.Bout(0).Odds().Solve(ctx)
	if err != nil {
		return nil, err
	}
	byKey, err := o.r.categoryOdds.get(func() (map[string]*big.Rat, error) { return odds.Table(s, o.r.Competition().Category), nil })
	var chances []CategoryChance
	for _, key := range o.r.Competition().Categories() {
		if chance := byKey[key]; chance != nil {
			chances = append(chances, CategoryChance{key, new(big.Rat).Set(chance)})
		}
	}
	return chances, err
}

// Chances is each side's chance of winning from where a match stands, and that of a draw.
func (o Odds) Chances(ctx context.Context, m game.Match) (odds.Chances, error) {
	if t := m.Turn(); t.Over() {
		c := odds.Chances{new(big.Rat), new(big.Rat), new(big.Rat)}
		c[t.Result.Winner].SetInt64(1)
		return c, nil
	}
	s, err := o.Solve(ctx)
	if err != nil {
		return odds.Chances{}, err
	}
	return s.Chances(m.Position()), nil
}
