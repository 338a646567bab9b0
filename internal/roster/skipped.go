package roster

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
)

// A Reason says why a line gave no player. Its value is the code that JSON shows.
type Reason string

const (
	reasonHeader       Reason = "header"
	reasonTitle        Reason = "title"
	reasonGroupHeading Reason = "group-heading"
	reasonMessage      Reason = "message"
	reasonNoName       Reason = "no-name"
	reasonAddress      Reason = "address"
	reasonTotals       Reason = "totals"
	reasonTestAccount  Reason = "test-account"
	reasonStaff        Reason = "staff"
	reasonRepeat       Reason = "repeat"
	reasonLeft         Reason = "left"
	reasonAbsent       Reason = "absent"
)

// Say words the reason as a phrase.
func (r Reason) Say(p *lang.Printer) string {
	switch r {
	case reasonHeader:
		return p.Sprintf("column headings")
	case reasonTitle:
		return p.Sprintf("a title or a note")
	case reasonGroupHeading:
		return p.Sprintf("the heading of a group")
	case reasonMessage:
		return p.Sprintf("part of a message")
	case reasonAddress:
		return p.Sprintf("an e-mail address without a name")
	case reasonTotals:
		return p.Sprintf("totals or marks, not a pupil")
	case reasonTestAccount:
		return p.Sprintf("a test account")
	case reasonStaff:
		return p.Sprintf("staff or another adult, not a pupil")
	case reasonRepeat:
		return p.Sprintf("the same pupil as on another line")
	case reasonLeft:
		return p.Sprintf("not in the class at present")
	case reasonAbsent:
		return p.Sprintf("marked absent")
	}
	return p.Sprintf("no name")
}

// Skipped is a line, counted from 1, that held something other than a player. It never quotes the line.
type Skipped struct {
	Line   int
	Reason Reason
	// Sheet is set if several sheets were read together.
	Sheet string
}

// Say gives the line and its reason as a sentence.
func (s Skipped) Say(p *lang.Printer) string {
	line, sheet, reason := s.Line, s.Sheet, s.Reason.Say(p)
	if sheet != "" {
		return p.Sprintf("Sheet %s, line %d: %s.", sheet, line, reason)
	}
	return p.Sprintf("Line %d: %s.", line, reason)
}

// MarshalJSON gives the reason both as a code and in English.
func (s Skipped) MarshalJSON() ([]byte, error) {
	why := s.Reason.Say(lang.English)
	if s.Sheet != "" {
		why += " (sheet " + s.Sheet + ")"
	}
	return json.Marshal(struct {
		Line   int    `json:"line"`
		Why    string `json:"why"`
		Reason Reason `json:"reason"`
		Sheet  string `json:"sheet,omitempty"`
	}{s.Line, why, s.Reason, s.Sheet})
}

// LeftOutLines are the skipped lines that are worth a look: all but the headings of columns and groups,
// which were put to use.
func (l List) LeftOutLines() []Skipped {
	return slices.DeleteFunc(slices.Clone(l.Skipped), func(s Skipped) bool {
		return s.Reason == reasonHeader || s.Reason == reasonGroupHeading
	})
}

// LeftOut counts [List.LeftOutLines].
func (l List) LeftOut() int { return len(l.LeftOutLines()) }

// leftOutNote says how many lines were left out, and why. It is empty if none were.
func (l List) leftOutNote(p *lang.Printer) string {
	var order []Reason
	counts, lines := map[Reason]int{}, l.LeftOutLines()
	for _, s := range lines {
		if counts[s.Reason]++; counts[s.Reason] == 1 {
			order = append(order, s.Reason)
		}
	}
	if len(order) == 0 {
		return ""
	}
	parts := []string{order[0].Say(p)}
	if len(order) > 1 {
		parts = nil
		for _, r := range order {
			reason, count := r.Say(p), counts[r]
			parts = append(parts, p.Sprintf("%s (%d)", reason, count))
		}
	}
	count, reasons := len(lines), p.Clauses(parts)
	return p.Plural(count, "%d line was left out: %s.", "%d lines were left out: %s.", count, reasons)
}

// Notes are the sentences that whoever makes a draw must see: what was left out, and whether any
// names lost letters before the file got here.
func (l List) Notes(p *lang.Printer) []string {
	var notes []string
	if note := l.leftOutNote(p); note != "" {
		notes = append(notes, note)
	}
	if damaged := count(l.Players, Player.hasLostLetters); damaged > 0 {
		notes = append(notes, p.Plural(damaged,
			"%d name has lost letters. Save the list again as .xlsx or “CSV UTF-8”.",
			"%d names have lost letters. Save the list again as .xlsx or “CSV UTF-8”.", damaged))
	}
	return notes
}

// hasLostLetters looks for what programs write in place of a letter that an encoding lacks. One
// question mark at the end is more likely a doubt: "Ada?".
func (p Player) hasLostLetters() bool {
	return strings.Contains(strings.TrimSuffix(p.Name, "?"), "?") || strings.Contains(p.Name, "\ufffd")
}
