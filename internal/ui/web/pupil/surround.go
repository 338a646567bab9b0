package pupil

import (
	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A surround is what one device shows above and below the board. A roll seldom changes it, so each
// person's latest is kept.
type surround struct {
	state        surroundState
	above, below templ.Component
}

// A surroundState is all that a surround without cards depends on.
type surroundState struct {
	p             *lang.Printer
	heading, name string
	match         event.MatchID
	shared        bool
	allowed       event.Controls
}

func (t *table) surround() *surround {
	state := surroundState{t.w.Printer, t.heading(), t.w.Person(t.who.ID), t.match.ID, t.match.Play.Shared, t.allowed}
	state.allowed.Move = false // only the dock shows whose turn it is
	draw := func() *surround {
		return &surround{state, components.Prerender(t.above()), components.Prerender(t.below())}
	}
	if t.handOver != (event.HandOver{}) || t.challenger != 0 {
		return draw()
	}
	m := t.memory
	m.mu.Lock()
	defer m.mu.Unlock()
	if s := m.surrounds[t.who.ID]; s == nil || s.state != state {
		m.surrounds[t.who.ID] = draw()
	}
	return m.surrounds[t.who.ID]
}
