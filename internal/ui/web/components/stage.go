package components

import "html/template"

// A Stage is the play screen without its dock. That is all that differs among the people at one
// match, so the rest is drawn once for them all.
type Stage struct {
	screen        *Screen
	before, after template.HTML
}

// Stage draws all but the dock.
func (p Play) Stage() *Stage {
	s := &Stage{screen: p.Screen()}
	s.before = draw(func(m *markup) {
		m.add(`<div id="play" class="play">`)
		s.screen.openBoard(m)
	})
	s.after = draw(func(m *markup) {
		m.add(`</section><div class="aside">`)
		s.screen.writeRecords(m)
		m.add("</div></div>")
	})
	return s
}

// Parts is the whole screen in order, for someone whose Play differs from the stage's only in its controls.
func (s *Stage) Parts(p Play) [3]template.HTML {
	return [3]template.HTML{s.before, draw(p.dock(s.screen).write), s.after}
}
