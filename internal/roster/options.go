package roster

import (
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/text"
)

// Values of Options with a meaning of their own.
const (
	NoGroup   = "none" // as GroupColumn: give nobody a group
	AllSheets = "all"  // as Sheet: read every sheet that has a list

	layoutNames      = "names"        // every comma or cell separates two players
	layoutLastFirst  = "last-first"   // "Okafor, Ada" is Ada Okafor
	layoutLines      = "lines"        // each line is one name, just as it is written
	layoutSideBySide = "side-by-side" // columns with the same headers are separate lists

	repeatsMerge = "merge" // rows with one name are one pupil
	repeatsKeep  = "keep"  // every row is a pupil
)

// The options' names, which are also the command line's flags.
const (
	optionName     = "name-column"
	optionGroup    = "group-column"
	optionSheet    = "sheet"
	optionLayout   = "layout"
	optionEncoding = "encoding"
	optionRepeats  = "repeats"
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
	// Layout says how to read a list that is not one plain table.
	Layout string
	// Encoding is that of a text file which is not Unicode, such as "windows-1250".
	Encoding string
	// Repeats says whether a table's rows with the same name are one pupil: "merge" or "keep".
	Repeats string
	// KeepAll keeps those who look like staff, leavers, absentees, repeats, test accounts or titles.
	KeepAll bool
}

// Set sets the option that a Choice names, and reports whether there is one.
func (o *Options) Set(option, value string) bool {
	field := map[string]*string{
		optionName: &o.NameColumn, optionGroup: &o.GroupColumn, optionSheet: &o.Sheet,
		optionLayout: &o.Layout, optionEncoding: &o.Encoding, optionRepeats: &o.Repeats,
	}[option]
	if field != nil {
		*field = value
	}
	return field != nil
}

// check refuses an option that could not suit any list.
func (o Options) check() error {
	if layouts := []string{layoutNames, layoutLastFirst, layoutLines, layoutSideBySide}; o.Layout != "" && !slices.Contains(layouts, o.Layout) {
		layout := shorten(text.Clean(o.Layout))
		return lang.Errorf("there is no layout “%s”; use names, last-first, lines or side-by-side", layout)
	}
	if o.Repeats != "" && o.Repeats != repeatsMerge && o.Repeats != repeatsKeep {
		repeats := shorten(text.Clean(o.Repeats))
		return lang.Errorf("repeats cannot be “%s”; use merge or keep", repeats)
	}
	if o.Encoding != "" {
		return text.CheckEncoding(o.Encoding)
	}
	return nil
}

func (o Options) noGroup() bool {
	return strings.EqualFold(strings.TrimSpace(o.GroupColumn), NoGroup)
}

func (o Options) choosesColumns() bool {
	return o.NameColumn != "" || o.GroupColumn != "" && !o.noGroup()
}

// forbidsTable reports whether the layout is one for lines of names.
func (o Options) forbidsTable() bool { return o.Layout != "" && o.Layout != layoutSideBySide }
