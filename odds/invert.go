package odds

import (
	"math/big"
	"slices"
)

// A matrix has only its entries that are not zero, by row.
type matrix [][]entry

type entry struct {
	column int
	value  *big.Rat
}

// triangles is a matrix factored into a lower and an upper triangle.
type triangles struct {
	lower, upper matrix // without the diagonal
	pivots       []*big.Rat
	// entries counts them, and size is the most words that one takes.
	entries, size int
}

// invert gives the inverse of a loop's matrix, row by row. The rows come in the order that a
// depth-first search finished their states, so most lead only to earlier ones and the triangles
// stay sparse.
func (j *job) invert(m matrix) ([]big.Rat, error) {
	n := len(m)
	if err := j.spendLoopWork(n*n, 0); err != nil {
		return nil, err
	}
	var t triangles
	for i := range m {
		operations := t.eliminate(m, i)
		if t.pivots[i].Sign() == 0 {
			return nil, ErrEndless
		}
		if err := j.spendLoopWork(operations, t.size); err != nil {
			return nil, err
		}
	}
	inverse, column := make([]big.Rat, n*n), make([]big.Rat, n)
	for c := range n {
		clear(column)
		column[c].SetInt64(1)
		t.solve(column)
		for row := range column {
			inverse[row*n+c].Set(&column[row])
			t.measure(&column[row])
		}
		if err := j.spendLoopWork(t.entries, t.size); err != nil {
			return nil, err
		}
	}
	return inverse, nil
}

// eliminate adds row i to the triangles, and returns how many operations that took.
func (t *triangles) eliminate(m matrix, i int) (operations int) {
	row := make([]*big.Rat, len(m))
	for _, e := range m[i] {
		row[e.column] = e.value
	}
	var lower, upper []entry
	for column, value := range row { // this also meets the entries that it fills in further on
		switch {
		case value == nil || column == i:
		case column > i:
			upper = append(upper, entry{column, value})
		default:
			lower = append(lower, entry{column, value.Quo(value, t.pivots[column])})
			for _, e := range t.upper[column] {
				if row[e.column] == nil {
					row[e.column] = new(big.Rat)
				}
				subtractProduct(row[e.column], value, e.value)
			}
			operations += 1 + len(t.upper[column])
		}
	}
	t.lower, t.upper, t.pivots = append(t.lower, lower), append(t.upper, upper), append(t.pivots, row[i])
	t.entries += len(lower) + len(upper) + 1
	t.measure(row[i])
	return operations
}

func (t *triangles) measure(x *big.Rat) { t.size = max(t.size, words(x.Denom().BitLen())) }

// solve replaces b with the x for which the matrix times x is b.
func (t *triangles) solve(b []big.Rat) {
	for i, lower := range t.lower {
		for _, e := range lower {
			subtractProduct(&b[i], e.value, &b[e.column])
		}
	}
	for i, upper := range slices.Backward(t.upper) {
		for _, e := range upper {
			subtractProduct(&b[i], e.value, &b[e.column])
		}
		b[i].Quo(&b[i], t.pivots[i])
	}
}

func subtractProduct(z, x, y *big.Rat) {
	if y.Sign() != 0 {
		var product big.Rat
		z.Sub(z, product.Mul(x, y))
	}
}
