package game

import (
	"slices"
	"strings"
)

// A Match is a game and the moves made so far. It is an immutable value: playing a move gives a
// new match that shares the old one's history.
//
// Make one with [NewMatch]. The zero Match has no game: Play and Result return [ErrNoGame], and
// Position, Turn, Over, Throw and Bouts panic with it.
type Match struct {
	game *Game
	last *entry
}

// A Play is one move as it was made.
type Play struct {
	// Turn is the throw or choice that the move answered.
	Turn  Turn
	Move  Move
	Calls []Call
}

// An entry is a link in the history of a match: a move, and how things stood after it.
type entry struct {
	Play
	sheet  Sheet
	after  Position
	before *entry
	number int
}

// NewMatch is a match with no moves yet.
func NewMatch(g *Game) Match { return Match{game: g} }

// Game is the game that is being played.
func (m Match) Game() *Game { return m.game }

// Position is where the moves have led.
func (m Match) Position() Position {
	if m.last != nil {
		return m.last.after
	}
	if !m.game.valid() {
		panic(ErrNoGame)
	}
	return m.game.start
}

// Turn is the next throw or choice, or the result.
func (m Match) Turn() Turn { return m.Position().Turn() }

// Over reports whether the match has ended.
func (m Match) Over() bool { return m.Turn().Over() }

// Result is how the match ended, or [ErrUnfinished]. With an error, the winner is [Nobody].
func (m Match) Result() (Result, error) {
	if !m.game.valid() {
		return Result{Winner: Nobody}, ErrNoGame
	}
	if t := m.Turn(); t.Over() {
		return t.Result, nil
	}
	return Result{Winner: Nobody}, ErrUnfinished
}

// Len is the number of moves made.
func (m Match) Len() int {
	if m.last == nil {
		return 0
	}
	return m.last.number
}

// Play makes a move. If the turn does not allow it, the error is a [*MoveError].
func (m Match) Play(move Move) (Match, error) {
	if !m.game.valid() {
		return m, ErrNoGame
	}
	t := m.Turn()
	if !t.allows(move) {
		return m, &MoveError{t}
	}
	return m.play(t, move), nil
}

func (m Match) play(t Turn, move Move) Match {
	var ref Referee
	after := m.Position().Step(move, &ref)
	m.last = &entry{Play{t, move, ref.calls}, m.Sheet().with(ref.marks), after, m.last, m.Len() + 1}
	return m
}

// Throw throws the seed's dice. It does nothing unless the turn is a throw.
func (m Match) Throw(seed Seed) Match {
	t := m.Turn()
	if t.Throw == nil {
		return m
	}
	return m.play(t, seed.Throw(t.Throw, m.Len()))
}

// Rewind is the match as it stood after its first n moves.
func (m Match) Rewind(n int) Match {
	for m.last != nil && m.last.number > n {
		m.last = m.last.before
	}
	return m
}

// Last is the latest move, if there is one.
func (m Match) Last() (Play, bool) {
	if m.last == nil {
		return Play{}, false
	}
	return m.last.Play, true
}

// Log lists the moves in the order that they were made.
func (m Match) Log() []Play {
	log := make([]Play, m.Len())
	for i, e := range m.entries() {
		log[i] = e.Play
	}
	return log
}

func (m Match) entries() []*entry {
	entries := make([]*entry, m.Len())
	for e := m.last; e != nil; e = e.before {
		entries[e.number-1] = e
	}
	return entries
}

// Rolls counts the throws named [Roll].
func (m Match) Rolls() int {
	rolls := 0
	for e := m.last; e != nil; e = e.before {
		if e.Turn.Throw != nil && e.Turn.Throw.name == Roll {
			rolls++
		}
	}
	return rolls
}

// Called reports whether a call has been made.
func (m Match) Called(name string) bool {
	for e := m.last; e != nil; e = e.before {
		if slices.ContainsFunc(e.Calls, func(c Call) bool { return c.Name == name }) {
			return true
		}
	}
	return false
}

// Sheet is the match's score sheet. Each bout of a team match has its own.
func (m Match) Sheet() Sheet {
	switch {
	case m.last != nil:
		return m.last.sheet
	case m.game != nil:
		return m.game.sheet
	}
	return Sheet{}
}

// Score is the score on the sheet.
func (m Match) Score() [2]int { return m.Sheet().Score() }

// String writes the moves as [Replay] reads them.
func (m Match) String() string {
	moves := make([]string, m.Len())
	for i, e := range m.entries() {
		moves[i] = e.Move.String()
	}
	return strings.Join(moves, " ")
}

// A Bout is one match within a team match. Its own First is the team that opens it.
type Bout struct {
	Match
	Opener Side
}

// Bouts lists the bouts that have begun.
func (m Match) Bouts() []Bout {
	var bouts []Bout
	live := false
	open := func(p Position) {
		if t, _ := p.Part(); t.Bout && !live {
			bouts, live = append(bouts, Bout{NewMatch(t.Part), t.Side}), true
		}
	}
	open(m.Rewind(0).Position())
	for _, e := range m.entries() {
		if live {
			b := &bouts[len(bouts)-1]
			b.Match = b.play(b.Turn(), e.Move)
			live = !b.Over()
		}
		open(e.after)
	}
	return bouts
}
