package lang

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"github.com/dicebout/dicebout/internal/lang/po"
)

// The fields of a catalogue's header that the program reads.
const (
	nameField         = "X-Language-Name"
	capitalNounsField = "X-Capital-Nouns"
	classField        = "X-Class-"
)

// A catalogue is one language's translations.
type catalogue struct {
	tag language.Tag
	// forms has one format for a plain message, and one for each of plurals for a message with a count.
	forms   map[po.Key][]string
	plurals []plural.Form
	// classes are the kinds of word that a choice can ask about, such as feminine ones.
	classes      map[string]*regexp.Regexp
	decimalMark  string
	capitalNouns bool
}

// Translated is the language of a PO file. The file is not read until it is needed, so a language costs
// nothing at start-up. Whatever it lacks, or has after a fault, is said in English: see [Check].
func Translated(code string, file func() string) *Printer {
	tag := language.Make(code)
	return &Printer{
		tag: tag, messages: newMessages(tag),
		name: sync.OnceValue(func() string { return po.ReadHeader(file())[nameField] }),
		catalogue: sync.OnceValue(func() *catalogue {
			c, _ := readCatalogue(tag, file())
			return c
		}),
	}
}

// readCatalogue gives what it could read, even with an error.
func readCatalogue(tag language.Tag, file string) (*catalogue, error) {
	header := po.ReadHeader(file)
	c := &catalogue{
		tag: tag, forms: map[po.Key][]string{}, plurals: pluralForms(tag), classes: map[string]*regexp.Regexp{},
		decimalMark:  strings.Trim(newMessages(tag).Sprintf("%.1f", 0.0), "0"),
		capitalNouns: header[capitalNounsField] == "yes",
	}
	for field, pattern := range header {
		if class, ok := strings.CutPrefix(field, classField); ok {
			words, err := regexp.Compile(pattern)
			if err != nil {
				return c, fmt.Errorf("%s: %w", field, err)
			}
			c.classes[class] = words
		}
	}
	entries, err := po.Read(file)
	for _, e := range entries {
		if e.English != "" && c.complete(e) {
			c.forms[e.Key] = e.Forms
		}
	}
	return c, err
}

func (c *catalogue) complete(e po.Entry) bool {
	return !e.Fuzzy && len(e.Forms) == c.formsOf(e) && !slices.Contains(e.Forms, "")
}

func (c *catalogue) formsOf(e po.Entry) int {
	if e.EnglishPlural == "" {
		return 1
	}
	return len(c.plurals)
}

func (c *catalogue) pluralIndex(n int) int {
	return max(0, slices.Index(c.plurals, pluralForm(c.tag, n)))
}

// PluralForms is how many forms a message with a count has in a language.
func PluralForms(code string) int { return len(pluralForms(language.Make(code))) }

// pluralForms lists the forms that whole numbers take in a language, in the order that PO files have them.
func pluralForms(tag language.Tag) []plural.Form {
	used := map[plural.Form]bool{}
	for n := range 200 {
		used[pluralForm(tag, n)] = true
	}
	all := []plural.Form{plural.Zero, plural.One, plural.Two, plural.Few, plural.Many, plural.Other}
	return slices.DeleteFunc(all, func(form plural.Form) bool { return !used[form] })
}

func pluralForm(tag language.Tag, n int) plural.Form {
	// The rules look at no more than the last seven digits, which is all that MatchPlural takes.
	const modulus = 10_000_000
	if n = max(n, -n); n >= modulus {
		n = modulus/10 + n%(modulus/10)
	}
	return plural.Cardinal.MatchPlural(tag, n, 0, 0, 0, 0)
}
