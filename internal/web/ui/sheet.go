package ui

import (
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A Sheet is the data of the "sheet" template: a score sheet, marked as it is on paper.
type Sheet struct{ style.Sheet }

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

// Table writes the table's contents. A template would take most of a roll's time over them.
func (s Sheet) Table() template.HTML {
	var b strings.Builder
	const perRow = 256
	b.Grow(perRow * (len(s.Rows) + 2))
	s.writeHead(&b)
	write(&b, "<tbody>")
	for _, row := range s.Rows {
		writeRow(&b, row)
	}
	write(&b, "</tbody>")
	if s.Total.Cells != nil {
		write(&b, "<tfoot>")
		writeRow(&b, s.Total)
		write(&b, "</tfoot>")
	}
	return template.HTML(b.String())
}

// writeHead puts each side's name over its columns, and under that their titles if they have any.
func (s Sheet) writeHead(b *strings.Builder) {
	titled := slices.ContainsFunc(s.Columns, func(c style.Column) bool { return c.Title != "" })
	depth := style.If(titled, ` rowspan="2"`)
	if s.Corner == "" {
		write(b, "<thead><tr><td", depth, "></td>")
	} else {
		write(b, `<thead><tr><th scope="col"`, depth, ">", template.HTMLEscapeString(s.Corner), "</th>")
	}
	for rest := s.Columns; len(rest) > 0; {
		side, span := rest[0].Side, 1
		for span < len(rest) && rest[span].Side == side {
			span++
		}
		name := template.HTMLEscapeString(style.Scene{Names: s.Names}.Name(side))
		write(b, `<th scope="col" colspan="`, strconv.Itoa(span), `" class="`, side.String(), `" dir="auto">`, name, "</th>")
		rest = rest[span:]
	}
	if titled {
		write(b, "</tr><tr>")
		for _, c := range s.Columns {
			write(b, `<th scope="col">`, template.HTMLEscapeString(c.Title), "</th>")
		}
	}
	write(b, "</tr></thead>")
}

func writeRow(b *strings.Builder, row style.SheetRow) {
	write(b, "<tr", style.If(row.Current, ` aria-current="true"`), `><th scope="row">`, template.HTMLEscapeString(row.Label), "</th>")
	for _, c := range row.Cells {
		write(b, "<td>", cell(c), "</td>")
	}
	write(b, "</tr>")
}

func write(b *strings.Builder, parts ...string) {
	for _, part := range parts {
		b.WriteString(part)
	}
}

func cell(c style.Cell) string {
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
	return marks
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
