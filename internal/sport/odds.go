package sport

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/odds"
	"github.com/dicebout/dicebout/sim"
)

// Odds does the heavy work on a set of rules, through the catalogue's [analysis.Service].
type Odds struct{ r *Rules }

// Odds is the way to these rules' exact odds, best play and simulations. It is cheap to call.
func (r *Rules) Odds() Odds { return Odds{r} }

func (o Odds) service() *analysis.Service { return o.r.Sport.catalogue.analysis }

// Solve is the rules' exact odds, or a [*TooLargeError].
func (o Odds) Solve(ctx context.Context) (*odds.Solution, error) {
	s, err := o.service().Solve(ctx, o.r.String(), o.r.Game)
	return s, typed(err)
}

// typed turns the solver's refusal into one that can be worded.
func typed(err error) error {
	if errors.Is(err, odds.ErrTooLarge) {
		return &TooLargeError{cause: err}
	}
	return err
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
	byKey := odds.Table(s, o.r.Competition().Category)
	var chances []CategoryChance
	for _, key := range o.r.Competition().Categories() {
		if chance := byKey[key]; chance != nil {
			chances = append(chances, CategoryChance{key, chance})
		}
	}
	return chances, nil
}

// Simulate plays so many matches with best play. A longer run with the same seed begins with the
// matches of a shorter one. The tally is shared, so do not change it.
func (o Odds) Simulate(ctx context.Context, seed game.Seed, matches int64) (sim.Tally, error) {
	best, err := o.BestPlay(ctx)
	if err != nil {
		return sim.Tally{}, err
	}
	return o.service().Simulate(ctx, o.r.String(), sim.Plan{Game: o.r.Game, Matches: matches, Seed: seed, Choose: best})
}

// SimulateLive is [Odds.Simulate] for a command that has the machine to itself. It uses every core,
// reports the matches played, and returns what it has so far when the context ends.
func (o Odds) SimulateLive(ctx context.Context, seed game.Seed, matches int64, progress func(played int64)) (sim.Tally, error) {
	best, err := o.BestPlay(ctx)
	if err != nil {
		return sim.Tally{}, err
	}
	return o.service().Simulate(ctx, o.r.String(), sim.Plan{Game: o.r.Game, Matches: matches, Seed: seed, Choose: best, Progress: progress})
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

// Chances is a sentence such as "Ann 43%, Ben 43%, draw 14%.", to so many decimal places.
func (w *Words) Chances(names [2]string, c odds.Chances, places int) string {
	said := fmt.Sprintf("%s %s, %s %s", names[0], figure.Percent(c[game.First], places), names[1], figure.Percent(c[game.Second], places))
	if c[game.Nobody].Sign() > 0 {
		said += ", draw " + figure.Percent(c[game.Nobody], places)
	}
	return said + "."
}

// Advice weighs up a choice.
type Advice struct {
	Best game.Move
	// Options has the chances after each of the turn's choices, in order. In a team match they are
	// for the bout under way, which is what its players play for, but the sides are the teams.
	Options []odds.Chances
}

// Advise weighs up the choice that a match is at.
func (o Odds) Advise(ctx context.Context, m game.Match) (Advice, error) {
	s, err := o.Solve(ctx)
	if err != nil {
		return Advice{}, err
	}
	p, opener := m.Position(), game.First
	advice := Advice{Best: s.Best(p)}
	if t, inner := p.Part(); t.Bout {
		s, p, opener = s.Part(p), inner, t.Side
	}
	for _, move := range p.Turn().Choice {
		c := s.Chances(p.Step(move, nil))
		advice.Options = append(advice.Options, odds.Chances{c[opener], c[opener.Other()], c[game.Nobody]})
	}
	return advice, nil
}

// Coach makes the best move at any choice. If best play cannot be worked out, the error names a
// size at which it can.
func (o Odds) Coach(ctx context.Context) (func(game.Position) game.Move, error) {
	s, err := o.Solve(ctx)
	if errors.Is(err, odds.ErrTooLarge) {
		return nil, lang.Errorf("best play cannot be worked out: %v", o.Explain(ctx, err))
	} else if err != nil {
		return nil, err
	}
	return s.Best, nil
}

// BestPlay is [Odds.Coach] for a caller that has not met a choice yet: it is nil if there are none.
// Rules that are too large to solve are taken to have choices if their switches alone give any.
func (o Odds) BestPlay(ctx context.Context) (func(game.Position) game.Move, error) {
	s, err := o.Solve(ctx)
	if errors.Is(err, odds.ErrTooLarge) {
		s, err = o.switchesOnly().Odds().Solve(ctx)
	}
	if err != nil || !s.HasChoices() {
		return nil, err
	}
	return o.Coach(ctx)
}

// Autoplay plays a match on to its end, with the seed's dice and best play.
func (o Odds) Autoplay(ctx context.Context, m game.Match, seed game.Seed) (game.Match, error) {
	var best func(game.Position) game.Move
	for !m.Over() {
		if m.Turn().Choice == nil {
			m = m.Throw(seed)
			continue
		}
		if best == nil {
			var err error
			if best, err = o.Coach(ctx); err != nil {
				return m, err
			}
		}
		m, _ = m.Play(best(m.Position())) // the best move is one of the turn's
	}
	return m, nil
}

// switchesOnly is these rules with every number and chart standard.
func (o Odds) switchesOnly() *Rules {
	var switches []Setting
	for _, option := range o.r.changed() {
		if option.Switch != nil {
			switches = append(switches, Setting{Name: option.Name, Value: Value(option)})
		}
	}
	return must(o.r.Sport.build(switches))
}

// Explain adds to [odds.ErrTooLarge] a size that would work. Other errors pass unchanged.
func (o Odds) Explain(ctx context.Context, err error) error {
	size, sized := o.r.size()
	if !errors.Is(err, odds.ErrTooLarge) || !sized {
		return err
	}
	// Doubling within part of the budget keeps the search short, and its answer quick to solve.
	search := odds.Solver{States: odds.DefaultStates / 3, Words: odds.DefaultWords / 3}
	fits := 0
	for _, times := range [...]int{1, 3, 6, 12, 24, 48, 96, 192} {
		n := times * size.Min
		smaller, err := o.r.with(number(size.Name, n))
		if err != nil || n >= o.r.sizeValue() {
			break
		}
		if _, err := search.Solve(ctx, smaller.Game); err != nil {
			break
		}
		fits = n
	}
	if fits == 0 {
		return &TooLargeError{Smaller: o.switchesOnly(), cause: err}
	}
	return &TooLargeError{Smaller: must(o.r.with(number(size.Name, fits))), Setting: number(size.Name, fits), cause: err}
}

// RoundMinutes is how long the slowest of so many tables takes with real dice.
func (o Odds) RoundMinutes(ctx context.Context, tables int) (float64, error) {
	const usualTables = 15
	standard := o.r.Sport.Standard()
	usual, err := standard.Odds().Length(ctx)
	if err != nil {
		return 0, err
	}
	minutes := o.r.competition.RoundMinutes
	length, err := o.Length(ctx)
	if errors.Is(err, odds.ErrTooLarge) {
		return minutes * float64(o.r.sizeValue()) / float64(standard.sizeValue()), nil
	}
	return minutes * length.Slowest(max(tables, 1)) / max(usual.Slowest(usualTables), 1), err
}

// Length works out how long a match runs.
func (o Odds) Length(ctx context.Context) (Length, error) {
	length, err := o.service().Length(ctx, o.r.String(), o.r.Game)
	return length, typed(err)
}
