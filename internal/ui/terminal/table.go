// Package terminal plays a match in a terminal: on the full screen, line by line, or unattended.
package terminal

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A Setup is what the players agree before they sit down.
type Setup struct {
	Rules *sport.Rules
	// Players are in the order named. The toss decides which of them is first.
	Players sport.Players
	Seed    game.Seed
	// Computer makes the computer play for the second of Players.
	Computer bool
	// RealDice has people throw their own dice and type them in.
	RealDice bool
	// NoChances starts with the chances hidden.
	NoChances bool
}

// The seed's streams for what is not a move.
const (
	tossStream    = -1
	rematchStream = -2
)

// computerPlace is the computer's place among the players as named.
const computerPlace = 1

// A step is what the table is waiting for.
type step int

const (
	stepToss step = iota // the opening toss, which is not a move
	stepPick             // its winner's choice of side
	stepCoin             // a toss that is a move
	stepThrow
	stepChoice
	stepOver
)

// A Table is two players and their matches. It is all that the ways to play have in common.
type Table struct {
	setup Setup
	about style.About
	// best and bestSide are how the computer chooses.
	best     func(game.Position) game.Move
	bestSide game.Side

	moment
	// past has the moment before each thing that a person did, so undo skips the computer's replies.
	past []moment
	// wins counts earlier matches by the winner's place, with draws last.
	wins [3]int
}

// A moment is all that can be taken back.
type moment struct {
	match          game.Match
	tossed, seated bool
	// tossWinner and first are places among the players as named.
	tossWinner, first int
}

// NewTable seats the players. It fails if the computer is to play and cannot play perfectly.
func NewTable(ctx context.Context, setup Setup) (*Table, error) {
	t := &Table{setup: setup, about: setup.Rules.About()}
	t.setup.Players = setup.named()
	t.begin()
	if !setup.Computer {
		return t, nil
	}
	return t, t.study(ctx)
}

// named names the players. The sport's own names will not do: they go with a side, and the sides
// change with each toss.
func (s Setup) named() sport.Players {
	players := s.Players
	if s.Computer && players[computerPlace].Name == "" {
		players[computerPlace].Name = "Computer"
	}
	for place := range players {
		if players[place].Name == "" && s.Rules.TeamSize() == 1 {
			players[place].Name = "Player " + strconv.Itoa(place+1)
		}
	}
	return s.Rules.Named(players)
}

// study works out the computer's play. Where there are choices, the second side may be the better.
func (t *Table) study(ctx context.Context) (err error) {
	if t.best, err = t.setup.Rules.BestPlay(ctx); t.best == nil {
		return err
	}
	chances, err := t.setup.Rules.Chances(ctx, t.match)
	if err == nil && chances[game.Second].Cmp(chances[game.First]) > 0 {
		t.bestSide = game.Second
	}
	return err
}

func (t *Table) begin() {
	t.moment = moment{match: game.NewMatch(t.setup.Rules.Game), seated: t.setup.Rules.HasBouts()}
	t.past = nil
}

func (t *Table) rematch() {
	t.wins = t.tally()
	t.setup.Seed = game.Seed(t.setup.Seed.Rand(rematchStream).Uint64())
	t.begin()
}

// Match is the match as it stands.
func (t *Table) Match() game.Match { return t.match }

// Names are those of first and second.
func (t *Table) Names() [2]string {
	players := t.players()
	return [2]string{players[game.First].Name, players[game.Second].Name}
}

func (t *Table) players() sport.Players {
	if t.first == 1 {
		return t.setup.Players.Swapped()
	}
	return t.setup.Players
}

// side is the side of the player at a place.
func (t *Table) side(place int) game.Side { return game.Side(place).Under(game.Side(t.first)) }

func (t *Table) step() step {
	turn := t.match.Turn()
	switch {
	case !t.seated && !t.tossed:
		return stepToss
	case !t.seated:
		return stepPick
	case turn.Over():
		return stepOver
	case turn.Choice != nil:
		return stepChoice
	case turn.Throw.Coin():
		return stepCoin
	}
	return stepThrow
}

func (t *Table) computersTurn() bool {
	switch t.step() {
	case stepPick:
		return t.setup.Computer && t.tossWinner == computerPlace
	case stepThrow, stepChoice:
		return t.setup.Computer && t.match.Turn().Side == t.side(computerPlace)
	}
	return false
}

// needsFaces reports whether the next move is dice that a person types in.
func (t *Table) needsFaces() bool {
	return t.setup.RealDice && t.step() == stepThrow && !t.computersTurn()
}

// needsAnswer reports whether a person may pick one of the prompt's options.
func (t *Table) needsAnswer() bool {
	switch t.step() {
	case stepToss, stepCoin:
		return t.setup.RealDice
	case stepPick, stepChoice:
		return !t.computersTurn()
	}
	return false
}

// choosing reports whether a person has a choice that is not a matter of luck.
func (t *Table) choosing() bool {
	return t.needsAnswer() && (t.step() == stepPick || t.step() == stepChoice)
}

// advance takes the next step with nothing typed: the seed's coin or dice, the computer's choice,
// or a person's default.
func (t *Table) advance() {
	switch step := t.step(); {
	case step == stepToss:
		t.answer(t.setup.Seed.Rand(tossStream).IntN(2))
	case step == stepPick && t.computersTurn():
		t.answer(int(t.bestSide))
	case step == stepChoice && t.computersTurn():
		t.answer(slices.Index(t.match.Turn().Choice, t.best(t.match.Position())))
	case step == stepPick || step == stepChoice:
		t.answer(0)
	case step != stepOver:
		t.remember()
		t.match = t.match.Throw(t.setup.Seed)
	}
}

// answer takes one of the prompt's options.
func (t *Table) answer(option int) {
	t.remember()
	switch turn := t.match.Turn(); t.step() {
	case stepToss:
		t.tossed, t.tossWinner = true, option
		if t.about.TossChoice == "" {
			t.seat(game.First)
		}
	case stepPick:
		t.seat(game.Side(option))
	case stepCoin:
		t.match, _ = t.match.Play(turn.Throw.Moves()[option]) // the turn offered it
	case stepChoice:
		t.match, _ = t.match.Play(turn.Choice[option]) // the turn offered it
	}
}

// seat gives the toss winner a side.
func (t *Table) seat(side game.Side) {
	t.seated, t.first = true, t.tossWinner
	if side == game.Second {
		t.first = 1 - t.tossWinner
	}
}

// enter plays dice that a person threw.
func (t *Table) enter(faces []int) error {
	throw := t.match.Turn().Throw
	outside := func(face int) bool { return face < 1 || face > throw.Faces() }
	if len(faces) != throw.Dice() || slices.ContainsFunc(faces, outside) {
		return fmt.Errorf("type %s", wanted(throw))
	}
	next, err := t.match.Play(game.Faces(faces...))
	if err == nil {
		t.remember()
		t.match = next
	}
	return err
}

// keepForDice takes a choice's default if a typed throw follows it, so that players who keep can
// just go on to the next dice.
func (t *Table) keepForDice() {
	if !t.setup.RealDice || t.step() != stepChoice || t.computersTurn() {
		return
	}
	if t.answer(0); !t.needsFaces() {
		t.undo()
	}
}

func (t *Table) remember() {
	if t.setup.RealDice && !t.computersTurn() {
		t.past = append(t.past, t.moment)
	}
}

// undo takes back the last thing that a person did. The app's own dice stand.
func (t *Table) undo() bool {
	if len(t.past) == 0 {
		return false
	}
	last := len(t.past) - 1
	t.moment, t.past = t.past[last], t.past[:last]
	return true
}

// tally is wins with the match on the table, if that is over.
func (t *Table) tally() [3]int {
	wins := t.wins
	if t.step() == stepOver {
		wins[t.match.Turn().Result.Winner.Under(game.Side(t.first))]++
	}
	return wins
}
