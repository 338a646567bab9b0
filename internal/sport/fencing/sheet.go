package fencing

import (
	"fmt"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func (v voice) Sheet(s style.Scene) style.Sheet {
	p, marks := v.P, s.Sheet()
	sheet := style.Sheet{
		Columns: style.SideBySide(),
		Rows:    []style.SheetRow{style.Pair(p.Sprintf("Touches"), style.Tally, marks.Score(), v.o.Target())},
		Total:   style.Pair(p.Sense("of a column", "Total"), style.Number, marks.Score(), 0),
		Clock:   style.Clock{Label: p.Sprintf("Rolls"), Used: min(s.Rolls(), v.o.TimeLimit), Of: v.o.TimeLimit},
	}
	if !v.o.Team {
		return sheet
	}
	sheet.Corner, sheet.Rows = p.Sprintf("Leg"), nil
	for i := range fencing.Legs() {
		leg, target := i+1, v.legTarget(i)
		row := style.Pair(p.Sprintf("%d: to %d", leg, target), style.Tally, marks.Row(i, game.Score), 2*v.legTarget(0))
		row.Current = i == marks.Closed() && !s.Over()
		row.Cells[0].Blank, row.Cells[1].Blank = i > marks.Closed(), i > marks.Closed()
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet
}

func (v voice) Quiz(s style.Scene) []style.Question {
	roll, ok := s.LastRoll()
	if !ok {
		return nil
	}
	high, low := max(roll.Die(0), roll.Die(1)), min(roll.Die(0), roll.Die(1))
	return []style.Question{{
		Ask:    v.P.Sprintf("Find the difference: %d − %d", high, low),
		Answer: high - low, Working: fmt.Sprintf("%d − %d = %d", high, low, high-low),
	}}
}
