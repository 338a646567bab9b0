package ui

import (
	"html/template"
	"strings"
)

// dockGap is where a hollow screen's dock would be. Text is escaped, so it can be nowhere else.
const dockGap = `<div class="dock-gap"></div>`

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
	s.before, s.after, _ = strings.Cut(string(html), dockGap)
	return s, err
}

// Parts is the whole screen in order, for someone whose Play differs from the stage's only in its controls.
func (s *Stage) Parts(p Play) ([3]template.HTML, error) {
	screen := s.screen
	screen.Play, screen.Dock = p, p.dock(screen.View, screen.question)
	dock, err := Pieces.HTML("dock", screen)
	return [3]template.HTML{template.HTML(s.before), dock, template.HTML(s.after)}, err
}
