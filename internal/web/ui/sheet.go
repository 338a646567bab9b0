package ui

import (
	"fmt"
	"html/template"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A Sheet is the data of the "sheet" template: a score sheet, marked as it is on paper.
type Sheet struct {
	style.Sheet
	// Heads has each side's name over its columns. Titled means that those have titles too.
	Heads  []sheetHead
	Titled bool
}

type sheetHead struct {
	Name string
	Side game.Side
	Span int
}

// NewSheet lays a score sheet out.
func NewSheet(s style.Sheet) Sheet {
	sheet := Sheet{Sheet: s}
	for i, column := range s.Columns {
		if i == 0 || column.Side != s.Columns[i-1].Side {
			sheet.Heads = append(sheet.Heads, sheetHead{Name: style.Scene{Names: s.Names}.Name(column.Side), Side: column.Side})
		}
		sheet.Heads[len(sheet.Heads)-1].Span++
		sheet.Titled = sheet.Titled || column.Title != ""
	}
	return sheet
}

// running is a side's tally in the row under way, if the rows have a name: "3 this round".
// On a phone the sheet itself is out of sight.
func (s Sheet) running(side game.Side) string {
	for _, row := range s.Rows {
		for i, cell := range row.Cells {
			if row.Current && cell.Kind == style.Tally && s.Columns[i].Side == side && s.Corner != "" {
				return fmt.Sprintf("%d this %s", cell.N, strings.ToLower(s.Corner))
			}
		}
	}
	return ""
}

// Body writes the rows. A template would take most of a roll's time over a long sheet.
func (s Sheet) Body() template.HTML {
	var b strings.Builder
	for _, row := range s.Rows {
		start := "<tr>"
		if row.Current {
			start = `<tr aria-current="true">`
		}
		b.WriteString(start + `<th scope="row">` + template.HTMLEscapeString(row.Label) + "</th>")
		for _, cell := range row.Cells {
			b.WriteString("<td>" + string(s.Cell(cell)) + "</td>")
		}
		b.WriteString("</tr>")
	}
	return template.HTML(b.String())
}

// Cell writes one cell.
func (Sheet) Cell(c style.Cell) template.HTML {
	var marks string
	switch {
	case c.Blank:
	case c.Kind == style.Ticks:
		marks = boxes("tick", c.N, c.Of)
	case c.Kind == style.Crosses:
		marks = boxes("cross", c.N, c.Of)
	case c.Kind == style.Tally:
		marks = tally(c.N)
	default:
		marks = fmt.Sprintf("<b>%d</b>", c.N)
	}
	if c.Note != "" {
		marks += " <small>" + template.HTMLEscapeString(c.Note) + "</small>"
	}
	return template.HTML(marks)
}

// ClockBoxes draws the rolls that are crossed off.
func (s Sheet) ClockBoxes() template.HTML {
	return template.HTML(boxes("used", min(s.Clock.Used, s.Clock.Of), s.Clock.Of))
}

func boxes(class string, n, of int) string {
	return fmt.Sprintf(`<span class="boxes" role="img" aria-label="%d of %d">%s%s</span>`, n, of,
		strings.Repeat(`<i class="`+class+`"></i>`, n), strings.Repeat("<i></i>", max(of-n, 0)))
}

// tally draws gates of five. A count that would fill the sheet is only written.
func tally(n int) string {
	const gate, mostDrawn = 5, 60
	var b strings.Builder
	b.WriteString(`<span class="tally">`)
	for left := n; left > 0 && n <= mostDrawn; left -= gate {
		fmt.Fprintf(&b, `<i class="t%d"></i>`, min(left, gate))
	}
	fmt.Fprintf(&b, "<small>%d</small></span>", n)
	return b.String()
}
