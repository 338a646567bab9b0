// Package play is the flow of a match between two people, or one and the computer: the toss, their
// names, whose turn it is, undo, the sums of "You call it", and rematches. The terminal, the web app
// and the classroom all follow it, and only draw what it shows.
package play

import (
	"context"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// A Place is a player's place in the order that the two were named. It is not their side, which the
// toss decides.
type Place int

// The places. One has heads in the toss, and Two is the computer's.
const (
	One Place = iota
	Two
)

// Other is the opponent's place.
func (p Place) Other() Place { return 1 - p }

// A Setup is what the players agree before they begin.
type Setup struct {
	Rules *sport.Rules
	Lang  *lang.Printer
	// Players are by place. Names may be left empty.
	Players sport.Players
	Seed    game.Seed
	// Computer plays for Two.
	Computer bool
	// RealDice has people throw their own dice and coin, and enter them.
	RealDice bool
	// Sums is "You call it": each move's sums are asked before its call is shown.
	Sums bool
	// SideNames lets two players who give no names go by the sport's names for the sides, such as Red
	// and Blue. That suits one match, and not a series, in which the sides change.
	SideNames bool
}

// A State is how far one match has got.
type State struct {
	Match game.Match
	Toss  Toss
	Quiz  Quiz
}

// A Toss is the opening toss, which is not one of a match's moves.
type Toss struct {
	// Thrown means that the coin has fallen, for Winner.
	Thrown bool
	Winner Place
	// Settled means that the sides are decided: First plays first.
	Settled bool
	First   Place
	// Elsewhere means that no coin was shown, as in an event.
	Elsewhere bool
}

// A Session is two players and their matches. It is a value: [Session.Apply] gives a new one.
type Session struct {
	Setup
	State
	// earlier counts the matches before this one by the winner's place, with draws last.
	earlier [3]int
}

// New is a session before the toss.
func New(setup Setup) Session {
	return Session{Setup: setup, State: State{Match: game.NewMatch(setup.Rules.Game), Toss: Toss{Settled: !setup.HasToss()}}}
}

// Resume is a session whose match is kept elsewhere, and whose toss was won by One, who plays first.
func Resume(setup Setup, match game.Match, quiz Quiz) Session {
	return Session{Setup: setup, State: State{match, Toss{Settled: true, Elsewhere: true}, quiz}}
}

// HasToss reports whether a match opens with a toss. A team match has one for each bout instead.
func (s Setup) HasToss() bool { return !s.Rules.HasBouts() && !s.Words().About().NoToss }

// Check refuses a computer that could not play perfectly, because the rules are too large to solve.
// The error names a size that would work.
func (s Setup) Check(ctx context.Context) error {
	if !s.Computer {
		return nil
	}
	_, err := s.Rules.Odds().BestPlay(ctx)
	return err
}

// The seed's streams for what is not a move.
const (
	tossStream    = -1
	rematchStream = -2
)

// CoinWinner is who wins the toss with the app's coin.
func (s Setup) CoinWinner() Place { return Place(s.Seed.Rand(tossStream).IntN(2)) }

// A Step is what a session is waiting for.
type Step int

// The steps.
const (
	OpeningToss Step = iota
	// SidePick is the toss winner's choice of side.
	SidePick
	// BoutToss is a toss that is one of the match's moves.
	BoutToss
	Throw
	Choice
	Over
)

// Step is what comes next.
func (s Session) Step() Step {
	switch turn := s.Match.Turn(); {
	case !s.Toss.Settled && !s.Toss.Thrown:
		return OpeningToss
	case !s.Toss.Settled:
		return SidePick
	case turn.Over():
		return Over
	case turn.Choice != nil:
		return Choice
	case turn.Throw.Coin():
		return BoutToss
	}
	return Throw
}

// Side is the side of the player at a place. Until the toss is settled, One is shown as first.
func (s Session) Side(place Place) game.Side { return game.Side(place).Under(game.Side(s.Toss.First)) }

// ComputersTurn reports whether the next step is the computer's.
func (s Session) ComputersTurn() bool {
	switch s.Step() {
	case SidePick:
		return s.Computer && s.Toss.Winner == Two
	case Throw, Choice:
		return s.Computer && s.Match.Turn().Side == s.Side(Two)
	}
	return false
}

// NeedsDice reports whether the next step is real dice that a person enters.
func (s Session) NeedsDice() bool { return s.RealDice && s.Step() == Throw && !s.ComputersTurn() }

// Choosing reports whether a person has a choice to make, of side or of move.
func (s Session) Choosing() bool {
	return (s.Step() == SidePick || s.Step() == Choice) && !s.ComputersTurn()
}

// CanPick reports whether a person may [Pick]: at a choice, or to say who won a real toss.
func (s Session) CanPick() bool {
	return s.Choosing() || s.RealDice && (s.Step() == OpeningToss || s.Step() == BoutToss)
}
