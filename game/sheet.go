package game

// The columns that make up the score. Rules may mark any others too.
const (
	// Score counts at once.
	Score = "score"
	// Pending counts once its row is ruled off, so a row that is cut short is not scored.
	Pending = "pending"
)

// A Sheet adds up a match's marks, in rows. It knows no rule.
type Sheet struct {
	closed int
	marks  [][]mark // by row
}

// Closed is the number of rows ruled off, which is also the index of the open row.
func (s Sheet) Closed() int { return s.closed }

// Row is each side's sum in one column of a row, counted from 0.
func (s Sheet) Row(row int, column string) [2]int {
	var sum [2]int
	if row < len(s.marks) {
		for _, m := range s.marks[row] {
			if m.column == column {
				sum[m.side] += m.amount
			}
		}
	}
	return sum
}

// Total is each side's sum in one column of all rows.
func (s Sheet) Total(column string) [2]int { return s.sum(len(s.marks), column) }

// Score is the score so far.
func (s Sheet) Score() [2]int {
	now, ruled := s.Total(Score), s.sum(s.closed, Pending)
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

func (s *Sheet) add(m mark) {
	if m.column == "" {
		s.closed++
		return
	}
	for len(s.marks) <= s.closed {
		s.marks = append(s.marks, nil)
	}
	s.marks[s.closed] = append(s.marks[s.closed], m)
}
