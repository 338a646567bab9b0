package eventpaper

import (
	"fmt"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

// A page holds four rounds, or 16 entrants. A larger bracket is printed in sections, and then its
// last three rounds again on one page.
const pageRounds, closingRounds = 4, 3

// Millimetres, as event.css has them.
const pageWidth, bronzeColumn, lowSlot, tallSlot = 186.0, 35.0, 9.5, 14.0

// A line is one place in a bracket. From is the match whose winner it takes.
type line struct {
	entrant event.EntrantID
	from    *event.Match
	note    string
}

type bracketPage struct {
	Head           head
	Rounds, Bronze paper.Bracket
}

func (p printer) addBrackets() {
	var classes []event.NameID
	finals, bronzes := map[event.NameID]*event.Match{}, map[event.NameID]*event.Match{}
	for _, m := range p.Matches {
		switch final := finals[m.Class]; {
		case m.Stage == event.BronzeStage:
			bronzes[m.Class] = m
		case m.Stage != event.KnockoutStage:
		case final == nil:
			classes, finals[m.Class] = append(classes, m.Class), m
		case m.Round > final.Round:
			finals[m.Class] = m
		}
	}
	for _, class := range classes {
		p.addBracket(finals[class], bronzes[class])
	}
}

func (p printer) addBracket(final, bronze *event.Match) {
	columns, rounds := p.columns(final), final.Round
	start := 0
	for ; rounds-start > pageRounds; start += pageRounds {
		sections := len(columns[start+pageRounds])
		for i := range sections {
			heading := fmt.Sprintf("Rounds %d to %d", start+1, start+pageRounds)
			add(p, "knockout", bracketPage{
				Head:   p.head("Bracket", heading, final.Stage, final.Class).part(i, sections),
				Rounds: p.section(columns, start, start+pageRounds, i),
			})
		}
	}
	heading := "Knockout"
	if start > 0 {
		start, heading = min(start, rounds-closingRounds), "The closing rounds"
	}
	page := bracketPage{Head: p.head("Bracket", heading, final.Stage, final.Class), Rounds: p.section(columns, start, rounds, 0)}
	if bronze != nil {
		sides := p.feeders(line{from: bronze})
		page.Bronze = paper.Bracket{
			p.column("For bronze", sides[:], bronzeColumn, lowSlot),
			p.column("Bronze", []line{p.winnerOf(bronze)}, bronzeColumn, tallSlot),
		}
	}
	add(p, "knockout", page)
}

// columns lists every round's lines, and then the champion's. It works back from the final.
func (p printer) columns(final *event.Match) [][]line {
	columns := make([][]line, final.Round+1)
	columns[final.Round] = []line{p.winnerOf(final)}
	for round := final.Round; round > 0; round-- {
		for i, l := range columns[round] {
			feeders := p.feeders(l)
			columns[round-1] = append(columns[round-1], feeders[:]...)
			if l.from == nil {
				columns[round][i].note = ""
			}
		}
	}
	return columns
}

func (p printer) winnerOf(m *event.Match) line {
	l := line{entrant: m.Winner(), from: m, note: p.outcome(m)}
	if m.Result == nil {
		l.note = "winner of match " + m.ID.String()
	}
	return l
}

// feeders are the two lines that lead to one. With no match between them, one is a bye.
func (p printer) feeders(l line) [2]line {
	if l.from == nil {
		return [2]line{l, {note: "bye"}}
	}
	var feeders [2]line
	for side, source := range l.from.From {
		id := l.from.Sides[side]
		switch feeders[side].entrant = id; {
		case source.Winner != 0:
			feeders[side] = p.winnerOf(p.Match(source.Winner))
		case source.Seed != 0:
			feeders[side].note = fmt.Sprint("seed ", source.Seed)
		case id == 0:
			feeders[side].note = p.Awaited(l.from, game.Side(side))
		}
	}
	return feeders
}

// section draws the columns from first to last that lead to line n of the last.
func (p printer) section(columns [][]line, first, last, n int) paper.Bracket {
	width := pageWidth / float64(last-first+1)
	var drawn paper.Bracket
	for column := first; column <= last; column++ {
		lines, height := 1<<(last-column), tallSlot
		if lines == 1<<pageRounds {
			height = lowSlot
		}
		drawn = append(drawn, p.column(columnTitle(column, len(columns)-1), columns[column][n*lines:(n+1)*lines], width, height))
	}
	return drawn
}

func (p printer) column(title string, lines []line, width, nameHeight float64) paper.BracketRound {
	const padding = 3
	round := paper.BracketRound{Title: title}
	for _, l := range lines {
		round.Slots = append(round.Slots, paper.BracketSlot{Name: paper.Fit(p.Label(l.entrant), width-padding, nameHeight), Note: l.note})
	}
	return round
}

func columnTitle(column, rounds int) string {
	if names := []string{"Champion", "Final", "Semi-finals", "Quarter-finals"}; rounds-column < len(names) {
		return names[rounds-column]
	}
	return fmt.Sprint("Round ", column+1)
}
