package report

import (
	"slices"

	"github.com/dicebout/dicebout/internal/event"
)

// A Bracket is a knockout or a play-off, or a part of one.
type Bracket struct {
	// Title has the weight class, and says if this is a play-off. It may be empty.
	Title   string
	Class   event.NameID
	PlayOff bool
	// Columns run from the earliest round to the latest. Each has half the slots of the one before.
	Columns []Column
	// Bronze is played beside the final, if it is played at all.
	Bronze *Card
}

// A Column is one round of a bracket.
type Column struct {
	Round event.Round
	Title string
	// Current marks the round that is being played.
	Current bool
	Slots   []Slot
}

// A Slot has either a match or the owner of a bye. Slots 2n and 2n+1 lead to slot n of the next column.
type Slot struct {
	Card *Card
	Bye  *Side
}

// Brackets has each weight class's knockout, and each play-off, in the order that their finals are played.
func Brackets(w event.Words) []Bracket {
	feeds := map[event.MatchID]bool{}
	for _, m := range w.Event.Matches {
		feeds[m.From[0].Winner], feeds[m.From[1].Winner] = true, true
	}
	var brackets []Bracket
	for _, m := range w.Event.Matches {
		if !feeds[m.ID] && (m.Stage == event.KnockoutStage || m.Stage == event.PlayOffStage) {
			brackets = append(brackets, newBracket(w, m))
		}
	}
	return brackets
}

func newBracket(w event.Words, final *event.Match) Bracket {
	e := w.Event
	b := Bracket{Title: e.Names[final.Class], Class: final.Class, PlayOff: final.Stage == event.PlayOffStage}
	if b.PlayOff {
		b.Title = dotted(b.Title, w.Printer.Sprintf("Play-off"))
	}
	hasMatch := func(s Slot) bool { return s.Card != nil }
	for slots := []Slot{{Card: new(NewCard(w, final))}}; slices.ContainsFunc(slots, hasMatch); slots = feeders(w, slots) {
		beforeFinal := len(b.Columns)
		round := event.Round{Stage: final.Stage, Number: final.Round - beforeFinal}
		column := Column{Round: round, Title: w.RoundBeforeFinal(beforeFinal), Current: round == e.Current(), Slots: slots}
		if column.Title == "" {
			column.Title = w.ShortRound(round)
		}
		b.Columns = slices.Insert(b.Columns, 0, column)
	}
	for _, m := range e.Matches {
		if m.Stage == event.BronzeStage && m.From[0].Loser == final.From[0].Winner {
			b.Bronze = new(NewCard(w, m))
		}
	}
	return b
}

// feeders is the column before some slots.
func feeders(w event.Words, slots []Slot) []Slot {
	before := make([]Slot, 2*len(slots))
	for i := range before {
		later := slots[i/2].Card
		if later == nil {
			continue
		}
		if m := w.Event.Match(later.Match.From[i%2].Winner); m != nil {
			before[i].Card = new(NewCard(w, m))
		} else {
			side := later.Sides[i%2]
			before[i].Bye = &Side{ID: side.ID, Name: side.Name, Awaited: side.Awaited, Members: side.Members, Seed: side.Seed}
		}
	}
	return before
}

// Final is the match that the bracket leads to.
func (b Bracket) Final() *Card { return b.Columns[len(b.Columns)-1].Slots[0].Card }

// Last is the bracket with at most its last n columns.
func (b Bracket) Last(n int) Bracket {
	b.Columns = slices.Clone(b.Columns[max(len(b.Columns)-n, 0):])
	return b
}

// Sections cuts out at most n columns, starting with the one at index first. It gives one bracket for each
// slot of the last of them. Only a section that reaches the final has the bronze match.
func (b Bracket) Sections(first, n int) []Bracket {
	columns := b.Columns[first:min(first+n, len(b.Columns))]
	sections := make([]Bracket, len(columns[len(columns)-1].Slots))
	for i := range sections {
		section := b
		if section.Columns = slices.Clone(columns); len(sections) > 1 {
			section.Bronze = nil
		}
		for c, column := range columns {
			size := len(column.Slots) / len(sections)
			section.Columns[c].Slots = column.Slots[i*size : (i+1)*size : (i+1)*size]
		}
		sections[i] = section
	}
	return sections
}
