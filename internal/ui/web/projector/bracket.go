package projector

import (
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
)

// roundsPerPage makes eight matches from top to bottom.
const roundsPerPage = 4

type bracketPage struct {
	report.Bracket
	// folded has the final in the middle, which makes room for one more round.
	folded bool
}

// bracketPages cuts the brackets into screenfuls. Early rounds that are over make way.
func bracketPages(w event.Words) []bracketPage {
	var pages []bracketPage
	for _, b := range report.Brackets(w) {
		rounds, left := len(b.Columns), 0
		for i, column := range b.Columns {
			if !w.Event.Over() && column.Round.Compare(w.Event.Current()) >= 0 {
				left = max(left, rounds-i)
			}
		}
		switch {
		case left <= roundsPerPage:
			pages = append(pages, bracketPage{Bracket: b.Last(min(rounds, roundsPerPage))})
		case left == roundsPerPage+1:
			pages = append(pages, bracketPage{b.Last(left), true})
		default:
			for i, section := range b.Sections(rounds-left, roundsPerPage) {
				number := i + 1
				section.Title = classroom.JoinLabels(section.Title, w.Printer.Sprintf("Section %d", number))
				pages = append(pages, bracketPage{Bracket: section})
			}
		}
	}
	return pages
}
