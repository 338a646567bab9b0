// Package game is the contract between a dice game's rules and everything that is derived from
// them. Rules are a pure state machine in which chance is an explicit move, so one definition can
// be played ([Match]), solved (package odds) and simulated (package sim).
package game

// Rules define a game over states of type S. The methods must be pure: no randomness, clock or I/O.
// A state should hold only what the future depends on, because the solver visits every one.
type Rules[S comparable] interface {
	// Start is the state before the first move.
	Start() S
	// Turn says what happens next in a state.
	Turn(S) Turn
	// Step makes a move that the state's turn allows, and tells the referee what to call.
	Step(S, Move, *Referee) S
}

// A Series is a game whose turns may be whole parts, as a fight is a series of rounds.
// The solver solves each part once, however often it is played.
type Series[S comparable] interface {
	Rules[S]
	// After carries on from the result of the part that the state's turn named.
	After(S, Result, *Referee) S
}

// An Opening is rules whose sheet does not start empty, as with a head start. It applies to a match
// and to each bout of one; any other part has no sheet of its own.
type Opening interface {
	// Open makes the marks that stand before the first move. Calls are ignored.
	Open(*Referee)
}

// A Side is one of the two players or teams.
type Side int8

// The sides. Nobody is the side of a throw that both players share, and the winner of a draw.
const (
	First Side = iota
	Second
	Nobody
)

// Other is the opponent. Nobody's opponent is Nobody.
func (s Side) Other() Side {
	if s == Nobody {
		return s
	}
	return 1 - s
}

// Under translates a side between a part that opener opens and the game around it.
func (s Side) Under(opener Side) Side {
	if opener == Second {
		return s.Other()
	}
	return s
}

// String is "first", "second" or "nobody".
func (s Side) String() string { return [...]string{"first", "second", "nobody"}[s] }

// Ahead is the side with more, or Nobody when they are level.
func Ahead(first, second int) Side {
	switch {
	case first > second:
		return First
	case second > first:
		return Second
	}
	return Nobody
}

// A Turn is one of four things: a throw, a choice, a part or, with none of those set, the result.
type Turn struct {
	// Side throws or chooses. In a part it is the side that plays as the part's First.
	Side Side
	// Throw is the dice to throw.
	Throw *Throw
	// Choice lists the moves that Side may pick from. The first is the default: best play takes it
	// in a tie, and a written match may leave it out.
	Choice []Move
	// Part is a game to play to its end. The rules must be a [Series].
	Part *Game
	// Bout marks a Part that is a match in its own right, with its own sheet.
	Bout bool
	// Result is how the game ended. It means nothing unless [Turn.Over] is true, because the zero
	// Result reads as a win for [First]. [Match.Result] makes that check.
	Result Result
}

// Over reports whether the turn is the result.
func (t Turn) Over() bool { return t.Throw == nil && t.Choice == nil && t.Part == nil }

// A Result is how a game ended.
type Result struct {
	// Winner is Nobody in a draw.
	Winner Side
	Ending string
	// Score is set only by rules whose states keep the score. [Match.Score] always has it.
	Score [2]int
}

// Under translates a result between a part that opener opens and the game around it.
func (r Result) Under(opener Side) Result {
	if opener == Second {
		r.Winner = r.Winner.Other()
		r.Score[0], r.Score[1] = r.Score[1], r.Score[0]
	}
	return r
}
