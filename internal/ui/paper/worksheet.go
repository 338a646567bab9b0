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

// worksheetLabels are the words at the top and the foot of a worksheet.
type worksheetLabels struct{ game, name, keyName, caption, version string }

// addWorksheet adds the lesson's worksheet at an index, or its key.
func (d *Document) addWorksheet(o Order, made lesson.Lesson, index int, key bool) {
	p, words, number := d.p, o.Rules.Bout(0).Words(d.p), index+1
	d.addSides(made.Worksheets[index], worksheetLabels{
		game: words.About().Title, name: p.Sprintf("Worksheet %d", number), keyName: p.Sprintf("Answers to worksheet %d", number),
		caption: words.Caption(), version: o.version(),
	}, pen{p: p, key: key, numerals: needsNumerals(o.Rules.Roll())})
}

func (d *Document) addSides(w lesson.Worksheet, labels worksheetLabels, pen pen) {
	p, name := d.p, labels.name
	if pen.key {
		name = labels.keyName
	}
	front := worksheetSide{Title: w.Title, Caption: labels.caption, Version: Dotted(name, p.Sprintf("Version %s", labels.version))}
	back := front
	front.Kicker, front.Intro, front.Tasks, front.FirstNumber = Dotted(labels.game, labels.name, p.Sprintf("Part A: start here")), w.Intro, w.Easier, 1
	back.Kicker, back.Tasks, back.FirstNumber = Dotted(labels.game, labels.name, p.Sprintf("Part B: go further")), w.Harder, 1+len(w.Easier)
	d.Add(worksheetPage(pen, front))
	d.Add(worksheetPage(pen, back))
}

// forReading reports whether a grid has neither headings nor anything to fill in.
func forReading(g lesson.Grid) bool { return g.Kind == lesson.Results || g.Kind == lesson.Strip }

func gridClasses(g lesson.Grid) []string {
	classes := []string{"grid", string(g.Kind), fmt.Sprint("columns", len(g.Rows[0]))}
	if g.Kind == lesson.Outcomes && (len(g.Rows) > 6 || len(g.Head) > 9) {
		classes = append(classes, "large")
	}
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
