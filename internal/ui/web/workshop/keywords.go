package workshop

import (
	"strings"

	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/text"
)

// keywords is what a pupil types for each of the words that a game file has in place of a number.
func keywords(p *lang.Printer) map[string]string {
	return map[string]string{
		string(gamefile.Total): p.Sense("typed", "total"), string(gamefile.Gap): p.Sense("typed", "gap"),
		string(gamefile.Product): p.Sense("typed", "product"),
		string(gamefile.Odd):     p.Sense("typed", "odd"), string(gamefile.Even): p.Sense("typed", "even"),
	}
}

// splitSign parts a word from any plus or minus sign before it.
func splitSign(s string) (sign, word string) {
	word = strings.TrimLeft(s, " +-–—−")
	return s[:len(s)-len(word)], strings.TrimSpace(word)
}

// toKeyword is what was typed, with the file's word for one of the pupil's own. Accents may be left out.
func toKeyword(p *lang.Printer, entry string) string {
	sign, word := splitSign(entry)
	for keyword, own := range keywords(p) {
		if text.Fold(word) == text.Fold(own) {
			return sign + keyword
		}
	}
	return entry
}

// fromKeyword is the reverse of [toKeyword].
func fromKeyword(p *lang.Printer, written string) string {
	sign, word := splitSign(written)
	if own, ok := keywords(p)[word]; ok {
		return sign + own
	}
	return written
}
