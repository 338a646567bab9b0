// Package roster reads class lists as people have them, and draws orders,
// pairs and teams from them. Of each pupil it returns a name and a group only.
package roster

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/text"
)

// MaxPlayers is the length of the longest list.
const MaxPlayers = 2000

// maxRows leaves room for staff, leavers and titles around the longest list.
const maxRows = 5 * MaxPlayers

var (
	// errTooMany is the refusal of more than MaxPlayers players.
	errTooMany = errors.New("the list is longer than the limit of 2,000 players; split it into shorter lists")
	// errNoNames is the refusal of a list in which nobody was found.
	errNoNames = errors.New("no names were found; give one name a line, or a table with a column headed Name")
)

// Player is one pupil. Group is empty if the list gives none.
type Player struct {
	Name  string `json:"name"`
	Group string `json:"group"`
}

// Skipped is a line, counted from 1, that held something other than a player.
// Why never quotes the line.
type Skipped struct {
	Line int    `json:"line"`
	Why  string `json:"why"`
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

	// Columns is empty unless the list is a table. NameColumn and GroupColumn
	// are the letters of those used, in the form that Options takes.
	Columns     []Column `json:"columns,omitempty"`
	NameColumn  string   `json:"name-column,omitempty"`
	GroupColumn string   `json:"group-column,omitempty"`

	// Sheets are a workbook's sheets, and Sheet is the one that was read.
	Sheets []string `json:"sheets,omitempty"`
	Sheet  string   `json:"sheet,omitempty"`
}

// Read finds the players in pasted text, a CSV or TSV file, or an .xlsx
// workbook. If the list can be read in several ways, the error is a *Question.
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
	case len(list.Players) == 0:
		return List{}, errNoNames
	}
	slices.SortStableFunc(list.Skipped, func(a, b Skipped) int { return a.Line - b.Line })
	list.Skipped = append([]Skipped{}, slices.Compact(list.Skipped)...)
	return list, nil
}

func (l *List) add(line int, name, group string) error {
	name, err := text.Name(name)
	if err != nil {
		return fmt.Errorf("line %d: %w", line, err)
	}
	if n := len([]rune(group)); n > text.MaxName {
		return fmt.Errorf("line %d: the group has %d characters; shorten it to %d, or choose another group column",
			line, n, text.MaxName)
	}
	if len(l.Players) == MaxPlayers {
		return errTooMany
	}
	l.Players = append(l.Players, Player{Name: name, Group: text.Clean(group)})
	return nil
}

func (l *List) skip(line int, why string) {
	l.Skipped = append(l.Skipped, Skipped{Line: line, Why: why})
}

// LeftOut counts the skipped lines that are worth a look: all but column headings.
func (l List) LeftOut() int {
	return count(l.Skipped, func(s Skipped) bool { return s.Why != whyHeader })
}

// The reasons for skipping a line.
const (
	whyHeader    = "column headings"
	whyTitle     = "a title or a note"
	whyGroup     = "the heading of a group"
	whyMessage   = "part of a message"
	whyNoName    = "no name"
	whyAddress   = "an e-mail address without a name"
	whyTotal     = "totals or marks, not a pupil"
	whyTest      = "a test account"
	whyStaff     = "staff or another adult, not a pupil"
	whyRepeat    = "the same name and e-mail address as an earlier line"
	whyNotActive = "not in the class at present"
)

// row is a line of a table. Its cells are clean, and the last is not empty.
type row struct {
	line  int
	cells []string
}

func newRow(line int, raw []string) row {
	for len(raw) > 0 && text.Clean(raw[len(raw)-1]) == "" {
		raw = raw[:len(raw)-1]
	}
	cells := make([]string, len(raw))
	for i, cell := range raw {
		cells[i] = text.Clean(cell)
	}
	return row{line: line, cells: cells}
}

// cell is empty for a column that the row lacks, noColumn included.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) filled() int {
	return count(r.cells, func(cell string) bool { return cell != "" })
}

func (r row) String() string {
	return joinWords(r.cells...)
}

func joinWords(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

func count[T any](items []T, is func(T) bool) int {
	n := 0
	for _, item := range items {
		if is(item) {
			n++
		}
	}
	return n
}

// most reports whether more than half of the items pass.
func most[T any](items []T, is func(T) bool) bool {
	return 2*count(items, is) > len(items)
}
