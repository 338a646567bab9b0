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
	closed []sheetRow
	open   sheetRow
}

// A sheetRow has one mark for each side and column, with the sum.
type sheetRow []mark

// Closed is the number of rows ruled off, which is also the index of the open row.
func (s Sheet) Closed() int { return len(s.closed) }

// Row is each side's sum in one column of a row, counted from 0.
func (s Sheet) Row(row int, column string) [2]int {
	var marks sheetRow
	if row < len(s.closed) {
		marks = s.closed[row]
	} else if row == len(s.closed) {
		marks = s.open
	}
	var sum [2]int
	for _, m := range marks {
		if m.column == column {
			sum[m.side] = m.amount
		}
	}
	return sum
}

// Total is each side's sum in one column of all rows.
func (s Sheet) Total(column string) [2]int { return s.sum(len(s.closed)+1, column) }

// Score is the score so far.
func (s Sheet) Score() [2]int {
	now, ruled := s.Total(Score), s.sum(len(s.closed), Pending)
	return [2]int{now[First] + ruled[First], now[Second] + ruled[Second]}
}

func (s Sheet) sum(rows int, column string) [2]int {
	var sum [2]int
	for row := range rows {
		r := s.Row(row, column)
		sum[First] += r[First]
		sum[Second] += r[Second]
	}
	return sum
}

// with is the sheet after more marks. It shares the rows that they leave alone.
func (s Sheet) with(marks []mark) Sheet {
	if len(marks) > 0 {
		s.open = slices.Clone(s.open)
	}
	for _, m := range marks {
		if m.deduct {
			m.amount = -max(0, min(m.amount, s.Total(m.column)[m.side]))
		}
		i := slices.IndexFunc(s.open, func(sum mark) bool { return sum.side == m.side && sum.column == m.column })
		switch {
		case m.column == "":
			s = Sheet{closed: append(slices.Clip(s.closed), s.open)}
		case i < 0:
			s.open = append(s.open, m)
		default:
			s.open[i].amount += m.amount
		}
	}
	return s
}
