package game

import "slices"

// Roll is the name of a game's main throw: the one that its length is counted in.
const Roll = "roll"

// A Throw is a list of equally likely ways for some dice to fall. A move that can come up in several
// ways, as on a loaded die, is listed once for each. A Throw never changes; make it once, with the rules.
type Throw struct {
	name    string
	dice    [][]int // each die's faces; nil for a coin
	highest int
	regular bool
	moves   []Move // by way
	rows    []Row
	rowOf   []int // by way
}

// A Row of a throw's chart is the moves that the rules treat alike, each listed once for every way
// that it can come up. So the row's chance is len(Moves) out of the throw's.
type Row struct {
	Call  Call
	Moves []Move
}

// groupEqualMoves gives a throw with no chart a row for each different move.
func (t *Throw) groupEqualMoves() {
	t.rows, t.rowOf = make([]Row, 0, len(t.moves)), make([]int, len(t.moves))
	for way, m := range t.moves {
		if !t.regular && t.Way(m) < way {
			t.rowOf[way] = t.rowOf[t.Way(m)]
			continue
		}
		t.rowOf[way] = len(t.rows)
		t.rows = append(t.rows, Row{Moves: t.moves[way : way+1 : way+1]})
	}
	if len(t.rows) < len(t.moves) {
		t.fillRows()
	}
}

// fillRows lists each row's moves, from rowOf.
func (t *Throw) fillRows() {
	sizes, moves := make([]int, len(t.rows)), make([]Move, len(t.moves))
	for _, row := range t.rowOf {
		sizes[row]++
	}
	for row, size := range sizes {
		t.rows[row].Moves, moves = moves[:0:size], moves[size:]
	}
	for way, row := range t.rowOf {
		t.rows[row].Moves = append(t.rows[row].Moves, t.moves[way])
	}
}

// Chart is the same throw with its moves grouped by their call. The rules promise that only the
// call matters, which lets the solver try one move of each row instead of all.
func (t *Throw) Chart(call func(Move) Call) *Throw {
	return t.ChartBy(func(m Move) (Call, int) { return call(m), 0 })
}

// ChartBy is [Throw.Chart] for rules in which more than the call matters, such as a hit that scores
// its total. Moves share a row only if their keys are equal too, so several rows may have one call.
func (t *Throw) ChartBy(classify func(Move) (call Call, key int)) *Throw {
	type class struct {
		call Call
		key  int
	}
	charted := *t
	charted.rows, charted.rowOf = nil, make([]int, len(t.moves))
	rows := map[class]int{}
	for way, m := range t.moves {
		var c class
		c.call, c.key = classify(m)
		row, ok := rows[c]
		if !ok {
			row = len(charted.rows)
			rows[c], charted.rows = row, append(charted.rows, Row{Call: c.call})
		}
		charted.rowOf[way] = row
	}
	charted.fillRows()
	return &charted
}

// Name tells this kind of throw from the game's others.
func (t *Throw) Name() string { return t.name }

// Dice is how many dice are thrown. A coin counts as one.
func (t *Throw) Dice() int { return max(1, len(t.dice)) }

// Faces is how many faces each die has, if the dice are [Throw.Regular], and 2 for a coin.
// For other dice it is the highest number on any of them; [Throw.Die] has their faces.
func (t *Throw) Faces() int { return t.highest }

// Regular reports whether the dice are ordinary ones of one size: each has the faces 1 to
// [Throw.Faces], once each and in order. A coin is not regular.
func (t *Throw) Regular() bool { return t.regular }

// Die lists the faces of die i, counted from 0 on the left, with any repeats. It is nil for a coin,
// and for a die that the throw does not have. Do not change it.
func (t *Throw) Die(i int) []int {
	if i < 0 || i >= len(t.dice) {
		return nil
	}
	return t.dice[i]
}

// Coin reports whether the throw's moves are words.
func (t *Throw) Coin() bool { return t.dice == nil }

// Moves lists every way to fall, with the right die turning fastest. Do not change it.
func (t *Throw) Moves() []Move { return t.moves }

// Example is a move that shows a player how to write this throw: 3-5 for two ordinary dice.
func (t *Throw) Example() Move { return t.moves[len(t.moves)*4/9] }

// Rows is the chart; without one, each different move is a row with no call. Do not change it.
func (t *Throw) Rows() []Row { return t.rows }

// RowOf is the index in Rows of the move at this index in Moves.
func (t *Throw) RowOf(way int) int { return t.rowOf[way] }

// Call looks up a move on the chart. It panics if the dice cannot show the move.
func (t *Throw) Call(m Move) Call {
	way := t.Way(m)
	if way < 0 {
		panic("game: the dice cannot show this move")
	}
	return t.rows[t.rowOf[way]].Call
}

// Way is the first index of a move in Moves, or -1 if the dice cannot show it.
func (t *Throw) Way(m Move) int {
	// Most rules look up one or two ordinary dice at every step.
	left, right, faces := m.faces&0xff-1, m.faces>>8-1, uint64(t.highest)
	if t.regular && len(t.dice) == 2 && left < faces && right < faces {
		return int(left*faces + right)
	}
	if t.regular && len(t.dice) == 1 && m.faces-1 < faces {
		return int(left)
	}
	return t.searchWay(m)
}

func (t *Throw) searchWay(m Move) int {
	if t.Coin() {
		return slices.Index(t.moves, m)
	}
	way, rest := 0, m.faces
	for d := range t.dice {
		i, faces := int(uint8(rest))-1, t.highest
		if !t.regular {
			i, faces = slices.Index(t.dice[d], i+1), len(t.dice[d])
		}
		if i < 0 || i >= faces {
			return -1
		}
		way, rest = way*faces+i, rest>>8
	}
	if rest != 0 {
		return -1
	}
	return way
}
