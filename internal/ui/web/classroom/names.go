package classroom

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dicebout/dicebout/internal/event"
)

// A name is text to fit in a box. Fit is a class that says how much smaller to set it.
type name string

func (n name) Fit() string {
	switch length := utf8.RuneCountInString(string(n)); {
	case length > 26:
		return "longer"
	case length > 16:
		return "long"
	}
	return "short"
}

// discreet puts the projector's names in a sentence that has full ones.
func discreet(e *event.Event, sentence string) string {
	if e.Settings.Names == event.FullNames || sentence == "" {
		return sentence
	}
	people := slices.Clone(e.People)
	slices.SortFunc(people, func(a, b event.Person) int { return len(e.Names[b.Name]) - len(e.Names[a.Name]) })
	var swaps []string
	for _, p := range people {
		if strings.Contains(sentence, e.Names[p.Name]) {
			swaps = append(swaps, e.Names[p.Name], e.ShownPerson(p.ID))
		}
	}
	return replaceWords(sentence, swaps)
}

// replaceWords swaps old for new, given in pairs, where old is not part of a longer word.
func replaceWords(sentence string, swaps []string) string {
	var out strings.Builder
	inWord := false
	for rest := sentence; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		piece := rest[:size]
		for swap := range slices.Chunk(swaps, 2) {
			after, found := strings.CutPrefix(rest, swap[0])
			if next, _ := utf8.DecodeRuneInString(after); found && !inWord && !isWordPart(next) {
				piece, size = swap[1], len(swap[0])
				break
			}
		}
		out.WriteString(piece)
		rest, inWord = rest[size:], isWordPart(r)
	}
	return out.String()
}

func isWordPart(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
