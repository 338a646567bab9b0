package workshop

import (
	"strings"
	"unicode"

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
// The word may be in any of the site's languages, because a draft outlasts a change of language.
func (r reader) toKeyword(entry string) string {
	sign, word := splitSign(entry)
	if !strings.ContainsFunc(word, unicode.IsLetter) {
		return entry // a number needs no translations loaded
	}
	for _, p := range append(lang.Languages{r.p}, r.languages...) {
		for keyword, own := range keywords(p) {
			if text.Fold(word) == text.Fold(own) {
				return sign + keyword
			}
		}
	}
	return entry
}

// fromKeyword is the reverse of [reader.toKeyword].
func fromKeyword(p *lang.Printer, written string) string {
	sign, word := splitSign(written)
	if own, ok := keywords(p)[word]; ok {
		return sign + own
	}
	return written
}
