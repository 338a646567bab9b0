package paper

import (
	"context"
	"fmt"

	"github.com/dicebout/dicebout/internal/sport/style"
)

type lesson struct {
	style.Lesson
	Order
}

func newLesson(ctx context.Context, o Order) (lesson, error) {
	made, err := o.Rules.Lesson(ctx, o.Version)
	if err == nil && (o.Only < 0 || o.Only > len(made.Worksheets)) {
		err = fmt.Errorf("there is no worksheet %d: %s has 1 to %d", o.Only, o.Rules.Sport.Name, len(made.Worksheets))
	}
	return lesson{made, o}, err
}

// A side is one page of a worksheet, or of its key.
type side struct {
	pen
	Sport, Title, Intro, Part, Caption string
	Number, From                       int
	Version                            uint64
	Tasks                              []style.Task
}

// TaskNumber carries on from the other side of the sheet.
func (s side) TaskNumber(place int) int { return s.From + place }

func (l lesson) addWorksheets(d *Document, key bool) {
	for i, w := range l.Worksheets {
		if l.Only != 0 && l.Only != i+1 {
			continue
		}
		page := side{pen: pen{key}, Sport: l.Rules.About().Title, Title: w.Title, Caption: l.Rules.Bout(0).Caption(),
			Number: i + 1, Version: uint64(l.Version)}
		page.Part, page.Intro, page.From, page.Tasks = "Part A: start here", w.Intro, 1, w.Easier
		add(d, "worksheet", page)
		page.Part, page.Intro, page.From, page.Tasks = "Part B: go further", "", 1+len(w.Easier), w.Harder
		add(d, "worksheet", page)
	}
}

// Bracket draws a task's bracket.
func (p pen) Bracket(b style.Bracket) Bracket {
	var drawn Bracket
	for _, round := range b {
		var column BracketRound
		for _, slot := range round {
			column.Slots = append(column.Slots, BracketSlot{Note: slot.Note, Written: p.Cell(slot.Text)})
		}
		drawn = append(drawn, column)
	}
	return drawn
}
