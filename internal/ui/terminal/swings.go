package terminal

import (
	"math"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
)

// leastSwings is the height below which the swings of the match are not worth a panel.
const leastSwings = 7

// recordLead notes who was ahead. Moves made while the solver was busy take the lead before them.
func (s *screen) recordLead(f forecast) {
	n := f.match.Len()
	if f.err != nil || s.Match.Rewind(n) != f.match {
		return
	}
	lead := 0.0
	if len(s.leads) > 0 {
		lead = s.leads[len(s.leads)-1]
	}
	for len(s.leads) <= n {
		s.leads = append(s.leads, lead)
	}
	s.leads[n] = figure.Float(f.chances[game.First]) - figure.Float(f.chances[game.Second])
}

// swingsPanel draws the lead after each move: upwards for the first side, downwards for the second.
func (s *screen) swingsPanel(width, height int) block {
	level := s.Lang.Sprintf("level")
	labelWidth := max(9, widthOf(level)+1)
	rows, room := (height-frameHeight-1)/2, width-frameWidth-labelWidth
	columns := min(len(s.leads), room)
	plot := func(side game.Side, row int) string {
		var line string
		for x := range columns {
			lead := s.leads[(x+1)*len(s.leads)/columns-1]
			line += swingCell(side, lead*float64(rows), row)
		}
		label := ""
		if row == rows-1 {
			label = shorten(s.shown.Names[side], labelWidth-1)
		}
		return s.colour(side).Render(flushLeft(label, labelWidth) + line)
	}
	var lines block
	for row := range rows {
		lines = append(lines, plot(game.First, rows-1-row))
	}
	lines = append(lines, faint.Render(flushLeft(level, labelWidth)+repeat("─", room)))
	for row := range rows {
		lines = append(lines, plot(game.Second, row))
	}
	return lines.framed(s.Lang.Sprintf("Swings of the chances"), "", width, height)
}

// swingCell is the part of a bar, so many rows long, that falls in a row counted from the level line.
func swingCell(side game.Side, length float64, row int) string {
	cells := [...]string{" ", "▄", "█"}
	if side == game.Second {
		length, cells[1] = -length, "▀"
	}
	halves := int(math.Round(2 * (length - float64(row))))
	return cells[min(max(halves, 0), 2)]
}
