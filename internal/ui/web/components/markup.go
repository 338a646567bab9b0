package components

import (
	"bytes"
	"html/template"
	"strings"
	"sync"
)

// A markup builds the HTML that every roll redraws. Templates would take several times as long, and
// their garbage made a school's slowest rolls wait for the collector.
type markup struct{ bytes.Buffer }

var markups = sync.Pool{New: func() any { return new(markup) }}

// draw is what write writes.
func draw(write func(*markup)) template.HTML {
	m := markups.Get().(*markup)
	defer markups.Put(m)
	m.Reset()
	write(m)
	return template.HTML(m.String())
}

// A pattern is HTML with "{}" where text goes: between tags, or in a quoted attribute. Addresses
// must be the site's own. A string variable is no pattern, so text cannot be passed as one by mistake.
type pattern string

// add writes a pattern with these texts, escaped.
func (m *markup) add(p pattern, texts ...string) {
	rest := string(p)
	for _, text := range texts {
		before, after, _ := strings.Cut(rest, "{}")
		m.WriteString(before)
		m.WriteString(template.HTMLEscapeString(text))
		rest = after
	}
	m.WriteString(rest)
}

func (m *markup) addIf(wanted bool, p pattern, texts ...string) {
	if wanted {
		m.add(p, texts...)
	}
}

func (m *markup) include(html template.HTML) { m.WriteString(string(html)) }
