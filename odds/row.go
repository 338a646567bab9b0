package odds

import "math/big"

// A rowReducer clears the entries of one row of a loop's matrix, from the left.
type rowReducer struct {
	row, merged     []entry
	common, scratch big.Int
}

// load starts on a copy of a row.
func (r *rowReducer) load(row []entry) {
	r.row = r.row[:0]
	for _, e := range row {
		r.row = append(r.row, entry{e.column, new(big.Int).Set(e.value)})
	}
}

// clearFirst removes the row's first entry with the row that has its pivot in that column, and
// records how in step. Off the diagonal every entry is negative, so none ever cancels out.
func (r *rowReducer) clearFirst(step *rowStep, pivotRow []entry) {
	step.keep.Set(pivotRow[0].value)
	step.take.Neg(r.row[0].value)
	gcd(r.common.Set(&step.keep), &step.take)
	divideExactly(&step.keep, &r.common, &r.scratch)
	divideExactly(&step.take, &r.common, &r.scratch)

	own, merged := r.row[1:], r.merged[:0]
	for _, e := range own {
		multiply(e.value, &step.keep, &r.scratch)
	}
	for _, e := range pivotRow[1:] {
		for ; len(own) > 0 && own[0].column < e.column; own = own[1:] {
			merged = append(merged, own[0])
		}
		if len(own) > 0 && own[0].column == e.column {
			own[0].value.Add(own[0].value, r.scratch.Mul(e.value, &step.take))
		} else {
			merged = append(merged, entry{e.column, new(big.Int).Mul(e.value, &step.take)})
		}
	}
	merged = append(merged, own...)
	r.row, r.merged = merged, r.row
	r.reduce(&step.divide)
}

// reduce divides the row by the greatest common divisor of its entries, and sets by to that.
func (r *rowReducer) reduce(by *big.Int) {
	for _, e := range r.row {
		if isOne(gcd(by, r.scratch.Abs(e.value))) {
			return
		}
	}
	for _, e := range r.row {
		divideExactly(e.value, by, &r.scratch)
	}
}
