package pupil

import (
	"slices"
	"sync"
	"weak"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A scene is a table at one moment. A roll needs it three times, for the answer to the press and for both
// players' streams, so each part is drawn once. All three come at once, so a scene is kept only until the
// next garbage collection: one for every table would be a fifth of a busy server's heap.
type scene struct {
	state sceneState

	mu             sync.Mutex
	screen         *components.PlayScreen
	arena, records templ.Component
	// own has the parts that differ between the devices at the table.
	own []*ownParts
}

type ownParts struct {
	state tableState
	dock  templ.Component
	*surround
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
	defer m.mu.Unlock()
	s := m.scenes[slot].Value()
	if s == nil || s.state != t.sceneState {
		s = &scene{state: t.sceneState}
		m.scenes[slot] = weak.Make(s)
	}
	return s
}

// draw is the table as this device shows it.
func (t *table) draw(workers *workers) templ.Component {
	s := t.scene()
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := slices.IndexFunc(s.own, func(own *ownParts) bool { return own.state == t.tableState }); i >= 0 {
		return tableLayout(s, s.own[i])
	}
	own := &ownParts{state: t.tableState}
	workers.run(func() {
		if s.screen == nil {
			screen := components.NewPlayScreen(t.session())
			s.arena = components.Prerender(components.Arena(screen))
			s.screen, s.records = screen, components.Prerender(components.Records(t.w.Printer, screen.View.View))
		}
		own.dock, own.surround = components.Prerender(components.Dock(s.screen, t.controls())), t.surround()
	})
	s.own = append(s.own, own)
	return tableLayout(s, own)
}
