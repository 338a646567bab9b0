package sport

import (
	"errors"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
)

// MoveRefusal turns package game's refusal of a move into one that can be worded in any language. It
// wraps the original. Other errors pass unchanged.
func MoveRefusal(err error) error {
	if replay, ok := errors.AsType[*game.ReplayError](err); ok {
		place := strconv.Itoa(replay.Place)
		return reworded{lang.Errorf("move %s (%.24q): %v", place, replay.Text, expected(replay.Err.Turn)), err}
	}
	if move, ok := errors.AsType[*game.MoveError](err); ok {
		return reworded{expected(move.Turn), err}
	}
	if errors.Is(err, game.ErrNotAMove) {
		return reworded{lang.Errorf("not a move: write two dice as 3-5, one die as 4, or a word"), err}
	}
	return err
}

// expected says which moves a turn would take.
func expected(turn game.Turn) error {
	switch throw := turn.Throw; {
	case turn.Over():
		return lang.Errorf("the match is already over; leave out this move and any after it")
	case throw == nil:
		return lang.Errorf("a choice comes next: %s", oneOfMoves(turn.Choice))
	case throw.Coin():
		return lang.Errorf("the %s comes next: %s", throw.Name(), oneOfMoves(throw.Moves()))
	case !throw.Regular():
		return lang.Errorf("the %s comes next: the faces of its dice, written like %s", throw.Name(), throw.Example().String())
	case throw.Dice() == 1:
		return lang.Errorf("the %s comes next: one die, from 1 to %d", throw.Name(), throw.Faces())
	default:
		return lang.Errorf("a %s comes next: %d dice, each from 1 to %d, written like %s", throw.Name(), throw.Dice(), throw.Faces(), throw.Example().String())
	}
}

func oneOfMoves(moves []game.Move) lang.OneOf {
	written := make(lang.OneOf, len(moves))
	for i, m := range moves {
		written[i] = m.String()
	}
	return written
}
