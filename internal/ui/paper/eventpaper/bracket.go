package eventpaper

import (
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

// A page holds four rounds, or 16 entrants. A larger bracket is printed in sections, and then its
// closing rounds on one page.
const pageRounds, closingRounds = 4, 3

// Millimetres, as event.css has them.
const pageWidth, bronzeColumn, lowLine, tallLine = 186.0, 35.0, 9.5, 14.0

// A line is one name in a bracket, with a note of how it got there.
type line struct{ name, note string }

func (b builder) addBrackets() {
	for _, bracket := range report.Brackets(b.w) {
		b.addBracket(bracket)
	}
}

func (b builder) addBracket(bracket report.Bracket) {
	page := func(heading string) page {
		return b.page(b.p.Sprintf("Bracket"), heading, b.e.RulesOf(bracket.Final().Match), bracket.Class)
	}
	rounds, done := len(bracket.Columns), 0
	for ; rounds-done > pageRounds; done += pageRounds {
		first, last, sections := done+1, done+pageRounds, bracket.Sections(done, pageRounds)
		for i, section := range sections {
			pg := page(b.p.Sprintf("Rounds %d to %d", first, last)).part(i, len(sections))
			b.doc.Add(bracketPage(pg, b.drawRounds(section.Columns, bracket.Columns[last].Title), nil))
		}
	}
	heading := b.p.Sense("schedule", "Knockout")
	if done > 0 {
		heading, bracket = b.p.Sprintf("The closing rounds"), bracket.Last(max(rounds-done, closingRounds))
	} else if bracket.PlayOff {
		heading = b.p.Sprintf("Play-off")
	}
	b.doc.Add(bracketPage(page(heading), b.drawRounds(bracket.Columns, b.p.Sprintf("Champion")), b.drawBronze(bracket.Bronze)))
}

// drawRounds has a column for those who play in each round, and one with a title of its own for
// whoever goes on from the last.
func (b builder) drawRounds(rounds []report.Column, lastTitle string) paper.Bracket {
	width := pageWidth / float64(len(rounds)+1)
	var entering []line
	for _, slot := range rounds[0].Slots {
		entering = append(entering, b.sides(slot)...)
	}
	drawn := paper.Bracket{drawColumn(rounds[0].Title, entering, width)}
	for i, round := range rounds {
		title := lastTitle
		if i+1 < len(rounds) {
			title = rounds[i+1].Title
		}
		var winners []line
		for _, slot := range round.Slots {
			winners = append(winners, b.winner(slot))
		}
		drawn = append(drawn, drawColumn(title, winners, width))
	}
	return drawn
}

func (b builder) drawBronze(card *report.Card) paper.Bracket {
	if card == nil {
		return nil
	}
	slot := report.Slot{Card: card}
	return paper.Bracket{
		fitColumn(b.p.Sprintf("For bronze"), b.sides(slot), bronzeColumn, lowLine),
		fitColumn(b.p.Sprintf("Bronze"), []line{b.winner(slot)}, bronzeColumn, tallLine),
	}
}

// sides is the two lines that meet in a slot.
func (b builder) sides(slot report.Slot) []line {
	switch {
	case slot.Card != nil:
		return []line{b.entering(slot.Card.Sides[0]), b.entering(slot.Card.Sides[1])}
	case slot.Bye != nil:
		return []line{b.entering(*slot.Bye), {note: b.p.Sprintf("bye")}}
	}
	return make([]line, 2)
}

func (b builder) entering(side report.Side) line {
	l := line{b.w.Entrant(side.ID), side.Awaited}
	if side.Seed != 0 {
		l.note = b.p.Sprintf("seed %d", side.Seed)
	}
	return l
}

// winner is the line of whoever goes on from a slot. It is blank until that is known.
func (b builder) winner(slot report.Slot) line {
	switch card := slot.Card; {
	case slot.Bye != nil:
		return line{name: b.w.Entrant(slot.Bye.ID)}
	case card == nil:
		return line{}
	case card.Match.Result == nil:
		number := card.ID.String()
		return line{note: b.p.Sprintf("winner of match %s", number)}
	default:
		return line{b.w.Entrant(card.Match.Winner()), card.Outcome}
	}
}

func drawColumn(title string, lines []line, width float64) paper.BracketColumn {
	if len(lines) == 1<<pageRounds {
		return fitColumn(title, lines, width, lowLine)
	}
	return fitColumn(title, lines, width, tallLine)
}

func fitColumn(title string, lines []line, width, nameHeight float64) paper.BracketColumn {
	const padding = 3
	column := paper.BracketColumn{Title: title}
	for _, l := range lines {
		column.Lines = append(column.Lines, paper.BracketLine{Name: paper.Fit(l.name, width-padding, nameHeight).Draw(), Note: l.note})
	}
	return column
}
