package lang

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// And lists items as "a, b and c".
func (p *Printer) And(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	most, last := strings.Join(items[:len(items)-1], ", "), items[len(items)-1]
	return p.Sprintf("%s and %s", most, last)
}

// Or lists items as "a, b or c".
func (p *Printer) Or(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	most, last := strings.Join(items[:len(items)-1], ", "), items[len(items)-1]
	return p.Sprintf("%s or %s", most, last)
}

// OneOf is a [Message] that lists its items as [Printer.Or] does.
type OneOf []string

// Say implements [Message].
func (o OneOf) Say(p *Printer) string { return p.Or(o) }

// Numbers lists numbers as "2, 5–9". A language with a decimal comma may part them otherwise.
func (p *Printer) Numbers(numbers []string) string {
	return strings.Join(numbers, p.Sense("between numbers", ", "))
}

// Clauses lists items that may have commas of their own, as "a; b; c".
func (p *Printer) Clauses(items []string) string {
	return strings.Join(items, p.Sense("between clauses", "; "))
}

// BeforeNumber is a name that a number will follow. One that ends in a digit gets a colon, since
// "Player 1 2" is hard to read and to hear.
func (p *Printer) BeforeNumber(name string) string {
	if last, _ := utf8.DecodeLastRuneInString(name); !unicode.IsDigit(last) {
		return name
	}
	return p.Sense("a name before its score", "%s:", name)
}

// Capital starts a label with a capital letter. It is not for people's names.
func Capital(label string) string { return recase(label, unicode.ToTitle) }

func recase(label string, to func(rune) rune) string {
	rest := strings.TrimLeft(label, MarkOpen+"¿¡")
	first, size := utf8.DecodeRuneInString(rest)
	if to(first) == first {
		return label
	}
	return label[:len(label)-len(rest)] + string(to(first)) + rest[size:]
}

// Sentence sets a phrase, such as a refusal, as a sentence: with a capital, and a full stop unless it
// ends in one or in a question mark.
func Sentence(phrase string) string {
	if last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(phrase, MarkClose)); phrase != "" && !strings.ContainsRune(".?!", last) {
		phrase += "."
	}
	return Capital(phrase)
}

// Lower starts a label with a small letter, for use inside a sentence, unless the language gives its
// nouns capitals. It is not for people's names.
func (p *Printer) Lower(label string) string {
	if p.catalogue != nil && p.catalogue().capitalNouns {
		return label
	}
	return recase(label, unicode.ToLower)
}
