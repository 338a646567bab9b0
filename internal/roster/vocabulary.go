package roster

import (
	"slices"
	"strings"
	"unicode"

	"github.com/dicebout/dicebout/internal/text"
)

// vocabulary is a set of keys with white space between. As a constant it costs
// nothing at start-up.
type vocabulary string

func (v vocabulary) has(key string) bool {
	for rest := string(v); key != ""; {
		at := strings.Index(rest, key)
		if at < 0 {
			break
		}
		end := at + len(key)
		startsWord := at == 0 && len(rest) == len(v) || at > 0 && rest[at-1] <= ' '
		if startsWord && (end == len(rest) || rest[end] <= ' ') {
			return true
		}
		rest = rest[at+1:]
	}
	return false
}

func (v vocabulary) hasAny(keys []string) bool {
	return slices.ContainsFunc(keys, v.has)
}

// keys returns the words of s in lower case, without accents or punctuation.
// Of a long text it returns the start.
func keys(s string) []string {
	const enough = 400
	return strings.FieldsFunc(text.Fold(s[:min(len(s), enough)]), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
}

// key makes "First name", "first_name" and "FirstName" the same.
func key(s string) string {
	return strings.Join(keys(s), "")
}
