package sport

import (
	"context"
	"errors"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/odds"
)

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
	switch tooLarge := errors.Is(err, odds.ErrTooLarge); {
	case tooLarge && o.r.competition.NoChoices:
		return nil, nil
	case tooLarge && o.r.Sport.file != nil:
		return o.Coach(ctx)
	case tooLarge:
		s, err = o.switchesOnly().Odds().Solve(ctx)
	}
	if err != nil || !s.HasChoices() {
		return nil, err
	}
	return o.Coach(ctx)
}
