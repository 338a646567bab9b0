package desk

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/roster"
)

// A classList is the names part of the set-up form. The class is a file, or the class of an earlier
// event, and then whoever is in the pasted text. The sources are read again at every change, so each row
// remembers which name it was read as, and keeps its tick and its corrections.
type classList struct {
	pasted  string
	sources []*listSource
	rows    []classRow
	// repeated is how many pasted names were in the file or the earlier class already.
	repeated int
	// reading is a digest of all that was read.
	reading string
	// uploads counts the times that the file field has been emptied, which takes a new element.
	uploads int
}

// An origin is where a row came from.
type origin string

const (
	fromFile  origin = "file"
	fromEvent origin = "event"
	fromText  origin = "text"
)

type classRow struct {
	event.Player
	here   bool
	origin origin
	// readName and readGroup are digests of the row as it was read, before any correction.
	readName, readGroup string
}

func newRow(p event.Player, from origin, here bool) classRow {
	return classRow{p, here, from, digest([]byte(p.Name)), digest([]byte(p.Group))}
}

// memo is what the row's hidden field holds.
func (r classRow) memo() string { return string(r.origin) + "." + r.readName + "." + r.readGroup }

// readClassList reads the form. Earlier is the class of an earlier event, if one has just been picked.
func readClassList(form url.Values, earlier []event.Player) classList {
	c, typed, file := classList{pasted: form.Get("names")}, typedRows(form), form.Get("file")
	c.uploads, _ = strconv.Atoi(form.Get("uploads")) // any number will do
	switch {
	case form.Has("forget-list") || earlier != nil:
		c.uploads++
		for _, p := range earlier {
			c.rows = append(c.rows, newRow(p, fromEvent, true))
		}
	case file != "":
		c.add(readFile(form, file))
	default:
		// Without scripts a file is sent only once, so its rows must outlast it.
		c.rows = slices.DeleteFunc(slices.Clone(typed), func(r classRow) bool { return r.origin != fromFile && r.origin != fromEvent })
	}
	if strings.TrimSpace(c.pasted) != "" {
		c.add(readPasted(form, c.pasted, strings.Repeat("pasted-", len(c.sources))))
	}
	c.reading = c.digest()
	// A program may send rows of its own, which say nothing of where they came from.
	if len(typed) > 0 && !form.Has("read-as") && (c.reading == form.Get("reading") || len(c.sources) == 0) {
		c.rows = typed
	} else {
		c.keepCorrections(typed)
	}
	return c
}

func (c *classList) add(s *listSource) {
	c.sources = append(c.sources, s)
	listed := map[string]int{}
	for _, row := range c.rows {
		listed[row.readName]++
	}
	for i, p := range slices.Concat(s.Players, s.Absent) {
		if row := newRow(event.Player(p), s.origin, i < len(s.Players)); listed[row.readName] > 0 {
			listed[row.readName]--
			c.repeated++
		} else {
			c.rows = append(c.rows, row)
		}
	}
}

func (c *classList) digest() string {
	var all []byte
	for _, s := range c.sources {
		all = fmt.Append(all, s.Players, s.Absent, s.question, s.err)
	}
	for _, row := range c.rows {
		all = append(all, row.memo()...)
	}
	return digest(all)
}

// keepCorrections gives each row what was typed in the row that was read as the same name. Namesakes
// are matched in order.
func (c *classList) keepCorrections(typed []classRow) {
	byName := map[string][]classRow{}
	for _, row := range typed {
		byName[row.readName] = append(byName[row.readName], row)
	}
	for i := range c.rows {
		row := &c.rows[i]
		same := byName[row.readName]
		if len(same) == 0 {
			continue
		}
		was := same[0]
		byName[row.readName], row.here = same[1:], was.here
		row.Name = was.Name
		if was.readGroup == row.readGroup {
			row.Group = was.Group
		}
	}
}

func typedRows(form url.Values) []classRow {
	rows := make([]classRow, min(len(form["name"]), roster.MaxPlayers))
	field := func(name string, i int) string {
		if i < len(form[name]) {
			return form[name][i]
		}
		return ""
	}
	for i := range rows {
		rows[i].Name, rows[i].Group = field("name", i), field("group", i)
		if memo := strings.Split(field("read-as", i), "."); len(memo) == 3 {
			rows[i].origin, rows[i].readName, rows[i].readGroup = origin(memo[0]), memo[1], memo[2]
		}
	}
	for _, ticked := range form["here"] {
		if i, err := strconv.Atoi(ticked); err == nil && i >= 0 && i < len(rows) {
			rows[i].here = true
		}
	}
	return rows
}

// present lists those who are ticked and have a name.
func (c *classList) present() []event.Player {
	var players []event.Player
	for _, row := range c.rows {
		if row.here && strings.TrimSpace(row.Name) != "" {
			players = append(players, row.Player)
		}
	}
	return players
}

func (c *classList) grouped() bool {
	return slices.ContainsFunc(c.rows, func(row classRow) bool { return row.Group != "" })
}

// loaded reports whether there is a file or an earlier class, to which pasted names are added.
func (c *classList) loaded() bool {
	return len(c.sources) > 0 && c.sources[0].origin == fromFile ||
		len(c.rows) > 0 && (c.rows[0].origin == fromFile || c.rows[0].origin == fromEvent)
}

// unread reports whether a source has names that are not in the class yet, because of a question or a fault.
func (c *classList) unread() bool {
	return slices.ContainsFunc(c.sources, func(s *listSource) bool { return s.question != nil || s.err != nil })
}
