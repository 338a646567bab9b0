// Package po reads and writes gettext's PO files, which translators' editors open.
package po

import (
	"fmt"
	"strconv"
	"strings"
)

// A Key identifies a message. Its fields are a file's msgctxt, msgid and msgid_plural.
type Key struct{ Meaning, English, EnglishPlural string }

func (k Key) String() string {
	if k.Meaning == "" {
		return strconv.Quote(k.English)
	}
	return fmt.Sprintf("%q (%s)", k.English, k.Meaning)
}

// An Entry is a message and its translation. A file's first entry has no English, and is its header.
type Entry struct {
	Key
	// Forms is the translation, or one for each plural form.
	Forms []string
	// Comments are the translator's own. Hints and Files come from the code.
	Comments, Hints, Files []string
	// Fuzzy marks a translation that is only a guess.
	Fuzzy bool
}

// Read lists a file's entries, without their hints and files. With an error it gives those before it.
func Read(file string) ([]Entry, error) { return read(file, false) }

// ReadHeader gives the fields of a file's header, and reads no further.
func ReadHeader(file string) map[string]string {
	fields := map[string]string{}
	if entries, _ := read(file, true); len(entries) > 0 && entries[0].English == "" {
		for line := range strings.Lines(entries[0].Forms[0]) {
			name, value, _ := strings.Cut(line, ":")
			fields[name] = strings.TrimSpace(value)
		}
	}
	return fields
}

func read(file string, onlyFirst bool) (entries []Entry, err error) {
	var e Entry
	var field *string // what a line with no keyword continues
	number := 0
	for line := range strings.Lines(strings.TrimPrefix(file, "\ufeff")) {
		number++
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		if e.Forms != nil && line[0] != '"' && !strings.HasPrefix(line, "msgstr") {
			if entries = append(entries, e); onlyFirst {
				return entries, nil
			}
			e, field = Entry{}, nil
		}
		if line[0] == '#' {
			e.addComment(line)
			continue
		}
		if line[0] != '"' {
			keyword, rest, _ := strings.Cut(line, " ")
			field, line = e.field(keyword), strings.TrimSpace(rest)
		}
		text, err := strconv.Unquote(line)
		if err != nil || field == nil {
			return entries, fmt.Errorf("line %d is not a keyword and a text in quotes", number)
		}
		*field += text
	}
	if e.Forms != nil {
		entries = append(entries, e)
	}
	return entries, nil
}

func (e *Entry) addComment(line string) {
	switch {
	case line == "#" || strings.HasPrefix(line, "# "):
		e.Comments = append(e.Comments, strings.TrimSpace(line[1:]))
	case strings.HasPrefix(line, "#,"):
		e.Fuzzy = e.Fuzzy || strings.Contains(line, "fuzzy")
	case strings.HasPrefix(line, "#~"): // an entry that an editor has put aside, with the comments above it
		*e = Entry{}
	}
}

// field is where a keyword's text goes, or nil for a keyword that is out of place.
func (e *Entry) field(keyword string) *string {
	switch keyword {
	case "msgctxt":
		return &e.Meaning
	case "msgid":
		return &e.English
	case "msgid_plural":
		return &e.EnglishPlural
	case "msgstr", "msgstr[" + strconv.Itoa(len(e.Forms)) + "]":
		e.Forms = append(e.Forms, "")
		return &e.Forms[len(e.Forms)-1]
	}
	return nil
}
