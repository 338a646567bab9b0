package game

import (
	"fmt"
	"slices"
)

// Roll is the name of a game's main throw: the one that its length is counted in.
const Roll = "roll"

const maxWays = 1 << 16

// A Throw is a set of equally likely moves. It never changes; make it once, with the rules.
type Throw struct {
	name        string
	dice, faces int
	moves       []Move
	rows        []Row
	rowOf       []int // by index in moves
}

// A Row of a throw's chart is the moves that the rules treat alike.
type Row struct {
	Call  Call
	Moves []Move
}

// NewThrow is a throw of so many dice, each with faces numbered from 1.
// It panics on more than 8 dice, 255 faces or 65,536 ways to fall.
func NewThrow(name string, dice, faces int) *Throw {
	ways := 1
	for i := 0; i < dice && ways <= maxWays; i++ {
		ways *= faces
	}
	if dice < 1 || dice > maxDice || faces < 1 || faces > maxFaces || ways > maxWays {
		panic(fmt.Sprintf("game: cannot throw %d dice of %d faces", dice, faces))
	}
	moves := make([]Move, ways)
	for i := range moves {
		for die, rest := dice-1, i; die >= 0; die, rest = die-1, rest/faces {
			moves[i] = moves[i].with(die, rest%faces+1)
		}
	}
	return uncharted(name, dice, faces, moves)
}

// NewCoin is a throw of one die whose two faces are words.
func NewCoin(name, heads, tails string) *Throw {
	return uncharted(name, 1, 2, []Move{Word(heads), Word(tails)})
}

func uncharted(name string, dice, faces int, moves []Move) *Throw {
	t := &Throw{name, dice, faces, moves, make([]Row, len(moves)), make([]int, len(moves))}
	for i := range moves {
		t.rows[i].Moves = moves[i : i+1]
		t.rowOf[i] = i
	}
	return t
}

// Chart is the same throw with its moves grouped by their call. The rules promise that only the
// call matters, which lets the solver try one move of each row instead of all.
func (t *Throw) Chart(call func(Move) Call) *Throw {
	charted := &Throw{t.name, t.dice, t.faces, t.moves, nil, make([]int, len(t.moves))}
	for i, m := range t.moves {
		c := call(m)
		row := slices.IndexFunc(charted.rows, func(r Row) bool { return r.Call == c })
		if row < 0 {
			row = len(charted.rows)
			charted.rows = append(charted.rows, Row{Call: c})
		}
		charted.rows[row].Moves = append(charted.rows[row].Moves, m)
		charted.rowOf[i] = row
	}
	return charted
}

// Name tells this kind of throw from the game's others.
func (t *Throw) Name() string { return t.name }

// Dice is how many dice are thrown.
func (t *Throw) Dice() int { return t.dice }

// Faces is how many faces each die has.
func (t *Throw) Faces() int { return t.faces }

// Coin reports whether the throw's moves are words.
func (t *Throw) Coin() bool { return t.moves[0].word != "" }

// Moves lists every way to fall, with the right die turning fastest. Do not change it.
func (t *Throw) Moves() []Move { return t.moves }

// Rows is the chart; without one, each move is a row with no call. Do not change it.
func (t *Throw) Rows() []Row { return t.rows }

// RowOf is the index in Rows of the move at this index in Moves.
func (t *Throw) RowOf(way int) int { return t.rowOf[way] }

// Call looks up a move, which must be one of the throw's, on the chart.
func (t *Throw) Call(m Move) Call { return t.rows[t.rowOf[t.index(m)]].Call }

// index is the place of m in t.moves, or -1.
func (t *Throw) index(m Move) int {
	if m.Dice() != t.dice || t.Coin() {
		return slices.Index(t.moves, m)
	}
	i := 0
	for die := range t.dice {
		face := m.Die(die)
		if face > t.faces {
			return -1
		}
		i = i*t.faces + face - 1
	}
	return i
}
