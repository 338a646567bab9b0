package game

import "slices"

// A Call is something that the referee announces, and the side that it is about.
type Call struct {
	Name string
	Side Side
}

// A Referee takes down what one step calls and marks on the sheet. A nil Referee ignores it all.
type Referee struct {
	calls []Call
	marks []mark
	// callsOnly spares a solver the marks, which no chance depends on.
	callsOnly bool
}

// A mark with no column rules off the sheet's row.
type mark struct {
	side Side
	// deduct takes the amount off, but no more than the column's total.
	deduct bool
	column string
	amount int
}

// Call announces something.
func (r *Referee) Call(name string, side Side) {
	if r != nil {
		r.calls = append(r.calls, Call{name, side})
	}
}

// Mark adds an amount to a side's column, in the sheet's open row.
func (r *Referee) Mark(side Side, column string, amount int) {
	if r != nil && !r.callsOnly {
		r.marks = append(r.marks, mark{side: side, column: column, amount: amount})
	}
}

// Deduct takes an amount off a side's column, in the sheet's open row, but never takes the column's
// total below 0. So rules need not keep a number in their state just to stop it there, and
// [math.MaxInt] clears a column. An amount below 0 takes nothing off.
func (r *Referee) Deduct(side Side, column string, amount int) {
	if r != nil && !r.callsOnly {
		r.marks = append(r.marks, mark{side: side, deduct: true, column: column, amount: amount})
	}
}

// RuleOff closes the sheet's open row, as at the end of a round, and opens the next.
func (r *Referee) RuleOff() { r.Mark(Nobody, "", 0) }

// Calls lists what was called since the last Reset.
func (r *Referee) Calls() []Call { return r.calls }

// Same reports whether two referees took down the same calls and marks.
func (r *Referee) Same(other *Referee) bool {
	return slices.Equal(r.calls, other.calls) && slices.Equal(r.marks, other.marks)
}

// Reset forgets all calls and marks, and keeps their memory for the next step.
func (r *Referee) Reset() { r.calls, r.marks = r.calls[:0], r.marks[:0] }

// relay passes on what was called inside a part, in the sides of the game around it.
func (r *Referee) relay(inner *Referee, part Turn) {
	for _, c := range inner.calls {
		r.Call(c.Name, c.Side.Under(part.Side))
	}
	if part.Bout {
		return
	}
	for _, m := range inner.marks {
		m.side = m.side.Under(part.Side)
		r.marks = append(r.marks, m)
	}
}
