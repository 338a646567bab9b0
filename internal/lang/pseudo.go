package lang

import (
	"strings"
	"unicode"

	"golang.org/x/text/language"
)

// The brackets that [Marked] and [Pseudo] put round each message.
const (
	MarkOpen  = "⟦"
	MarkClose = "⟧"
)

// Marked is English with each message in brackets, so that a test can find text that bypassed the
// printer.
func Marked() *Printer {
	p := *English
	p.disguise = func(format string) string { return MarkOpen + format + MarkClose }
	return &p
}

// Pseudo is [Marked] with words that are 40% longer, so that a test can also find what a translation
// would overflow. Its code is "qaa", one of those kept for private use.
func Pseudo() *Printer {
	p := *English
	p.tag, p.name = language.MustParse("qaa"), func() string { return "Pseudo" }
	p.disguise = func(format string) string { return MarkOpen + lengthen(format) + MarkClose }
	return &p
}

// lengthen repeats vowels until the text outside a format's verbs and slots is 40% longer.
func lengthen(format string) string {
	var longer strings.Builder
	inVerb, inSlot, owed := false, false, 0 // in fifths of a letter
	for _, r := range format {
		longer.WriteRune(r)
		switch {
		case inVerb:
			inVerb = r != '%' && !unicode.IsLetter(r)
		case r == '%':
			inVerb = true
		case inSlot || r == '{':
			inSlot = r != '}'
		default:
			for owed += 2; owed > 0 && strings.ContainsRune("aeiouyAEIOU", r); owed -= 5 {
				longer.WriteRune(unicode.ToLower(r))
			}
		}
	}
	return longer.String()
}

// Unmarked is what is left of a text that [Marked] printed, once its messages are taken out.
func Unmarked(text string) string {
	var left strings.Builder
	depth := 0
	for _, r := range text {
		switch {
		case string(r) == MarkOpen:
			depth++
		case string(r) == MarkClose:
			depth = max(depth-1, 0)
		case depth == 0:
			left.WriteRune(r)
		}
	}
	return left.String()
}
