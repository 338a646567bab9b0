package lang

import (
	"strings"

	"golang.org/x/text/language"
)

// Languages are those that a program offers. The first is for anyone whose own is not among them.
type Languages []*Printer

// Find is the language with a code, a tag or a locale's name: "fr", "fr-CA" or "fr_FR.UTF-8".
func (ls Languages) Find(name string) (*Printer, bool) {
	if end := strings.IndexAny(name, "-_.@"); end >= 0 {
		name = name[:end]
	}
	for _, p := range ls {
		if strings.EqualFold(p.Code(), strings.TrimSpace(name)) {
			return p, true
		}
	}
	return ls[0], false
}

// Preferred is the language that a browser's Accept-Language header ranks highest.
func (ls Languages) Preferred(header string) *Printer {
	// Browsers send a few dozen characters, and a header could be a megabyte.
	const longest = 500
	if len(header) > longest {
		return ls[0]
	}
	wanted, _, _ := language.ParseAcceptLanguage(header) // a faulty header wants nothing
	for _, tag := range wanted {
		if p, ok := ls.Find(tag.String()); ok {
			return p
		}
	}
	return ls[0]
}

// Codes lists the languages' codes.
func (ls Languages) Codes() []string {
	codes := make([]string, len(ls))
	for i, p := range ls {
		codes[i] = p.Code()
	}
	return codes
}
