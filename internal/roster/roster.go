// Package roster reads class lists as people have them, and draws orders,
// pairs and teams from them. Of each pupil it returns a name and a group only.
package roster

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/text"
)

// MaxPlayers is the length of the longest list.
const MaxPlayers = 2000

// maxRows leaves room for staff, leavers, titles and repeats around the longest list.
const maxRows = 5 * MaxPlayers

var (
	// errTooMany is the refusal of more than MaxPlayers players.
	errTooMany = lang.Errorf("the list is longer than the limit of 2,000 players; split it into shorter lists")
	// errNoNames is the refusal of a list in which nobody was found.
	errNoNames = lang.Errorf("no names were found; give one name a line, or a table with a column headed Name")
)

// Player is one pupil. Group is empty if the list gives none.
type Player struct {
	Name  string `json:"name"`
	Group string `json:"group"`
}

// Column is a column of a table. Header is empty if it has none.
type Column struct {
	Letter string `json:"letter"`
	Header string `json:"header"`
}

// String gives the column as it is offered to the organiser: "B (Surname)".
func (c Column) String() string {
	if c.Header == "" {
		return c.Letter
	}
	return c.Letter + " (" + c.Header + ")"
}

// List is what was read, in the file's order.
type List struct {
	Players []Player  `json:"players"`
	Skipped []Skipped `json:"skipped"`
	// Absent are those who were skipped because they are marked absent.
	Absent []Player `json:"-"`

	// Columns is empty unless the list is a table. NameColumn and GroupColumn
	// are the letters of those used, in the form that Options takes.
	Columns     []Column `json:"columns,omitempty"`
	NameColumn  string   `json:"name-column,omitempty"`
	GroupColumn string   `json:"group-column,omitempty"`

	// Sheets are a workbook's sheets, and Sheet is the one that was read.
	Sheets []string `json:"sheets,omitempty"`
	Sheet  string   `json:"sheet,omitempty"`

	// Encoding is that of a text file which was not Unicode.
	Encoding string `json:"encoding,omitempty"`
}

// Read finds the players in pasted text, a CSV or TSV file, or an .xlsx or
// .ods workbook. If the list can be read in several ways, the error is a *Question.
func Read(data []byte, opt Options) (List, error) {
	if len(data) > text.MaxFile {
		return List{}, text.ErrTooLarge
	}
	if err := opt.check(); err != nil {
		return List{}, err
	}
	list, err := readFile(data, opt)
	switch {
	case err != nil:
		return List{}, err
	case len(list.Players) == 0 && slices.ContainsFunc(list.Skipped, func(s Skipped) bool { return s.Reason == reasonAbsent || s.Reason == reasonLeft }):
		return List{}, lang.Errorf("everybody on the list is marked as absent or as having left; correct the list, or keep all its lines")
	case len(list.Players) == 0:
		return List{}, errNoNames
	}
	list.sortSkipped()
	return list, nil
}

// sortSkipped orders the lines within each sheet, and lists a line once for each reason.
func (l *List) sortSkipped() {
	sheets := map[string]int{}
	for i, s := range slices.Backward(l.Skipped) {
		sheets[s.Sheet] = i
	}
	slices.SortStableFunc(l.Skipped, func(a, b Skipped) int { return cmp.Or(sheets[a.Sheet]-sheets[b.Sheet], a.Line-b.Line) })
	l.Skipped = append([]Skipped{}, slices.Compact(l.Skipped)...)
}

// add enters the person on a line as a player, unless there is a reason to leave them out.
func (l *List) add(line int, p Player, reason Reason) error {
	name, err := text.Name(p.Name)
	p = Player{Name: name, Group: text.Clean(p.Group)}
	length := utf8.RuneCountInString(p.Group)
	switch {
	case reason != "":
		if l.skip(line, reason); reason == reasonAbsent && err == nil && length <= text.MaxName {
			l.Absent = append(l.Absent, p)
		}
	case err != nil:
		return lang.Errorf("line %d: %v", line, err)
	case length > text.MaxName:
		return lang.Errorf("line %d: the group has %d characters; shorten it to %d, or choose another group column", line, length, text.MaxName)
	case len(l.Players) == MaxPlayers:
		return errTooMany
	default:
		l.Players = append(l.Players, p)
	}
	return nil
}

func (l *List) skip(line int, reason Reason) {
	l.Skipped = append(l.Skipped, Skipped{Line: line, Reason: reason})
}
