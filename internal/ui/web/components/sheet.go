package components

import (
	"cmp"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// Records is the score sheet, marked as it is on paper, and any line-up.
func (s *Screen) Records() template.HTML { return draw(s.writeRecords) }

func (s *Screen) writeRecords(m *markup) {
	m.add(`<section id="sheet" class="card"><h2>Score sheet</h2> `)
	writeSheet(m, s.View.Sheet)
	m.add("</section>")
	if s.View.LineUp != nil {
		m.add(`<section id="line-up" class="card"><h2>Line-up</h2> <ol class="line-up">`)
		for _, meeting := range s.View.LineUp {
			writeMeeting(m, meeting)
		}
		m.add("</ol></section>")
	}
}

func writeMeeting(m *markup, meeting sport.Meeting) {
	m.add("<li")
	m.addIf(meeting.Current, ` aria-current="true"`)
	m.add(">")
	for side, name := range meeting.Names {
		m.addIf(side > 0, " v ")
		if meeting.Done && meeting.Winner == game.Side(side) {
			m.add(`<b><bdi>{}</bdi> <span role="img" aria-label="won">★</span></b>`, name)
		} else {
			m.add("<bdi>{}</bdi>", name)
		}
	}
	m.add(" <small>{}</small></li>", cmp.Or(style.If(meeting.Current, "now"), meeting.Outcome))
}

func writeSheet(m *markup, sheet style.Sheet) {
	m.add(`<table class="sheet">`)
	writeHead(m, sheet)
	m.add("<tbody>")
	for _, row := range sheet.Rows {
		writeRow(m, row)
	}
	m.add("</tbody>")
	if sheet.Total.Cells != nil {
		m.add("<tfoot>")
		writeRow(m, sheet.Total)
		m.add("</tfoot>")
	}
	m.add("</table>")
	if clock := sheet.Clock; clock.Of > 0 {
		m.add(`<p class="clock"><b>{}</b> `, clock.Label)
		writeBoxes(m, "used", min(clock.Used, clock.Of), clock.Of)
		m.add("</p>")
	}
}

// running is a side's tally in the row under way, if the rows have a name: "3 this round".
// On a phone the sheet itself is out of sight.
func running(s style.Sheet, side game.Side) string {
	for _, row := range s.Rows {
		for i, cell := range row.Cells {
			if row.Current && cell.Kind == style.Tally && s.Columns[i].Side == side && s.Corner != "" {
				return strconv.Itoa(cell.N) + " this " + strings.ToLower(s.Corner)
			}
		}
	}
	return ""
}

// writeHead puts each side's name over its columns, and under that their titles if they have any.
func writeHead(m *markup, s style.Sheet) {
	titled := slices.ContainsFunc(s.Columns, func(c style.Column) bool { return c.Title != "" })
	depth := "1"
	if titled {
		depth = "2"
	}
	if s.Corner == "" {
		m.add(`<thead><tr><td rowspan="{}"></td>`, depth)
	} else {
		m.add(`<thead><tr><th scope="col" rowspan="{}">{}</th>`, depth, s.Corner)
	}
	for rest := s.Columns; len(rest) > 0; {
		side, span := rest[0].Side, 1
		for span < len(rest) && rest[span].Side == side {
			span++
		}
		m.add(`<th scope="col" colspan="{}" class="{}" dir="auto">{}</th>`, strconv.Itoa(span), side.String(), style.Scene{Names: s.Names}.Name(side))
		rest = rest[span:]
	}
	if titled {
		m.add("</tr><tr>")
		for _, c := range s.Columns {
			m.add(`<th scope="col">{}</th>`, c.Title)
		}
	}
	m.add("</tr></thead>")
}

func writeRow(m *markup, row style.SheetRow) {
	m.add("<tr")
	m.addIf(row.Current, ` aria-current="true"`)
	m.add(`><th scope="row">{}</th>`, row.Label)
	for _, c := range row.Cells {
		m.add("<td>")
		writeMarks(m, c)
		m.addIf(c.Note != "", " <small>{}</small>", c.Note)
		m.add("</td>")
	}
	m.add("</tr>")
}

func writeMarks(m *markup, c style.Cell) {
	switch {
	case c.Blank:
	case c.Kind == style.Ticks:
		writeBoxes(m, "tick", c.N, c.Of)
	case c.Kind == style.Crosses:
		writeBoxes(m, "cross", c.N, c.Of)
	case c.Kind == style.Tally:
		writeTally(m, c.N)
	default:
		m.add("<b>{}</b>", strconv.Itoa(c.N))
	}
}

func writeBoxes(m *markup, class string, n, of int) {
	m.add(`<span class="boxes" role="img" aria-label="{} of {}">`, strconv.Itoa(n), strconv.Itoa(of))
	for range n {
		m.add(`<i class="{}"></i>`, class)
	}
	for range of - n {
		m.add("<i></i>")
	}
	m.add("</span>")
}

// writeTally draws gates of five. A count that would fill the sheet is only written.
func writeTally(m *markup, n int) {
	const gate, mostDrawn = 5, 60
	m.add(`<span class="tally">`)
	for left := n; left > 0 && n <= mostDrawn; left -= gate {
		m.add(`<i class="t{}"></i>`, strconv.Itoa(min(left, gate)))
	}
	m.add("<small>{}</small></span>", strconv.Itoa(n))
}
