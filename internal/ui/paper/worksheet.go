package paper

import (
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/internal/sport/lesson"
)

// A worksheetSide is one page of a worksheet, or of its key.
type worksheetSide struct {
	Kicker, Title    string
	Intro            lesson.Text
	Tasks            []lesson.Task
	Caption, Version string
	// FirstNumber is that of its first task. The numbers carry on from the front to the back.
	FirstNumber int
}

func (d *Document) addWorksheets(o Order, made lesson.Lesson, pen pen) {
	p, words, version := d.p, o.Rules.Bout(0).Words(d.p), o.version()
	for i, w := range made.Worksheets {
		number := i + 1
		if o.Only != 0 && o.Only != number {
			continue
		}
		sport, name := words.About().Title, p.Sprintf("Worksheet %d", number)
		side := worksheetSide{Title: w.Title, Caption: words.Caption(), Version: Dotted(name, p.Sprintf("Version %s", version))}
		if pen.key {
			side.Version = Dotted(p.Sprintf("Answers to worksheet %d", number), p.Sprintf("Version %s", version))
		}
		front, back := side, side
		front.Kicker, front.Intro, front.Tasks, front.FirstNumber = Dotted(sport, name, p.Sprintf("Part A: start here")), w.Intro, w.Easier, 1
		back.Kicker, back.Tasks, back.FirstNumber = Dotted(sport, name, p.Sprintf("Part B: go further")), w.Harder, 1+len(w.Easier)
		d.Add(worksheetPage(pen, front))
		d.Add(worksheetPage(pen, back))
	}
}

// forReading reports whether a grid has neither headings nor anything to fill in.
func forReading(g lesson.Grid) bool { return g.Kind == lesson.Results || g.Kind == lesson.Strip }

func gridClasses(g lesson.Grid) []string {
	classes := []string{"grid", string(g.Kind), fmt.Sprint("columns", len(g.Rows[0]))}
	if !forReading(g) && len(g.Rows) < 3 {
		classes = append(classes, "few-rows")
	}
	return slices.DeleteFunc(classes, func(class string) bool { return class == "" })
}

func (pen pen) bracket(b lesson.Bracket) Bracket {
	var drawn Bracket
	for _, round := range b {
		var column BracketColumn
		for _, slot := range round {
			column.Lines = append(column.Lines, BracketLine{pen.boxed(slot.Name), slot.Note})
		}
		drawn = append(drawn, column)
	}
	return drawn
}
