// Package lang words everything that people read: sentences, plurals, numbers and lists.
//
// A sentence is written whole and in English where it is used, as a literal, with a verb such as %s
// for each value. That literal is also the key of its translations, so it must never be built from
// pieces. docs/development/translating.md describes the catalogues.
package lang

import (
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"

	"github.com/dicebout/dicebout/internal/lang/po"
)

// A Printer words messages in one language. It is safe for concurrent use.
type Printer struct {
	tag language.Tag
	// messages fills in verbs, and writes numbers as the language does.
	messages *message.Printer
	name     func() string
	// catalogue is read when it is first needed. English has none.
	catalogue func() *catalogue
	// disguise changes each message, in the languages that are made up for tests.
	disguise func(format string) string
}

// English is the language that the messages are written in.
var English = &Printer{
	tag: language.BritishEnglish, messages: newMessages(language.BritishEnglish),
	name: func() string { return "English" },
}

func newMessages(tag language.Tag) *message.Printer {
	return message.NewPrinter(tag, message.Catalog(catalog.NewBuilder()))
}

// Tag names the language as HTML and voices do: "en-GB".
func (p *Printer) Tag() string { return p.tag.String() }

// Code names the language as an address or a flag does: "en".
func (p *Printer) Code() string {
	base, _ := p.tag.Base()
	return base.String()
}

// Name is what the language calls itself: "Deutsch".
func (p *Printer) Name() string { return p.name() }

// Sprintf words a message. It groups the digits of %d, so pass a seed, a code or a year as a string.
func (p *Printer) Sprintf(format string, values ...any) string {
	return p.Sense("", format, values...)
}

// Sense words a message that has two meanings in English, which other languages tell apart:
// p.Sense("tie", "Draw") and p.Sense("pairing", "Draw").
func (p *Printer) Sense(meaning, format string, values ...any) string {
	if p.catalogue != nil {
		if forms := p.catalogue().forms[po.Key{Meaning: meaning, English: format}]; forms != nil {
			format = p.catalogue().agree(forms[0], values)
		}
	}
	return p.fill(format, values)
}

// Plural words the form of a message that suits the count n. The values fill either form, so n is
// usually among them: p.Plural(n, "%s needs %d point.", "%s needs %d points.", name, n).
func (p *Printer) Plural(n int, one, other string, values ...any) string {
	return p.PluralSense("", n, one, other, values...)
}

// PluralSense is [Printer.Plural] for a message that has two meanings. See [Printer.Sense].
func (p *Printer) PluralSense(meaning string, n int, one, other string, values ...any) string {
	if p.catalogue != nil {
		c := p.catalogue()
		if forms := c.forms[po.Key{Meaning: meaning, English: one, EnglishPlural: other}]; forms != nil {
			return p.fill(c.agree(forms[c.pluralIndex(n)], values), values)
		}
	}
	if n == 1 || n == -1 {
		return p.fill(one, values)
	}
	return p.fill(other, values)
}

// Shipped words a text that comes with the program but is not written in its code, such as a starter's.
// The text has no verbs.
func (p *Printer) Shipped(meaning, text string) string {
	return p.Sense(meaning, Literal(text))
}

func (p *Printer) fill(format string, values []any) string {
	if p.disguise != nil {
		format = p.disguise(format)
	}
	if text, ok := formatSimple(format, values); ok {
		return text
	}
	return p.messages.Sprintf(format, values...)
}
