package terminal

import (
	"context"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/odds"
)

// A forecast is what the solver says of a match: the chances and, once it is over, how rare it was.
type forecast struct {
	match   game.Match
	chances odds.Chances
	rarity  string
	err     error
}

// An advice is the corner's answer at a choice.
type advice struct {
	sport.Advice
	match game.Match
	err   error
}

// newForecast may take seconds, the first time that it is called for some rules.
func newForecast(ctx context.Context, words *sport.Words, m game.Match) forecast {
	f := forecast{match: m}
	if f.chances, f.err = words.Rules().Odds().Chances(ctx, m); m.Over() {
		f.rarity, f.err = words.Rarity(ctx, m)
	}
	return f
}

func newAdvice(ctx context.Context, rules *sport.Rules, m game.Match) advice {
	best, err := rules.Odds().Advise(ctx, m)
	return advice{best, m, rules.Odds().Explain(ctx, err)}
}
