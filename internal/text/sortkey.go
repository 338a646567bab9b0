package text

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/dicebout/dicebout/internal/lang"
)

// spelledOut are the letters that sort as two.
var spelledOut = strings.NewReplacer("ß", "ss", "æ", "ae", "œ", "oe")

// ownLetters has, by a language's code, the accented letters that it counts as letters in their own right.
// Each becomes the letter that it comes after, and a character that comes after any other.
var ownLetters = map[string]*strings.Replacer{
	"es": strings.NewReplacer("ñ", "n\U0010FFFD"),
}

// SortKey is a text whose bytes put names in a language's alphabetical order. Unicode's full tables
// would add over a megabyte to the single file.
func SortKey(p *lang.Printer, name string) string {
	name = strings.ToLower(norm.NFC.String(name))
	if own := ownLetters[p.Code()]; own != nil {
		name = own.Replace(name)
	}
	return spelledOut.Replace(Fold(name))
}
