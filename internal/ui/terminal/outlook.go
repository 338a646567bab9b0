package terminal

import (
	"context"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/odds"
)

// An outlook is what the solver says of a match: the chances and, once it is over, how rare it was.
type outlook struct {
	match   game.Match
	chances odds.Chances
	rarity  string
	err     error
}

// A counsel is the corner's answer at a choice.
type counsel struct {
	match  game.Match
	advice sport.Advice
	err    error
}

// forecast may take seconds, the first time that it is called for some rules.
func forecast(ctx context.Context, rules *sport.Rules, m game.Match) outlook {
	o := outlook{match: m}
	if o.chances, o.err = rules.Chances(ctx, m); m.Over() {
		o.rarity, o.err = rules.Rarity(ctx, m)
	}
	return o
}

func consult(ctx context.Context, rules *sport.Rules, m game.Match) counsel {
	advice, err := rules.Advise(ctx, m)
	return counsel{m, advice, rules.Explain(ctx, err)}
}
