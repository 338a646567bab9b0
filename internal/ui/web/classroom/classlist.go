package classroom

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/roster"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A classList is the names part of the set-up form. Its rows are the class: the pasted text or the
// file replaces them only when it gives other names than last time, so corrections are kept.
type classList struct {
	roster.List
	Pasted   string
	Options  roster.Options
	Question *roster.Question
	Problem  string
	Rows     []pupilRow
	// Source is a digest of the text or file, and Reading of what was found in it.
	Source, Reading string
}

type pupilRow struct {
	roster.Player
	Here bool
}

func digest(data []byte) string {
	if len(data) == 0 {
		return ""
	}
	return fmt.Sprintf("%.8x", sha256.Sum256(data))
}

func readClassList(form url.Values) classList {
	c := classList{Pasted: form.Get("names"), Rows: typedRows(form)}
	data := []byte(form.Get("file"))
	if len(data) == 0 && strings.TrimSpace(c.Pasted) != "" {
		data = []byte(strings.ReplaceAll(c.Pasted, "\r\n", "\n"))
	}
	if c.Source = digest(data); c.Source == "" {
		if form.Get("was-pasted") != "" {
			c.Rows = nil
		}
		return c
	}
	if c.Source == form.Get("source") {
		c.Options = typedOptions(form)
	}
	var err error
	if c.List, err = readList(data, c.Options); err != nil && !errors.As(err, &c.Question) {
		c.Problem = components.Sentence(err)
	}
	if c.Reading = digest(fmt.Append(nil, c.Source, c.Players, err)); c.Reading != form.Get("reading") {
		c.Rows = rowsOf(c.Players)
	}
	return c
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

func rowsOf(players []roster.Player) []pupilRow {
	rows := make([]pupilRow, len(players))
	for i, p := range players {
		rows[i] = pupilRow{p, true}
	}
	return rows
}

func typedRows(form url.Values) []pupilRow {
	rows := make([]pupilRow, min(len(form["name"]), roster.MaxPlayers))
	for i := range rows {
		rows[i].Name = form["name"][i]
		if i < len(form["group"]) {
			rows[i].Group = form["group"][i]
		}
	}
	for _, ticked := range form["here"] {
		if i, err := strconv.Atoi(ticked); err == nil && i >= 0 && i < len(rows) {
			rows[i].Here = true
		}
	}
	return rows
}

func typedOptions(form url.Values) roster.Options {
	columns := slices.DeleteFunc(slices.Clone(form["name-column"]), func(column string) bool { return column == "" })
	o := roster.Options{
		NameColumn: strings.Join(columns, ","), GroupColumn: form.Get("group-column"),
		Sheet: form.Get("sheet"), Layout: form.Get("layout"), KeepAll: form.Has("keep-all"),
	}
	// The lists show the columns of the last reading, which mean nothing in another sheet or layout.
	if form.Get("was") != o.Sheet+"|"+o.Layout {
		o.NameColumn, o.GroupColumn = "", ""
	}
	if option, value, answered := strings.Cut(form.Get("answer"), "="); answered {
		o.Set(option, value)
	}
	return o
}

// present lists those who are ticked and have a name.
func (c classList) present() []roster.Player {
	var players []roster.Player
	for _, row := range c.Rows {
		if row.Here && strings.TrimSpace(row.Name) != "" {
			players = append(players, row.Player)
		}
	}
	return players
}

// Present is how many will play.
func (c classList) Present() int { return len(c.present()) }

// Grouped reports whether anyone has a group.
func (c classList) Grouped() bool {
	return slices.ContainsFunc(c.Rows, func(row pupilRow) bool { return row.Group != "" })
}

// NameColumns are the columns that make up a name, with room for a second.
func (c classList) NameColumns() []string {
	columns := strings.Split(c.NameColumn, ",")
	if len(columns) == 1 {
		columns = append(columns, "")
	}
	return columns
}

// SheetShown is the sheet that the form's list has picked.
func (c classList) SheetShown() string {
	if len(c.Sheets) > 1 && c.Options.Sheet != roster.AllSheets {
		return c.Sheet
	}
	return c.Options.Sheet
}
