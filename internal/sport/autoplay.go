package sport

import (
	"context"
	"sync"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
)

// Autoplay plays a match on to its end, with the seed's dice and best play. A match that shows no sign
// of ending gives an [*UnendingError].
func (o Odds) Autoplay(ctx context.Context, m game.Match, seed game.Seed) (game.Match, error) {
	coach := sync.OnceValues(func() (func(game.Position) game.Move, error) { return o.Coach(ctx) })
	return playOut(m, seed, func(p game.Position) (game.Move, error) {
		best, err := coach()
		if err != nil {
			return game.Move{}, err
		}
		return best(p), nil
	})
}

// CheckUnattended is for a caller that plays a match out with dice of its own. It gives an
// [*UnendingError] once the match has as many moves as [Odds.Autoplay] allows it throws.
func CheckUnattended(m game.Match) error {
	if m.Len() >= mostThrows {
		return unending()
	}
	return nil
}

// An UnendingError is a match with nobody at the table that was given up, because it showed no sign of
// ending. Only a game file can have such matches.
type UnendingError struct{ refusal }

// An unattended match is given up after so many throws. The built-in games' longest take a fifth of these.
const mostThrows = 20_000

func unending() error {
	return &UnendingError{refusal{lang.Errorf("play was stopped, because a match had not ended after %d throws: this game may never end", mostThrows)}}
}

// playOut plays a match on to its end, with the seed's dice.
func playOut(m game.Match, seed game.Seed, choose func(game.Position) (game.Move, error)) (game.Match, error) {
	for throws := 0; !m.Over(); {
		switch {
		case throws == mostThrows:
			return m, unending()
		case m.Turn().Choice == nil:
			m, throws = m.Throw(seed), throws+1
			continue
		}
		move, err := choose(m.Position())
		if err != nil {
			return m, err
		}
		m, _ = m.Play(move) // the move is one of the turn's
	}
	return m, nil
}

func takeDefault(p game.Position) game.Move { return p.Turn().Choice[0] }
