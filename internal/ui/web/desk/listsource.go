package desk

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/roster"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A listSource is a chosen file or the pasted text, and what the roster reader made of it.
type listSource struct {
	roster.List
	origin origin
	// prefix starts the names of its fields, which tells them apart when there are two sources.
	prefix string
	// id is a digest of the source. Answers about how to read it hold for as long as it is the same list.
	id       string
	options  roster.Options
	question *roster.Question
	err      error
}

func digest(data []byte) string {
	if len(data) == 0 {
		return ""
	}
	return fmt.Sprintf("%.8x", sha256.Sum256(data))
}

func readFile(form url.Values, data string) *listSource {
	s := &listSource{origin: fromFile, id: digest([]byte(data))}
	return s.read(form, data, s.id == form.Get("source"))
}

// readPasted takes text that still begins or ends with the same line for the same list, being edited.
func readPasted(form url.Values, text, prefix string) *listSource {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	lines := strings.Split(strings.TrimSpace(text), "\n")
	first, last := digest([]byte(lines[0])), digest([]byte(lines[len(lines)-1]))
	wasFirst, wasLast, _ := strings.Cut(form.Get(prefix+"source"), ".")
	s := &listSource{origin: fromText, prefix: prefix, id: first + "." + last}
	return s.read(form, text, first == wasFirst || last == wasLast)
}

func (s *listSource) read(form url.Values, data string, sameList bool) *listSource {
	if sameList {
		s.options = s.typedOptions(form)
	}
	var err error
	if s.List, err = readList([]byte(data), s.options); !errors.As(err, &s.question) {
		s.err = err
	}
	return s
}

// readList keeps to the reader's own guess unless other columns were picked: the form sends the
// guessed ones back, and a guess may know more than its columns say.
func readList(data []byte, picked roster.Options) (roster.List, error) {
	unpicked := picked
	unpicked.NameColumn, unpicked.GroupColumn = "", ""
	list, err := roster.Read(data, unpicked)
	if picked == unpicked || picked.NameColumn == list.NameColumn && picked.GroupColumn == cmp.Or(list.GroupColumn, roster.NoGroup) {
		return list, err
	}
	return roster.Read(data, picked)
}

func (s *listSource) typedOptions(form url.Values) roster.Options {
	get := func(name string) string { return form.Get(s.prefix + name) }
	columns := slices.DeleteFunc(slices.Clone(form[s.prefix+"name-column"]), func(column string) bool { return column == "" })
	o := roster.Options{
		NameColumn: strings.Join(columns, ","), GroupColumn: get("group-column"), Encoding: get("encoding"), Repeats: get("repeats"),
		Sheet: get("sheet"), Layout: get("layout"), KeepAll: form.Has(s.prefix + "keep-all"),
	}
	// The lists show the columns of the last reading, which mean nothing in another sheet or layout.
	if get("was") != o.Sheet+"|"+o.Layout {
		o.NameColumn, o.GroupColumn = "", ""
	}
	if option, value, answered := strings.Cut(get("answer"), "="); answered {
		o.Set(option, value)
	}
	return o
}

// nameColumns are the columns that make up a name, with room for a second.
func (s *listSource) nameColumns() []string {
	columns := strings.Split(s.NameColumn, ",")
	if len(columns) == 1 {
		columns = append(columns, "")
	}
	return columns
}

// sheetShown is the sheet that the form's list has picked.
func (s *listSource) sheetShown() string {
	if len(s.Sheets) > 1 && s.options.Sheet != roster.AllSheets {
		return s.Sheet
	}
	return s.options.Sheet
}

func (s *listSource) sheetChoices(p *lang.Printer) []style.Term {
	var choices []style.Term
	for _, sheet := range s.Sheets {
		choices = append(choices, style.Term{Key: sheet, Label: sheet})
	}
	return append(choices, style.Term{Key: roster.AllSheets, Label: p.Sprintf("All sheets")})
}

// columnChoices lists the columns after some other choices.
func (s *listSource) columnChoices(others ...style.Term) []style.Term {
	for _, column := range s.Columns {
		others = append(others, style.Term{Key: column.Letter, Label: column.String()})
	}
	return others
}

func encodingChoices(p *lang.Printer) []style.Term {
	choices := []style.Term{{Label: p.Sense("detect", "Work it out")}}
	for _, encoding := range roster.Encodings() {
		choices = append(choices, style.Term{Key: encoding.Value, Label: lang.Capital(encoding.Say(p))})
	}
	return choices
}

func layoutChoices(p *lang.Printer) []style.Term {
	return []style.Term{
		{Label: p.Sense("detect", "Work it out")},
		{Key: "lines", Label: p.Sprintf("Each line is one name")},
		{Key: "last-first", Label: p.Sprintf("Surname, first name")},
		{Key: "names", Label: p.Sprintf("Commas separate the names")},
		{Key: "side-by-side", Label: p.Sprintf("Several lists side by side")},
	}
}

func repeatChoices(p *lang.Printer) []style.Term {
	return []style.Term{{Key: "merge", Label: p.Sprintf("One pupil")}, {Key: "keep", Label: p.Sprintf("Different pupils")}}
}
