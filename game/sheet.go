package game

import "slices"

// The columns that make up the score. Rules may mark any others too.
const (
	// Score counts at once.
	Score = "score"
	// Pending counts once its row is ruled off, so a row that is cut short is not scored.
	Pending = "pending"
)

// A Sheet adds up a match's marks, in rows. It knows no rule, and never changes.
type Sheet struct {
	closed *closedRow // the latest
	open   sums
}

// sums has one mark for each side and column, with the sum of the amounts.
type sums []mark

// A closedRow is a link in a list that all later sheets share, so a match's memory grows only with
// its length.
type closedRow struct {
	// count is the number of rows up to this one, and totals adds them all up.
	count       int
	own, totals sums
	// skip leads further back than previous, so that any row is a few steps away: the list is Myers's
	// random-access stack.
	previous, skip *closedRow
}

// Closed is the number of rows ruled off, which is also the index of the open row.
func (s Sheet) Closed() int {
	if s.closed == nil {
		return 0
	}
	return s.closed.count
}

// Row is each side's sum in one column of a row, counted from 0. A row that the sheet lacks is empty.
func (s Sheet) Row(row int, column string) [2]int {
	switch {
	case row == s.Closed():
		return s.open.in(column)
	case row < 0 || row > s.Closed():
		return [2]int{}
	}
	r := s.closed
	for r.count > row+1 {
		if r.skip.count > row {
			r = r.skip
		} else {
			r = r.previous
		}
	}
	return r.own.in(column)
}

// Total is each side's sum in one column of all rows.
func (s Sheet) Total(column string) [2]int {
	return plus(s.closedTotals().in(column), s.open.in(column))
}

// Score is the score so far.
func (s Sheet) Score() [2]int { return plus(s.Total(Score), s.closedTotals().in(Pending)) }

func (s Sheet) closedTotals() sums {
	if s.closed == nil {
		return nil
	}
	return s.closed.totals
}

func plus(a, b [2]int) [2]int { return [2]int{a[First] + b[First], a[Second] + b[Second]} }

// with is the sheet after more marks.
func (s Sheet) with(marks []mark) Sheet {
	if len(marks) > 0 {
		s.open = slices.Clone(s.open)
	}
	for _, m := range marks {
		if m.column == "" {
			s = s.ruledOff()
			continue
		}
		if m.deduct {
			m.amount = -max(0, min(m.amount, s.Total(m.column)[m.side]))
		}
		s.open = s.open.add(m)
	}
	return s
}

func (s Sheet) ruledOff() Sheet {
	last := s.closed
	r := &closedRow{count: s.Closed() + 1, own: s.open, totals: slices.Clone(s.closedTotals()), previous: last, skip: last}
	for _, m := range s.open {
		r.totals = r.totals.add(m)
	}
	switch {
	case last == nil:
		r.skip = r
	case last.count-last.skip.count == last.skip.count-last.skip.skip.count:
		r.skip = last.skip.skip
	}
	return Sheet{closed: r}
}

func (s sums) in(column string) (sum [2]int) {
	for _, m := range s {
		if m.column == column {
			sum[m.side] = m.amount
		}
	}
	return sum
}

// add changes s in place, as append may.
func (s sums) add(m mark) sums {
	i := slices.IndexFunc(s, func(sum mark) bool { return sum.side == m.side && sum.column == m.column })
	if i < 0 {
		return append(s, m)
	}
	s[i].amount += m.amount
	return s
}
