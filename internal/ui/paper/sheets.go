package paper

import (
	"math"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// These are millimetres, and must agree with paper.css. They decide how many slips go on a page, and
// how tall their rows are.
const (
	slipsHeight, footerRoom = 248.0, 6.5
	narrowSlip, wideSlip    = 86.0, 179.0
	labelWidth, sumWidth    = 18.0, 12.0
	slipFrame, resultLine   = 12.0, 9.0
	roleLine, titlesLine    = 4.5, 4.5
	writingRow, boxRow      = 7.5, 9.0
	nameRoom, longNameRoom  = 9.0, 17.0
	clockBox, tickLine      = 6.5, 5.0
	longMemberRoom          = 13.0
	bundleWidth             = 11.0
)

type slipPage struct {
	Caption      string
	Slips        []slip
	Across, Down int
}

// AddSheets adds a score sheet for each fixture, as many to a page as leave room to write.
func (d *Document) AddSheets(r *sport.Rules, fixtures []Fixture) {
	var forms, pages [][]slip
	for _, f := range fixtures {
		forms = append(forms, slips(d.p, r, f))
	}
	across, down := arrange(slices.Concat(forms...))
	for _, form := range forms {
		// A form that does not fit starts a new page, so that each table can be handed its own.
		if last := len(pages) - 1; last >= 0 && len(pages[last])+len(form) <= across*down {
			pages[last] = append(pages[last], form...)
		} else {
			pages = slices.AppendSeq(pages, slices.Chunk(form, across*down))
		}
	}
	for _, page := range pages {
		for i, s := range page {
			page[i].RowsClass = d.fillingRows((d.Size.height()-footerRoom)/float64(down)-s.frameHeight(), s.rowNeeds(), writingRow)
		}
		d.Add(sheetsPage(d.p, slipPage{r.Words(d.p).Caption(), page, across, down}))
	}
}

func (d *Document) addBlankSheets(r *sport.Rules) {
	d.AddSheets(r, make([]Fixture, blankForms(d.p, r)))
}

// blankForms is the number of matches that one copy of the blank sheets is for: as many as fit a
// page, or one if it takes more.
func blankForms(p *lang.Printer, r *sport.Rules) int {
	form := slips(p, r, Fixture{})
	across, down := arrange(form)
	return max(1, across*down/len(form))
}

func arrange(all []slip) (across, down int) {
	const mostDown = 4
	across, down = 2, mostDown
	for _, s := range all {
		if s.Wide {
			across = 1
		}
		down = min(down, max(1, int(slipsHeight/s.height())))
	}
	return across, down
}

// laidOut makes a slip fit a page: by going wide if it has few rows, or else by carrying on over
// further slips. Tallies that still do not fit share what room there is.
func (s slip) laidOut() []slip {
	const fewRows = 12
	if s.height() > slipsHeight && len(s.Rows) <= fewRows {
		s.Wide = true
	}
	s.fitNames()
	parts := int(math.Ceil(float64(len(s.Rows)) * writingRow / (slipsHeight - s.frameHeight())))
	if parts <= 1 {
		return []slip{s}
	}
	var all []slip
	for rows := range slices.Chunk(s.Rows, (len(s.Rows)+parts-1)/parts) {
		part := s
		part.Rows, part.Continued = rows, true
		all = append(all, part)
	}
	all[len(all)-1].Continued = false
	return all
}

func (s *slip) fitNames() {
	for i, side := range s.Sides {
		s.Sides[i].Name = fitSnugly(side.Name.Text, s.sideWidth()-2, longNameRoom)
	}
	for _, row := range s.Rows {
		for i, cell := range row.Cells {
			row.Cells[i].Name = fitSnugly(cell.Name.Text, s.memberWidth(), longMemberRoom)
		}
	}
}

// fitSnugly keeps a name to the room that a pencil would get, unless it would be too small to read.
func fitSnugly(text string, width, mostHeight float64) Name {
	const readable = 7
	if name := Fit(text, width, nameRoom-1); name.Points >= readable {
		return name
	}
	return Fit(text, width, mostHeight)
}

func (s slip) width() float64 {
	if s.Wide {
		return wideSlip
	}
	return narrowSlip
}

func (s slip) sideWidth() float64 { return (s.width() - labelWidth) / 2 }

// cellWidth is that of a column for tallies or names, which share what the sums leave.
func (s slip) cellWidth() float64 {
	columns := len(s.Sides[0].Columns)
	if columns == 1 {
		return s.sideWidth()
	}
	return (s.sideWidth() - sumWidth) / float64(columns-1)
}

func (s slip) memberWidth() float64 {
	if s.Wide {
		return s.cellWidth() - 6 // the member's number
	}
	return s.cellWidth() - 2
}

func (s slip) height() float64 {
	height := s.frameHeight()
	for _, row := range s.Rows {
		tallest := max(writingRow, row.labelHeight())
		for _, cell := range row.Cells {
			tallest = max(tallest, s.cellHeight(cell))
		}
		height += tallest
	}
	return height
}

// rowNeeds is the height that each row's names and boxes take. A tally or a number makes do with what there is.
func (s slip) rowNeeds() []float64 {
	needs := make([]float64, len(s.Rows))
	for i, row := range s.Rows {
		needs[i] = row.labelHeight()
		for _, cell := range row.Cells {
			if cell.Kind != style.Tally && cell.Kind != style.Number {
				needs[i] = max(needs[i], s.cellHeight(cell))
			}
		}
	}
	return needs
}

func (row slipRow) labelHeight() float64 { return textHeight(row.Label, 8, labelWidth-1) }

func (s slip) cellHeight(c slipCell) float64 {
	lines := func(items int, each float64) float64 {
		return math.Ceil(float64(items) / math.Floor(s.cellWidth()/each))
	}
	switch c.Kind {
	case style.Tally:
		if len(s.Rows) == 1 { // a column of marks, with room for a child's large bundles
			return max(3, lines((c.Of+4)/5, bundleWidth)) * writingRow
		}
		return lines((c.Of+4)/5, bundleWidth) * writingRow
	case style.Number:
		if !s.titled() { // a running total is crossed out and written again at every turn
			return 3 * writingRow
		}
	case style.Ticks, style.Crosses:
		return lines(c.Of, boxRow-1) * boxRow
	}
	return c.Name.Height + 1
}

// frameHeight is that of everything but the rows.
func (s slip) frameHeight() float64 {
	names := nameRoom
	for _, side := range s.Sides {
		names = max(names, side.Name.Height+1)
	}
	const headingPoints, titlePoints, tickWidth = 8, 11, 4
	height := slipFrame + names + roleLine
	titleWidth := min(max(30, ems(s.Title)*titlePoints*mmPerPoint), s.width()/2)
	height += max(0, textHeight(s.Heading, headingPoints, s.width()-titleWidth)-tickLine, textHeight(s.Title, titlePoints, s.width()*0.6)-tickLine)
	if s.titled() {
		height += titlesLine
	}
	if s.Continued {
		return height + tickLine
	}
	if !s.LineUp {
		height += resultLine
	}
	if s.Total.Cells != nil {
		height += writingRow
	}
	if s.Clock.Of > 0 {
		height += tickLine + math.Ceil(float64(s.Clock.Of)/math.Floor(s.width()/clockBox))*clockBox
	}
	ticks := ems(strings.Join(s.Endings, strings.Repeat(" ", tickWidth))) * headingPoints * mmPerPoint
	return height + math.Ceil(ticks/s.width())*tickLine
}
