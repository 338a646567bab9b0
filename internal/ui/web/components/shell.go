package components

import (
	"html/template"
	"strings"
)

// gap marks where a frame is cut in two. Text is escaped, so it can be nowhere else.
const gap = `<div class="gap"></div>`

// A Shell is a page's frame, drawn once for contents that change many times a second.
type Shell struct{ before, after string }

// Shell draws the frame of a page.
func (s Site) Shell(p Page) (Shell, error) {
	html, err := s.frame(p, pieces, gap)
	before, after, _ := strings.Cut(string(html), gap)
	return Shell{before, after}, err
}

// Append adds the whole page to a buffer.
func (s Shell) Append(to []byte, contents ...template.HTML) []byte {
	to = append(to, s.before...)
	for _, part := range contents {
		to = append(to, part...)
	}
	return append(to, s.after...)
}
