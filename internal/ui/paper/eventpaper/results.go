package eventpaper

import (
	"context"
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/stats"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

type standingRow struct {
	event.Standing
	Name paper.Name
}

func (r standingRow) height() float64 {
	const readingRow, padding = 6.5, 1.5
	if r.Reason == event.FewMatches { // the one reason that takes two lines
		return max(readingRow, r.Name.Height) + padding
	}
	return max(readingRow, r.Name.Height+padding)
}

func (p printer) addStandings() {
	const nameWidth, nameHeight = 64, 10

	heading := "Standings so far"
	if p.Over() {
		heading = "Final standings"
	}
	for _, class := range p.StandingsByClass() {
		var rows []standingRow
		for _, s := range class {
			rows = append(rows, standingRow{s, paper.Fit(p.Label(s.Entrant), nameWidth, nameHeight)})
		}
		pages := paginate(rows, standingRow.height)
		for i, page := range pages {
			add(p, "standings", struct {
				Head  head
				Draws bool
				Rows  []standingRow
			}{
				p.head("Results", heading, event.RotationStage, p.Entrant(rows[0].Entrant).Class).part(i, len(pages)),
				slices.ContainsFunc(rows, func(r standingRow) bool { return r.Drawn > 0 }), page,
			})
		}
	}
}

type comparisonPage struct {
	Head    head
	Sample  string
	Rows    []comparisonRow
	Verdict string
	Notes   []string
}

type comparisonRow struct {
	stats.Row
	Label, Chance, Range string
	// Bar, From, Span and Mark draw the count, the usual range and the expected count, out of 100.
	Bar, From, Span, Mark float64
}

func (p printer) addComparisons(ctx context.Context) error {
	comparisons, err := p.Comparisons(ctx)
	for _, c := range comparisons {
		if c.Total > 0 || c.Unsolved != nil {
			add(p, "comparison", p.comparisonPage(c))
		}
	}
	return err
}

func (p printer) comparisonPage(c event.Comparison) comparisonPage {
	about := c.Rules.About()
	page := comparisonPage{Head: p.head("Results", "The class against the odds", event.RotationStage, 0), Verdict: c.Verdict,
		Sample: figure.Count(int(c.Total), about.Match, about.Matches)}
	page.Head.Caption = c.Rules.Caption()
	if c.Unsolved != nil {
		return page
	}
	if c.FromPaper {
		page.Notes = append(page.Notes, "These are the totals from the class tally.")
	}
	if c.Unattended > 0 {
		page.Notes = append(page.Notes, fmt.Sprintf("The app finished %d of these by itself.", c.Unattended))
	}
	most := 1.0
	for _, row := range c.Rows {
		most = max(most, float64(row.Seen), float64(row.High))
	}
	scale := 98 / most
	for i, row := range c.Rows {
		page.Rows = append(page.Rows, comparisonRow{
			Row: row, Label: c.Categories[i].Label, Chance: figure.Percent(c.Categories[i].Value, 0), Range: style.Range(row.Low, row.High),
			Bar: scale * float64(row.Seen), From: scale * float64(row.Low), Span: scale * float64(row.High-row.Low), Mark: scale * row.Expected,
		})
	}
	return page
}
