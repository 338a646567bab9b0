package pupil

import (
	"sync"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A scene is what everyone at a table sees alike. A roll needs it three times, for the answer to the
// press and for both players' streams, so it is drawn once and kept until the next.
type scene struct {
	state sceneState

	once           sync.Once
	screen         *components.PlayScreen
	arena, records templ.Component
}

// A sceneSlot holds a table's latest scene. It goes by one of the players and not by the match, so that
// scenes do not pile up.
type sceneSlot struct {
	player event.EntrantID
	sums   bool
	p      *lang.Printer
}

func (t *table) scene() *scene {
	m, slot := t.memory, sceneSlot{t.match.Sides[0], t.sums, t.w.Printer}
	m.mu.Lock()
	s := m.scenes[slot]
	if s == nil || s.state != t.sceneState {
		s = &scene{state: t.sceneState}
		m.scenes[slot] = s
	}
	m.mu.Unlock()
	s.once.Do(func() {
		s.screen = components.NewPlayScreen(t.session())
		s.arena = components.Prerender(components.Arena(s.screen))
		s.records = components.Prerender(components.Records(t.w.Printer, s.screen.View.View))
	})
	return s
}
