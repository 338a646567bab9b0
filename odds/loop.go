package odds

import (
	"math/big"
	"slices"
)

// A loop is states that can all reach each other. Their chances depend on one another through the
// matrix A, which has each state's leave on the diagonal, less its weights to the others. A is
// factored once into lower and upper triangles, which serve both a push and a pull.
type loop struct {
	states       []int32
	place        map[int32]int
	lower, upper [][]entry // by row, without the diagonal
	pivots       []*big.Rat
	determinant  *big.Int
}

type entry struct {
	column int
	value  *big.Rat
}

// newLoop takes the states in the order that a depth-first search finished them, which keeps the
// triangles sparse: most states then lead only to earlier ones.
func (j *job) newLoop(g *graph, states []int32) (*loop, error) {
	l := &loop{states: states, place: make(map[int32]int, len(states))}
	for i, n := range states {
		if g.kind(n).turn.Choice != nil {
			return nil, ErrChoiceOnLoop
		}
		l.place[n] = i
	}
	determinant := big.NewRat(1, 1)
	row := make([]*big.Rat, len(states))
	for i, n := range states {
		clear(row)
		k := g.kind(n)
		row[i] = new(big.Rat).SetInt(&k.leave)
		for e, to := range g.edges(n) {
			if column, inside := l.place[to]; inside {
				row[column] = new(big.Rat).SetInt(&k.weights[e])
				row[column].Neg(row[column])
			}
		}
		operations := l.eliminate(i, row)
		if row[i].Sign() == 0 {
			return nil, ErrEndless
		}
		determinant.Mul(determinant, row[i])
		size := words(determinant.Num().BitLen())
		if err := j.spendLoopWork(operations+len(states)/64, size, size); err != nil {
			return nil, err
		}
	}
	l.determinant = determinant.Num()
	return l, nil
}

// eliminate adds row i of A to the triangles, and returns how many operations that took.
func (l *loop) eliminate(i int, row []*big.Rat) (operations int) {
	var lower, upper []entry
	for column, value := range row { // the loop sees entries that it fills in further on
		switch {
		case value == nil || column == i:
		case column > i:
			upper = append(upper, entry{column, value})
		default:
			value.Quo(value, l.pivots[column])
			lower = append(lower, entry{column, value})
			for _, e := range l.upper[column] {
				if row[e.column] == nil {
					row[e.column] = new(big.Rat)
				}
				subtractProduct(row[e.column], value, e.value)
			}
			operations += 1 + len(l.upper[column])
		}
	}
	l.lower, l.upper, l.pivots = append(l.lower, lower), append(l.upper, upper), append(l.pivots, row[i])
	return operations
}

func (l *loop) entries() int {
	n := len(l.states)
	for i := range l.states {
		n += len(l.lower[i]) + len(l.upper[i])
	}
	return n
}

// pull solves A·x = b in place: from what each state gains by leaving, to what it is worth.
func (l *loop) pull(b []big.Rat) {
	for i := range b {
		for _, e := range l.lower[i] {
			subtractProduct(&b[i], e.value, &b[e.column])
		}
	}
	for i, upper := range slices.Backward(l.upper) {
		for _, e := range upper {
			subtractProduct(&b[i], e.value, &b[e.column])
		}
		b[i].Quo(&b[i], l.pivots[i])
	}
}

// push solves x·A = b in place: from the chance that enters at each state, to its share.
func (l *loop) push(b []big.Rat) {
	for i := range b {
		b[i].Quo(&b[i], l.pivots[i])
		for _, e := range l.upper[i] {
			subtractProduct(&b[e.column], e.value, &b[i])
		}
	}
	for i, lower := range slices.Backward(l.lower) {
		for _, e := range lower {
			subtractProduct(&b[e.column], e.value, &b[i])
		}
	}
}

func subtractProduct(z, x, y *big.Rat) {
	var product big.Rat
	z.Sub(z, product.Mul(x, y))
}
