package roster

import (
	"fmt"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
)

// A Question is the error for a list that can be read in several ways. Pass a choice to
// [Options.Set] and read again. It quotes nothing of a pupil but the name.
type Question struct {
	ask     wording
	Choices []Choice
}

// A Choice is one answer to a [Question].
type Choice struct {
	label         wording
	Option, Value string
}

// wording is a message that is put into words when the language is known.
type wording func(*lang.Printer) string

// Say asks the question.
func (q *Question) Say(p *lang.Printer) string { return q.ask(p) }

// Say labels the choice.
func (c Choice) Say(p *lang.Printer) string { return c.label(p) }

// Error words the question for the command line, in two lines.
func (q *Question) Error() string {
	answers := make([]string, len(q.Choices))
	for i, c := range q.Choices {
		value := c.Value
		if strings.ContainsAny(value, " '&;()") {
			value = `"` + value + `"`
		}
		answers[i] = fmt.Sprintf("--%s %s for %s", c.Option, value, c.Say(lang.English))
	}
	return q.Say(lang.English) + "\nAdd " + joinFirst(answers, "; ")
}

func askNameColumn(choices [][]int, columns []Column) *Question {
	q := &Question{ask: func(p *lang.Printer) string {
		return p.Sprintf("More than one column could hold the players' names. Which is it?")
	}}
	for _, choice := range choices {
		q.Choices = append(q.Choices, Choice{Option: optionName, Value: letters(choice), label: func(p *lang.Printer) string {
			described := make([]string, len(choice))
			for i, column := range choice {
				described[i] = columns[column].String()
			}
			listed := p.And(described)
			return p.Plural(len(choice), "column %s", "columns %s, in that order", listed)
		}})
	}
	return q
}

// askNameOrder is for two columns, a and b, with no header.
func askNameOrder(a, b int, columns []Column) *Question {
	q := askNameColumn([][]int{{a, b}, {b, a}, {a}, {b}}, columns)
	q.ask = func(p *lang.Printer) string {
		return p.Sprintf("Each line has two names or two parts of one, with no header to say which. How should it be read?")
	}
	q.Choices[0].label = func(p *lang.Printer) string { return p.Sprintf("first name, then surname") }
	q.Choices[1].label = func(p *lang.Printer) string { return p.Sprintf("surname, then first name") }
	return q
}

func everyCellChoice() Choice {
	return Choice{Option: optionLayout, Value: layoutNames, label: func(p *lang.Printer) string {
		return p.Sprintf("several players on each line")
	}}
}

func sideBySideChoice() Choice {
	return Choice{Option: optionLayout, Value: layoutSideBySide, label: func(p *lang.Printer) string {
		return p.Sprintf("all of them: the lists stand side by side")
	}}
}

func askSheet(sheets []sheet) *Question {
	count := len(sheets)
	q := &Question{ask: func(p *lang.Printer) string {
		return p.Plural(count, "%d sheet has a list on it. Which one should be read?", "%d sheets have lists on them. Which one should be read?", count)
	}}
	q.Choices = append(q.Choices, Choice{Option: optionSheet, Value: AllSheets, label: func(p *lang.Printer) string {
		return p.Sprintf("all of them together")
	}})
	for _, s := range sheets {
		name := s.name
		q.Choices = append(q.Choices, Choice{Option: optionSheet, Value: name, label: func(p *lang.Printer) string {
			return p.Sprintf("sheet %s", name)
		}})
	}
	return q
}

func askRepeats(count int) *Question {
	return &Question{
		ask: func(p *lang.Printer) string {
			return p.Plural(count,
				"%d name is on more than one line, and nothing shows whether those lines are one pupil. Are they?",
				"%d names are on more than one line, and nothing shows whether those lines are one pupil. Are they?", count)
		},
		Choices: []Choice{
			{Option: optionRepeats, Value: repeatsMerge, label: func(p *lang.Printer) string { return p.Sprintf("one pupil for each name") }},
			{Option: optionRepeats, Value: repeatsKeep, label: func(p *lang.Printer) string { return p.Sprintf("one pupil for each line") }},
		},
	}
}

// joinFirst joins items for a message, and stops before it fills the screen.
func joinFirst(items []string, separator string) string {
	const shown = 12
	if len(items) > shown {
		return strings.Join(items[:shown], separator) + separator + "…"
	}
	return strings.Join(items, separator)
}

func shorten(s string) string {
	const shown = 40
	if runes := []rune(s); len(runes) > shown {
		return string(runes[:shown]) + "…"
	}
	return s
}
