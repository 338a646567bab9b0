package eventpaper

import (
	"context"
	"strconv"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sample"
)

type standingRow struct {
	report.Row
	Who entrant
	// Award is the medal, or "Joint winners".
	Award string
	Joint bool
}

func (r standingRow) height() float64 {
	const readingRow, twoLines, padding = 6.5, 8.5, 1.5
	switch {
	case r.Joint:
		return max(twoLines, r.Who.height()) + padding
	case r.Reason == event.FewMatches: // the one reason that takes two lines
		return max(readingRow, r.Who.height()) + padding
	}
	return max(readingRow, r.Who.height()+padding)
}

func (b builder) addStandings() {
	const nameWidth, nameHeight = 64, 10
	heading := b.p.Sprintf("Standings so far")
	if b.e.Over() {
		heading = b.p.Sprintf("Final standings")
	}
	for _, table := range report.Standings(b.w) {
		steps := map[event.Medal]report.Step{}
		for _, step := range table.Podium(b.w).Steps {
			steps[step.Medal] = step
		}
		var rows []standingRow
		for _, row := range table.Rows {
			rows = append(rows, standingRow{row, newEntrant(row.Name, row.Members, nameWidth, nameHeight), steps[row.Medal].Label, steps[row.Medal].Joint()})
		}
		pg, pages := b.page(b.p.Sprintf("Results"), heading, b.e.Rules(), table.Class), paginate(rows, standingRow.height)
		for i, rows := range pages {
			b.doc.Add(standingsPage(b.p, pg.part(i, len(pages)), table.Draws, rows))
		}
	}
}

func (b builder) addComparisons(ctx context.Context) error {
	comparisons, err := report.Comparisons(ctx, b.w)
	for _, c := range comparisons {
		if c.Endings.Total > 0 || c.Unsorted > 0 || c.Winners != nil {
			b.doc.Add(comparisonPage(b.p, b.page(b.p.Sprintf("Results"), b.p.Sprintf("The class against the odds"), c.Rules, 0), c))
		}
	}
	return err
}

// A barScale turns a count into a length in a picture that is 100 wide.
type barScale float64

func newBarScale(rows []sample.Row) barScale {
	most := int64(1)
	for _, row := range rows {
		most = max(most, row.Seen, row.High)
	}
	return 98 / barScale(most)
}

func (s barScale) of(count float64) string { return strconv.FormatFloat(float64(s)*count, 'f', 1, 64) }

func barLabel(p *lang.Printer, row sample.Row) string {
	seen, usual := row.Seen, row.UsualText
	return p.Sprintf("%d seen; %s is usual", seen, usual)
}
