package play

import (
	"context"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// An Action is something that a player does.
type Action interface {
	apply(context.Context, Session) (Session, error)
}

// Apply does an action. With a refusal, it gives the session as it was. Only the computer's choices
// take any time.
func (s Session) Apply(ctx context.Context, action Action) (Session, error) {
	next, err := action.apply(ctx, s)
	if err != nil {
		return s, err
	}
	if next.Match.Len() > s.Match.Len() {
		next.Quiz = next.firstSum()
	}
	return next, nil
}

// Autoplay plays a match to its end, with the seed's coin and dice and best play on both sides.
func (s Session) Autoplay(ctx context.Context) (_ Session, err error) {
	for !s.Toss.Settled {
		if s, err = s.Apply(ctx, Advance{}); err != nil {
			return s, err
		}
	}
	s.Match, err = s.Rules.Odds().Autoplay(ctx, s.Match, s.Seed)
	return s, err
}

// Advance takes the next step with nothing entered: the app's coin or dice, the computer's best
// choice, or a person's default.
type Advance struct{}

func (Advance) apply(ctx context.Context, s Session) (Session, error) {
	switch step := s.Step(); {
	case step == OpeningToss:
		return s.toss(s.CoinWinner()), nil
	case step == SidePick && s.ComputersTurn():
		side, err := s.betterSide(ctx)
		return s.seat(side), err
	case step == Choice && s.ComputersTurn():
		best, err := s.Rules.Odds().Coach(ctx)
		if err != nil {
			return s, err
		}
		return Enter{best(s.Match.Position())}.apply(ctx, s)
	case step == SidePick || step == Choice:
		return Pick{0}.apply(ctx, s)
	}
	s.Match = s.Match.Throw(s.Seed)
	return s, nil
}

// betterSide is the side for the computer to pick. Where there are choices, it may be the second.
func (s Session) betterSide(ctx context.Context) (game.Side, error) {
	best, err := s.Rules.Odds().BestPlay(ctx)
	if best == nil {
		return game.First, err
	}
	chances, err := s.Rules.Odds().Chances(ctx, s.Match)
	if err == nil && chances[game.Second].Cmp(chances[game.First]) > 0 {
		return game.Second, nil
	}
	return game.First, err
}

func (s Session) toss(winner Place) Session {
	s.Toss = Toss{Thrown: true, Winner: winner}
	if !s.winnerPicks() {
		return s.seat(game.First)
	}
	return s
}

// winnerPicks reports whether the toss winner is asked for a side. Players without names pick theirs
// by where they sit.
func (s Session) winnerPicks() bool { return s.Words().About().TossChoice != "" && !s.Nameless() }

// seat gives the toss winner a side.
func (s Session) seat(side game.Side) Session {
	s.Toss.Settled, s.Toss.First = true, s.Toss.Winner
	if side == game.Second {
		s.Toss.First = s.Toss.Winner.Other()
	}
	return s
}

// Pick takes an option, counted from 0: the place that won a real toss, a side, or one of the moves
// of a bout's toss or a choice.
type Pick struct{ Option int }

func (p Pick) apply(ctx context.Context, s Session) (Session, error) {
	step, turn := s.Step(), s.Match.Turn()
	moves := turn.Choice
	if step == BoutToss {
		moves = turn.Throw.Moves()
	}
	switch either := p.Option == 0 || p.Option == 1; {
	case step == OpeningToss && either:
		return s.toss(Place(p.Option)), nil
	case step == SidePick && either:
		return s.seat(game.Side(p.Option)), nil
	case p.Option >= 0 && p.Option < len(moves):
		return Enter{moves[p.Option]}.apply(ctx, s)
	}
	return s, lang.Errorf("that is not one of the choices")
}

// Enter makes a move: real dice, or a choice.
type Enter struct{ Move game.Move }

func (e Enter) apply(_ context.Context, s Session) (_ Session, err error) {
	if !s.Toss.Settled {
		return s, lang.Errorf("the toss comes first")
	}
	s.Match, err = s.Match.Play(e.Move)
	return s, sport.MoveRefusal(err)
}

// The refusals of [Undo].
var (
	ErrAppsDice      = lang.Errorf("the app’s dice cannot be taken back")
	ErrNothingToUndo = lang.Errorf("there is nothing to take back")
)

// Undo takes back the last thing that a person did, with the computer's replies to it. It is for
// mending a wrong entry, so the app's own dice stand.
type Undo struct{}

func (Undo) apply(_ context.Context, s Session) (Session, error) {
	if !s.RealDice {
		return s, ErrAppsDice
	}
	for s.Quiz = (Quiz{}); ; {
		switch {
		case s.Match.Len() > 0:
			s.Match = s.Match.Rewind(s.Match.Len() - 1)
		case !s.Toss.Thrown:
			return s, ErrNothingToUndo
		case s.Toss.Settled && s.winnerPicks():
			s.Toss = Toss{Thrown: true, Winner: s.Toss.Winner}
		default:
			s.Toss = Toss{}
		}
		if !s.ComputersTurn() {
			return s, nil
		}
	}
}

// CanUndo reports whether [Undo] would take anything back.
func (s Session) CanUndo() bool {
	_, err := Undo{}.apply(context.Background(), s)
	return err == nil
}

// Rematch starts another match with new dice, and keeps the count of wins.
type Rematch struct{}

func (Rematch) apply(_ context.Context, s Session) (Session, error) {
	s.Seed = game.Seed(s.Seed.Rand(rematchStream).Uint64())
	next := New(s.Setup)
	next.earlier = s.Wins()
	return next, nil
}
