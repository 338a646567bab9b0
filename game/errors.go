package game

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Errors that carry no facts. Test for them with [errors.Is].
var (
	// ErrNoGame means that a game was nil, or that a [Game], [Match] or [Position] was the zero value.
	ErrNoGame = errors.New("there is no game: make one with game.New, and a match with game.NewMatch")
	// ErrUnfinished means that a match has no result yet.
	ErrUnfinished = errors.New("the match is not over, so it has no result")
	// ErrNotAMove means that text is neither dice nor a word.
	ErrNotAMove = errors.New("not a move: write two dice as 3-5, one die as 4, or a word")
)

// A MoveError is a move that the turn does not allow.
type MoveError struct {
	// Turn is what comes next: a throw, a choice or, if the match is over, the result.
	Turn Turn
}

// Error says which moves the turn would take.
func (e *MoveError) Error() string {
	throw := e.Turn.Throw
	switch {
	case e.Turn.Over():
		return "the match is already over; leave out this move and any after it"
	case throw == nil:
		return "a choice comes next: " + joinMoves(e.Turn.Choice)
	case throw.Coin():
		return fmt.Sprintf("the %s comes next: %s", throw.name, joinMoves(throw.moves))
	case throw.Dice() == 1 && throw.regular:
		return fmt.Sprintf("the %s comes next: one die, from 1 to %d", throw.name, throw.highest)
	case throw.Dice() == 1:
		return fmt.Sprintf("the %s comes next: one die, showing %s", throw.name, joinFaces(throw.dice[0]))
	case throw.regular:
		return fmt.Sprintf("a %s comes next: %d dice, each from 1 to %d, written like %s",
			throw.name, throw.Dice(), throw.highest, throw.Example())
	}
	dice := make([]string, len(throw.dice))
	for i, faces := range throw.dice {
		dice[i] = joinFaces(faces)
	}
	return fmt.Sprintf("a %s comes next: %d dice, written like %s, showing %s",
		throw.name, throw.Dice(), throw.Example(), strings.Join(dice, "; then "))
}

func joinMoves(moves []Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, " or ")
}

// joinFaces lists a die's different faces: "1, 2 or 6", or "1 to 8" when there is no gap.
func joinFaces(die []int) string {
	faces := slices.Compact(slices.Sorted(slices.Values(die)))
	last := len(faces) - 1
	if last > 1 && faces[last]-faces[0] == last {
		return fmt.Sprintf("%d to %d", faces[0], faces[last])
	}
	words := make([]string, len(faces))
	for i, face := range faces {
		words[i] = strconv.Itoa(face)
	}
	if last == 0 {
		return words[0]
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}

// A ReplayError is a written move that [Replay] refused.
type ReplayError struct {
	// Place counts the written moves, from 1.
	Place int
	// Text is the move as it was written. It may be long, and hold any characters.
	Text string
	// Err says what was expected there.
	Err *MoveError
}

func (e *ReplayError) Error() string {
	return fmt.Sprintf("move %d (%.24q): %v", e.Place, e.Text, e.Err)
}

// Unwrap returns Err.
func (e *ReplayError) Unwrap() error { return e.Err }

// An OptionError is a value that an option does not take.
type OptionError struct {
	// Option has the name and the range. Whichever of its Number, Points and Chart is set says which
	// kind of value was refused.
	Option Option
	// Value is the refused number or points. For a chart it is the total that has the refused call.
	Value int
	// Call is the call that the points were for, or the one that a chart does not know.
	Call string
}

func (e *OptionError) Error() string {
	o := e.Option
	switch {
	case o.Chart != nil:
		return fmt.Sprintf("%s cannot give %d the call %q: the calls are %s", o.Name, e.Value, e.Call, strings.Join(o.Calls, ", "))
	case o.Points != nil:
		return fmt.Sprintf("%s for %s cannot be %d: it must be %s", o.Name, e.Call, e.Value, o.Range())
	}
	return fmt.Sprintf("%s cannot be %d: it must be %s", o.Name, e.Value, o.Range())
}
