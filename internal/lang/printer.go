// Package lang words everything that people read: sentences, plurals, numbers and lists.
//
// A sentence is written whole and in English where it is used, as a constant, with a verb such as %s
// for each value. That constant is also the key of its translations, so it must never be built from
// pieces.
package lang

import (
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
)

// A Printer words messages in one language. It is safe for concurrent use.
type Printer struct {
	tag      language.Tag
	messages *message.Printer
	// marked puts brackets round each message. See [Marked].
	marked bool
}

// English is the language that the messages are written in.
var English = &Printer{tag: language.BritishEnglish, messages: newMessages(language.BritishEnglish)}

func newMessages(tag language.Tag) *message.Printer {
	return message.NewPrinter(tag, message.Catalog(catalog.NewBuilder()))
}

// The brackets that [Marked] puts round each message.
const (
	MarkOpen  = "⟦"
	MarkClose = "⟧"
)

// Marked is English with each message in brackets, so that a test can find text that bypassed the
// printer.
func Marked() *Printer {
	p := *English
	p.marked = true
	return &p
}

// Tag names the language as HTML does: "en-GB".
func (p *Printer) Tag() string { return p.tag.String() }

// Sprintf words a message. It groups the digits of %d, so pass a seed, a code or a year as a string.
func (p *Printer) Sprintf(format string, values ...any) string {
	if p == English {
		if text, ok := formatEnglish(format, values); ok {
			return text
		}
	}
	return p.mark(p.messages.Sprintf(format, values...))
}

// Plural words the form of a message that suits the count n. The values fill either form, so n is
// usually among them: p.Plural(n, "%s needs %d point.", "%s needs %d points.", name, n).
func (p *Printer) Plural(n int, one, other string, values ...any) string {
	// The rules look at no more than the last seven digits, which is all that MatchPlural takes.
	const modulus = 10_000_000
	if n = max(n, -n); n >= modulus {
		n = modulus/10 + n%(modulus/10)
	}
	if plural.Cardinal.MatchPlural(p.tag, n, 0, 0, 0, 0) == plural.One {
		return p.Sprintf(one, values...)
	}
	return p.Sprintf(other, values...)
}

// Sense words a label that has two meanings in English, which other languages tell apart:
// p.Sense("tie", "Draw") and p.Sense("pairing", "Draw").
func (p *Printer) Sense(meaning, label string) string {
	return p.mark(p.messages.Sprintf(message.Key(label+" ("+meaning+")", label)))
}

func (p *Printer) mark(text string) string {
	if p.marked {
		return MarkOpen + text + MarkClose
	}
	return text
}
