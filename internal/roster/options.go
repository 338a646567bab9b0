package roster

import (
	"fmt"
	"strings"

	"github.com/dicebout/dicebout/internal/text"
)

// Values of Options with a meaning of their own.
const (
	NoGroup   = "none" // as GroupColumn: give nobody a group
	AllSheets = "all"  // as Sheet: read every sheet that has a list

	layoutNames     = "names"      // every comma or cell parts two players
	layoutLastFirst = "last-first" // "Okafor, Ada" is Ada Okafor
	layoutLines     = "lines"      // each line is one name, just as it is written
)

// Options overrule the reader's guesses. The zero value guesses everything.
type Options struct {
	// NameColumn is a header, a letter or a number from 1. Several, with
	// commas between, are joined in that order: "C,B".
	NameColumn string
	// GroupColumn is a header, a letter, a number from 1, or NoGroup.
	GroupColumn string
	// Sheet is a sheet's name, its number from 1, or AllSheets.
	Sheet string
	// Layout says how to read a list that is not a table.
	Layout string
	// KeepAll keeps those who look like staff, leavers, test accounts or titles.
	KeepAll bool
}

// Set sets the option that a Choice names, and reports whether there is one.
func (o *Options) Set(option, value string) bool {
	switch option {
	case optionName:
		o.NameColumn = value
	case optionGroup:
		o.GroupColumn = value
	case optionSheet:
		o.Sheet = value
	case optionLayout:
		o.Layout = value
	default:
		return false
	}
	return true
}

// The options' names, which are also the command line's flags.
const (
	optionName   = "name-column"
	optionGroup  = "group-column"
	optionSheet  = "sheet"
	optionLayout = "layout"
)

func (o Options) check() error {
	switch o.Layout {
	case "", layoutNames, layoutLastFirst, layoutLines:
		return nil
	}
	return fmt.Errorf("there is no layout “%s”; use %s, %s or %s",
		shorten(text.Clean(o.Layout)), layoutNames, layoutLastFirst, layoutLines)
}

func (o Options) noGroup() bool {
	return strings.EqualFold(strings.TrimSpace(o.GroupColumn), NoGroup)
}

func (o Options) choosesColumns() bool {
	return o.NameColumn != "" || o.GroupColumn != "" && !o.noGroup()
}

// Question is the error for a list that can be read in several ways. Pass a
// choice to Options.Set and read again. It quotes no pupil's data.
type Question struct {
	Ask     string   `json:"ask"`
	Choices []Choice `json:"choices"`
}

// Choice is one answer to a Question.
type Choice struct {
	Label  string `json:"label"`
	Option string `json:"option"`
	Value  string `json:"value"`
}

// Error words the question for the command line, in two lines.
func (q *Question) Error() string {
	answers := make([]string, len(q.Choices))
	for i, c := range q.Choices {
		value := c.Value
		if strings.ContainsAny(value, " '&;()") {
			value = `"` + value + `"`
		}
		answers[i] = fmt.Sprintf("--%s %s for %s", c.Option, value, c.Label)
	}
	return q.Ask + "\nAdd " + listed(answers, "; ")
}

// listed joins items for a message, and stops before it fills the screen.
func listed(items []string, separator string) string {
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
