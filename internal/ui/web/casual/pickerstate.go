package casual

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"net/url"
	"slices"
	"strings"
	"unicode"
)

// pickerState is what the name picker remembers between presses. It travels in a hidden field, so
// the server keeps nothing.
type pickerState struct {
	Version int `json:"version"`
	// Text is the list as it was last read, and List counts the different lists so far.
	Text string `json:"text,omitempty"`
	List int    `json:"list,omitempty"`
	// Answers say how to read it, and Waiting is the draw that a question has held up.
	Answers []string `json:"answers,omitempty"`
	Waiting string   `json:"waiting,omitempty"`
	// Taken are the names that are out of the hat, and Picked is the latest.
	Taken  []string `json:"taken,omitempty"`
	Picked string   `json:"picked,omitempty"`
	// Groups is the latest order, pairs or teams, and Kind says which.
	Kind   string     `json:"kind,omitempty"`
	Groups [][]string `json:"groups,omitempty"`
}

const pickerStateVersion = 1

// readPickerState starts afresh if the field is not one that this version wrote.
func readPickerState(field string) (s pickerState) {
	if json.Unmarshal([]byte(field), &s) != nil || s.Version != pickerStateVersion {
		return pickerState{}
	}
	return s
}

// field is empty until there is something to remember.
func (s pickerState) field() string {
	if s.Text == "" {
		return ""
	}
	s.Version = pickerStateVersion
	field, _ := json.Marshal(s) // it has only strings and numbers
	return string(field)
}

// isSameList tells a list that has been edited from another list: most of the shorter one's words are in both.
func isSameList(before, after string) bool {
	words := func(s string) map[string]bool {
		set := map[string]bool{}
		for word := range strings.FieldsFuncSeq(strings.ToLower(s), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) }) {
			// Numbering and classes are alike in any two lists.
			if !strings.ContainsAny(word[:1], "0123456789") {
				set[word] = true
			}
		}
		return set
	}
	was, now := words(before), words(after)
	common := 0
	for word := range was {
		if now[word] {
			common++
		}
	}
	return before == after || 2*common > min(len(was), len(now))
}

// inHat returns those of the names that have not been picked.
func (s pickerState) inHat(names []string) []string {
	taken := map[string]bool{}
	for _, name := range s.Taken {
		taken[name] = true
	}
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return taken[name] })
}

// pick takes the first of the shuffled names that is still in the hat, which it refills if it is empty.
func (s *pickerState) pick(shuffled []string) {
	left := s.inHat(shuffled)
	if len(left) == 0 {
		s.Taken, left = nil, shuffled
	}
	s.Picked, s.Taken = left[0], append(s.Taken, left[0])
}

// takenByCount reads a form without a state, which says how many names of its seed's order were drawn,
// and has a checksum of the list.
func takenByCount(form url.Values, names, order []string) []string {
	if form.Get("list") != fmt.Sprint(crc32.ChecksumIEEE([]byte(strings.Join(names, "\n")))) {
		return nil
	}
	drawn, _ := readNumber(form, "drawn", 0, 0, len(names)) // a bad count starts the hat again
	return slices.Clone(order[:drawn])
}
