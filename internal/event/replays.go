package event

import (
	"slices"
)

// mostDrawn is how many drawn plays a match keeps. A game that draws so often is refused at the draw,
// so this only bounds what typed-in draws can add to the store.
const mostDrawn = 200

// A DrawnPlay is a try at a match that needed a winner and had none. That happens in a game with no
// tie-break of its own.
type DrawnPlay struct {
	// Play is nil if only the result was entered.
	Play   *Play  `json:"play,omitzero"`
	Result Result `json:"result"`
}

// Draws lists a match's drawn plays, earliest first.
func (m *Match) Draws() []DrawnPlay {
	if m.Drawn == nil {
		return nil
	}
	return *m.Drawn
}

// Plays lists each try at a match as if it were a match of its own: any that were drawn, and then the
// match itself. All of them count in the class's data, which would otherwise have too few draws.
func (m *Match) Plays() []*Match {
	var plays []*Match
	for _, drawn := range m.Draws() {
		earlier := *m
		earlier.Play, earlier.Result, earlier.Drawn = drawn.Play, &drawn.Result, nil
		plays = append(plays, &earlier)
	}
	return append(plays, m)
}

// replayIfDrawn opens a match again if it needs a winner and has been drawn.
func (m *Match) replayIfDrawn() {
	if m.Stage.decides() && m.Result != nil && m.Result.Outcome == Draw {
		earlier := m.Draws()[max(len(m.Draws())-mostDrawn+1, 0):]
		m.Drawn = new(slices.Concat(earlier, []DrawnPlay{{m.Play, *m.Result}}))
		m.Play, m.Result = nil, nil
	}
}

// clear takes away all that has been played in a match.
func (m *Match) clear() { m.Play, m.Result, m.Drawn = nil, nil, nil }

// latestAuthor is who gave a match its result or, if nothing has happened since, its last draw.
func (m *Match) latestAuthor() Author {
	switch draws := m.Draws(); {
	case m.recorded():
		return m.Result.By
	case m.Play == nil && draws != nil:
		return draws[len(draws)-1].Result.By
	}
	return ""
}

// Replayed says that a match is being played again after a draw. Otherwise it is empty.
func (w Words) Replayed(m *Match) string {
	draws := len(m.Draws())
	if draws == 0 || !m.pending() {
		return ""
	}
	return w.Printer.Plural(draws, "That was a draw, and this match needs a winner, so it is played again.",
		"That makes %d draws, and this match needs a winner, so it is played again.", draws)
}
