package ui

import (
	"html/template"
	"strings"
)

// gap marks where a drawing is cut in two. Text is escaped, so it can be nowhere else.
const gap = `<div class="gap"></div>`

// A Stage is the "play" template without its dock. That is all that differs among the people at
// one match, so the rest is drawn once for them all.
type Stage struct {
	screen        Screen
	before, after string
}

// Stage draws all but the dock.
func (p Play) Stage() (*Stage, error) {
	s := &Stage{screen: p.Screen()}
	hollow := s.screen
	hollow.Hollow = true
	html, err := Pieces.HTML("play", hollow)
	s.before, s.after, _ = strings.Cut(string(html), gap)
	return s, err
}

// Parts is the whole screen in order, for someone whose Play differs from the stage's only in its controls.
func (s *Stage) Parts(p Play) ([3]template.HTML, error) {
	screen := s.screen
	screen.Play, screen.Dock = p, p.dock(screen.View, screen.question)
	dock, err := Pieces.HTML("dock", screen)
	return [3]template.HTML{template.HTML(s.before), dock, template.HTML(s.after)}, err
}

// A Shell is a page's frame, drawn once for contents that change many times a second.
type Shell struct{ before, after string }

// Shell draws the frame of a page.
func (s Site) Shell(p Page) (Shell, error) {
	f := frame{Page: p, Assets: s.Assets(), Navigation: s.navigation(p), Content: gap}
	if p.Rules != nil {
		f.Look = p.Rules.Sport.Name
	}
	html, err := Pieces.HTML("frame", f)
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
