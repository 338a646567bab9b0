package pupil

import (
	"sync"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A scene is a table at one moment. A roll needs it three times, for the answer to the press and for both
// players' streams, so each part is drawn once and kept until the next roll.
type scene struct {
	state sceneState

	mu             sync.Mutex
	screen         *components.PlayScreen
	arena, records templ.Component
	// own has the parts that differ between the devices at the table.
	own map[event.PersonID]ownParts
}

type ownParts struct {
	state              tableState
	above, dock, below templ.Component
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
	s := m.scenes[slot]
	if s == nil || s.state != t.sceneState {
		s = &scene{state: t.sceneState, own: map[event.PersonID]ownParts{}}
		m.scenes[slot] = s
	}
	return s
}

// draw is the table as this device shows it.
func (t *table) draw(workers *workers) templ.Component {
	s := t.scene()
	s.mu.Lock()
	defer s.mu.Unlock()
	own := s.own[t.who.ID]
	if own.state != t.tableState {
		workers.run(func() {
			if s.screen == nil {
				screen := components.NewPlayScreen(t.session())
				s.arena = components.Prerender(components.Arena(screen))
				s.screen, s.records = screen, components.Prerender(components.Records(t.w.Printer, screen.View.View))
			}
			dock := components.Prerender(components.Dock(s.screen, t.controls()))
			own = ownParts{t.tableState, components.Prerender(t.above()), dock, components.Prerender(t.below())}
		})
		s.own[t.who.ID] = own
	}
	return tableLayout(s, own)
}
