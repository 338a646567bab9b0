package sport

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/odds"
)

// Chances is each side's chance of winning from where a match stands, and that of a draw.
func (r *Rules) Chances(ctx context.Context, m game.Match) (odds.Chances, error) {
	if t := m.Turn(); t.Over() {
		c := odds.Chances{new(big.Rat), new(big.Rat), new(big.Rat)}
		c[t.Result.Winner].SetInt64(1)
		return c, nil
	}
	s, err := r.Solve(ctx)
	if err != nil {
		return odds.Chances{}, err
	}
	return s.Chances(m.Position()), nil
}

// SayChances is a sentence such as "Ann 43%, Ben 43%, draw 14%.", to so many decimal places.
func SayChances(names [2]string, c odds.Chances, places int) string {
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
func (r *Rules) Advise(ctx context.Context, m game.Match) (Advice, error) {
	s, err := r.Solve(ctx)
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
func (r *Rules) Coach(ctx context.Context) (func(game.Position) game.Move, error) {
	s, err := r.Solve(ctx)
	if errors.Is(err, odds.ErrTooLarge) {
		return nil, fmt.Errorf("best play cannot be worked out: %w", r.Explain(ctx, err))
	} else if err != nil {
		return nil, err
	}
	return s.Best, nil
}

// BestPlay is [Rules.Coach] for a caller that has not met a choice yet: it is nil if there are none.
// Rules that are too large to solve are taken to have choices if their switches alone give any.
func (r *Rules) BestPlay(ctx context.Context) (func(game.Position) game.Move, error) {
	s, err := r.Solve(ctx)
	if errors.Is(err, odds.ErrTooLarge) {
		s, err = r.switchesOnly().Solve(ctx)
	}
	if err != nil || !s.HasChoices() {
		return nil, err
	}
	return r.Coach(ctx)
}

// Autoplay plays a match on to its end, with the seed's dice and best play.
func (r *Rules) Autoplay(ctx context.Context, m game.Match, seed game.Seed) (game.Match, error) {
	var best func(game.Position) game.Move
	for !m.Over() {
		if m.Turn().Choice == nil {
			m = m.Throw(seed)
			continue
		}
		if best == nil {
			var err error
			if best, err = r.Coach(ctx); err != nil {
				return m, err
			}
		}
		m, _ = m.Play(best(m.Position())) // the best move is one of the turn's
	}
	return m, nil
}

// switchesOnly is these rules with every number and chart standard.
func (r *Rules) switchesOnly() *Rules {
	var switches []Setting
	for _, o := range r.changed() {
		if o.Switch != nil {
			switches = append(switches, Setting{Name: o.Name, Value: Value(o)})
		}
	}
	return must(r.Sport.build(switches))
}

// Explain adds to [odds.ErrTooLarge] a size that would work. Other errors pass unchanged.
func (r *Rules) Explain(ctx context.Context, err error) error {
	size, sized := r.size()
	if !errors.Is(err, odds.ErrTooLarge) || !sized {
		return err
	}
	// Doubling within part of the budget keeps the search short, and its answer quick to solve.
	search := odds.Solver{States: odds.DefaultStates / 3, Words: odds.DefaultWords / 3}
	fits := 0
	for _, times := range [...]int{1, 3, 6, 12, 24, 48, 96, 192} {
		n := times * size.Min
		smaller, err := r.with(number(size.Name, n))
		if err != nil || n >= r.sizeValue() {
			break
		}
		if _, err := search.Solve(ctx, smaller.Game); err != nil {
			break
		}
		fits = n
	}
	if fits == 0 {
		return fmt.Errorf("%w; %s would work", err, r.switchesOnly())
	}
	return fmt.Errorf("%w; --%s %d would work", err, size.Name, fits)
}
