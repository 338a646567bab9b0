package terminal

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A card lays a score sheet out in a given width.
type card struct {
	style.Sheet
	p                            *lang.Printer
	colour                       func(game.Side) lipgloss.Style
	width, labelWidth, sideWidth int
	// widths has each column's width, with the space after it.
	widths []int
	// notes are written at the foot, and the cells that have them get a sign.
	notes []string
	// inView tells which rows were drawn, if not all.
	inView string
}

func (s *screen) sheetPanel(width, height int) block {
	c := s.card(width)
	lines := c.draw(height - frameHeight)
	return lines.framed(s.Lang.Sprintf("Score sheet"), c.footnote(), width, height)
}

func (s *screen) card(panelWidth int) *card {
	c := newCard(byTeam(s.shown.Sheet, s.shown.Opener), panelWidth-frameWidth)
	c.p, c.colour = s.Lang, s.colour
	return c
}

// byTeam turns a bout's sheet round if the second team opened it, to agree with the scoreboard.
func byTeam(sheet style.Sheet, opener game.Side) style.Sheet {
	if opener == game.First {
		return sheet
	}
	half := len(sheet.Columns) / 2
	turn := func(row style.SheetRow) style.SheetRow {
		if row.Cells != nil {
			row.Cells = slices.Concat(row.Cells[half:], row.Cells[:half])
		}
		return row
	}
	sheet.Names, sheet.Total = [2]string{sheet.Names[1], sheet.Names[0]}, turn(sheet.Total)
	sheet.Rows = slices.Clone(sheet.Rows)
	for i, row := range sheet.Rows {
		sheet.Rows[i] = turn(row)
	}
	return sheet
}

func newCard(sheet style.Sheet, width int) *card {
	const numberWidth, titledWidth, longestSide = 5, 7, 26
	c := &card{Sheet: sheet, width: width, labelWidth: max(widthOf(sheet.Corner), widthOf(sheet.Total.Label))}
	for _, row := range sheet.Rows {
		c.labelWidth = max(c.labelWidth, widthOf(row.Label))
	}
	c.labelWidth += 3
	c.sideWidth = min((width-c.labelWidth)/2, longestSide)
	// A side's first column has the room that its others leave.
	c.widths = make([]int, len(sheet.Columns))
	for i, column := range sheet.Columns {
		first := slices.IndexFunc(sheet.Columns, func(other style.Column) bool { return other.Side == column.Side })
		if c.widths[i] = c.sideWidth; i != first {
			if c.widths[i] = numberWidth; c.sideWidth >= 2*titledWidth+2 {
				c.widths[i] = titledWidth
			}
			c.widths[first] -= c.widths[i]
		}
	}
	return c
}

// draw fits the card into so many lines, keeping the current row in view.
func (c *card) draw(height int) block {
	head := flushLeft(" "+faint.Render(c.Corner), c.labelWidth)
	for side, name := range c.Names {
		colour := c.colour(game.Side(side)).Bold(true)
		head += flushLeft(colour.Render(shorten(name, max(c.sideWidth-1, 1))), c.sideWidth)
	}
	lines := block{head}
	var foot block
	if c.Total.Cells != nil {
		foot = c.row(c.Total, 1).styled(bold)
	}
	spare := height - len(lines) - len(foot) - len(c.Rows)
	clock := c.clock(min(spare-1, 8))
	spare -= len(clock)
	if titles := c.titles(); spare > 0 && titles != "" {
		lines, spare = append(lines, titles), spare-1
	}
	if spare > 0 && len(clock) > 0 {
		clock, spare = append(block{""}, clock...), spare-1
	}
	from, to := window(len(c.Rows), c.focus(), len(c.Rows)+spare)
	for _, row := range c.Rows[from:to] {
		lines = append(lines, c.row(row, 1+max(spare, 0)/len(c.Rows))...)
	}
	c.inView = rowsInView(c.p, from, to, len(c.Rows))
	return slices.Concat(lines, foot, clock)
}

// focus is the current row, or else the last one written on.
func (c *card) focus() int {
	focus := 0
	for i, row := range c.Rows {
		if row.Current || slices.ContainsFunc(row.Cells, func(cell style.Cell) bool { return !cell.Blank }) {
			focus = i
		}
	}
	return focus
}

func (c *card) titles() string {
	line := spaces(c.labelWidth)
	for i, column := range c.Columns {
		if column.Title == "" || widthOf(column.Title) >= c.widths[i] {
			return ""
		}
		line += flushLeft(c.p.Lower(column.Title), c.widths[i])
	}
	return faint.Render(line)
}

// row draws a row in no more than height lines.
func (c *card) row(row style.SheetRow, height int) block {
	label := marker(row.Current) + row.Label
	if row.Current {
		label = bold.Render(label)
	}
	cells := []block{{flushLeft(label, c.labelWidth)}}
	for i, cell := range row.Cells {
		lines := c.cell(cell, c.widths[i]-1, height)
		if cell.Kind != style.Number {
			lines = lines.styled(c.colour(c.Columns[i].Side))
		}
		cells = append(cells, lines.sized(c.widths[i], len(lines)))
	}
	return beside(0, cells...)
}

// cell writes a count in marks or, where those do not fit, in figures.
func (c *card) cell(cell style.Cell, width, height int) block {
	marks, short := strconv.Itoa(cell.N), strconv.Itoa(cell.N)
	switch {
	case cell.Blank:
		marks = ""
	case cell.Kind == style.Ticks:
		marks, short = boxes("✓", cell.N, cell.Of), "✓ "+c.p.Sprintf("%d of %d", cell.N, cell.Of)
	case cell.Kind == style.Crosses:
		marks, short = boxes("✗", cell.N, cell.Of), "✗ "+c.p.Sprintf("%d of %d", cell.N, cell.Of)
	case cell.Kind == style.Tally && cell.N >= 0:
		marks = strings.TrimSpace(repeat(fiveBars+" ", cell.N/5) + repeat("|", cell.N%5))
		if bundled := fmt.Sprintf("%d×%s %s", cell.N/5, fiveBars, repeat("|", cell.N%5)); widthOf(bundled) <= width {
			short = bundled
		}
	case cell.Kind == style.Number:
		marks = fmt.Sprintf("%2d", cell.N)
	}
	sign := c.sign(cell.Note)
	lines := wrap(marks+sign, width)
	if cell.Kind == style.Ticks || cell.Kind == style.Crosses {
		// An empty box has a space in it, but is no place to break a line.
		const boxWidth = 3
		lines = strings.Split(ansi.Hardwrap(marks, max(width-width%boxWidth, boxWidth), true), "\n")
		lines[len(lines)-1] += sign
	}
	if len(lines) <= height && lines.width() <= max(width, 2) {
		return lines
	}
	return block{short + sign}
}

// fiveBars is four strokes and the one across them.
const fiveBars = "||||/"

func boxes(mark string, n, of int) string { return repeat("["+mark+"]", n) + repeat("[ ]", of-n) }

// sign stands for a note in its cell.
func (c *card) sign(note string) string {
	signs := [...]string{"*", "†", "‡", "§"}
	if note == "" {
		return ""
	}
	if !slices.Contains(c.notes, note) {
		c.notes = append(c.notes, note)
	}
	return signs[min(slices.Index(c.notes, note), len(signs)-1)]
}

func (c *card) footnote() string {
	parts := []string{c.inView}
	for _, note := range c.notes {
		parts = append(parts, c.sign(note)+" "+note)
	}
	return strings.TrimSpace(strings.Join(parts, "  "))
}

// clock is a box to cross off for each roll, or a gauge if those would take more than height lines.
func (c *card) clock(height int) block {
	clock, width := c.Clock, c.width-c.labelWidth
	if clock.Of == 0 {
		return nil
	}
	label := block{flushLeft(" "+clock.Label, c.labelWidth)}
	if lines := wrap(strings.TrimSpace(repeat("× ", clock.Used)+repeat("□ ", clock.Of-clock.Used)), width); len(lines) <= max(height, 1) {
		return beside(0, label, lines)
	}
	count := " " + c.p.Sprintf("%d of %d", clock.Used, clock.Of)
	length := width - widthOf(" "+c.p.Sprintf("%d of %d", clock.Of, clock.Of))
	used := length * clock.Used / clock.Of
	return beside(0, label, block{repeat("×", used) + faint.Render(repeat("·", length-used)) + count})
}
