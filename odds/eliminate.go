package odds

import (
	"math/big"
	"slices"
)

// A matrix has only its entries that are not zero, by row and then by column.
type matrix [][]entry

type entry struct {
	column int32
	value  *big.Int
}

func (m matrix) transposed() matrix {
	t := make(matrix, len(m))
	for i, row := range m {
		for _, e := range row {
			t[e.column] = append(t[e.column], entry{int32(i), e.value})
		}
	}
	return t
}

// An elimination is Gaussian elimination on a loop's matrix, recorded so that it can be applied to
// any right-hand side. It keeps every row in whole numbers. So when the solution is in whole numbers,
// as the common denominator ensures, every division on the way to it is exact.
//
// A loop that can be left never has a pivot of zero, so no rows are swapped.
type elimination struct {
	// upper is the triangle that is left. Each row starts with its pivot.
	upper matrix
	steps [][]rowStep
	// entries counts the steps and the triangle's entries, and words adds up their sizes.
	entries, words int
}

// A rowStep clears one entry of a row, making it (keep × row + take × upper[from]) / divide.
type rowStep struct {
	from               int32
	keep, take, divide big.Int
}

// updatesPerStep is what recording a step costs, in updates of an entry.
const updatesPerStep = 4

// entryWork is the work of updating one entry of so many words.
func entryWork(words int) int64 {
	const overhead = 6
	return 2 * int64(words+overhead) * int64(words+overhead)
}

// leastWork is about the least that it takes to solve loops with so many edges, in both directions.
func leastWork(edges int) int64 { return int64(edges) * updatesPerStep * entryWork(1) }

// eliminate counts the entries that it will update before it starts, so that it can refuse as soon
// as the rest would be past the budget at the size that the numbers have reached.
func eliminate(m matrix, b *budget) (*elimination, error) {
	left, err := countUpdates(m, b)
	if err != nil {
		return nil, err
	}
	e := &elimination{upper: make(matrix, len(m)), steps: make([][]rowStep, len(m))}
	var r rowReducer
	for i := range m {
		r.load(m[i])
		words := 1
		for int(r.row[0].column) < i {
			e.steps[i] = append(e.steps[i], rowStep{from: r.row[0].column})
			step := &e.steps[i][len(e.steps[i])-1]
			r.clearFirst(step, e.upper[step.from])
			words = max(words, wordsFor(r.row[0].value.BitLen()), wordsFor(r.row[len(r.row)-1].value.BitLen()))
			updates := int64(len(r.row)) + updatesPerStep
			b.work, left = b.work+updates*entryWork(words), left-updates
			if err := b.checkWork(left * entryWork(words)); err != nil {
				return nil, err
			}
		}
		e.upper[i] = slices.Clone(r.row)
		entries := len(e.steps[i]) + len(r.row)
		e.entries, e.words = e.entries+entries, e.words+entries*words
	}
	return e, nil
}

// countUpdates goes through the elimination on the columns alone, with no arithmetic.
func countUpdates(m matrix, b *budget) (updates int64, err error) {
	upper := make([][]int32, len(m))
	var row, merged []int32
	for i := range m {
		row = row[:0]
		for _, e := range m[i] {
			row = append(row, e.column)
		}
		for int(row[0]) < i {
			merged = union(merged[:0], row[1:], upper[row[0]])
			row, merged = merged, row
			updates += int64(len(row)) + updatesPerStep
			if err := b.checkWork(entryWork(1) * updates); err != nil {
				return 0, err
			}
		}
		upper[i] = slices.Clone(row[1:])
	}
	return updates, nil
}

// union appends to z the numbers that are in either of two sorted lists.
func union(z, x, y []int32) []int32 {
	for len(x) > 0 && len(y) > 0 {
		least := min(x[0], y[0])
		if z = append(z, least); x[0] == least {
			x = x[1:]
		}
		if y[0] == least {
			y = y[1:]
		}
	}
	return append(append(z, x...), y...)
}

// determinant is the matrix's: the product of the pivots, with the steps' scaling undone.
func (e *elimination) determinant(b *budget) (*big.Int, error) {
	determinant := big.NewInt(1)
	var over, under big.Int
	for i, steps := range e.steps {
		over.Set(e.upper[i][0].value)
		under.SetInt64(1)
		for s := range steps {
			over.Mul(&over, &steps[s].divide)
			under.Mul(&under, &steps[s].keep)
		}
		determinant.Quo(determinant.Mul(determinant, &over), &under)
		if err := b.spendWork(4 * int64(wordsFor(determinant.BitLen())) * int64(wordsFor(over.BitLen()))); err != nil {
			return nil, err
		}
	}
	return determinant, nil
}

// solve replaces b with the x for which the matrix times x is b. That x must be in whole numbers.
func (e *elimination) solve(b []big.Int, scratch *big.Int) {
	for i, steps := range e.steps {
		for s := range steps {
			step := &steps[s]
			multiply(&b[i], &step.keep, scratch)
			b[i].Add(&b[i], scratch.Mul(&b[step.from], &step.take))
			divideExactly(&b[i], &step.divide, scratch)
		}
	}
	for i, row := range slices.Backward(e.upper) {
		for _, other := range row[1:] {
			b[i].Sub(&b[i], scratch.Mul(&b[other.column], other.value))
		}
		divideExactly(&b[i], row[0].value, scratch)
	}
}

func (e *elimination) bytes() int {
	const bytesPerEntry, bytesPerWord = 160, 16
	return e.entries*bytesPerEntry + e.words*bytesPerWord
}

// multiply and divideExactly change z in place. Going through scratch spares big.Int an allocation.
func multiply(z, by, scratch *big.Int) {
	if !isOne(by) {
		z.Set(scratch.Mul(z, by))
	}
}

func divideExactly(z, by, scratch *big.Int) {
	if !isOne(by) {
		z.QuoRem(z, by, scratch)
	}
}
