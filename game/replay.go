package game

import (
	"slices"
	"strings"
	"unicode"
)

// Replay referees written moves, separated by spaces or commas. A choice's default may be left out
// before the next throw. A refused move gives a [*ReplayError], with the match up to that move.
func Replay(g *Game, moves string) (Match, error) {
	m, place := NewMatch(g), 0
	if !g.valid() {
		return m, ErrNoGame
	}
	for text := range strings.FieldsFuncSeq(moves, isSeparator) {
		place++
		next, err := m.playText(text)
		if err != nil {
			return m, &ReplayError{place, text, err}
		}
		m = next
	}
	return m, nil
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }

// playText makes one written move, taking a choice's default first if the move is not an option.
func (m Match) playText(text string) (Match, *MoveError) {
	written := m.Turn()
	move, err := ParseMove(text)
	if err != nil {
		return m, &MoveError{written}
	}
	t := written
	if len(t.Choice) > 0 && !slices.Contains(t.Choice, move) {
		m = m.play(t, t.Choice[0])
		t = m.Turn()
	}
	switch {
	case t.allows(move):
		return m.play(t, move), nil
	case move.word != "": // most likely a mistyped option
		return m, &MoveError{written}
	}
	return m, &MoveError{t}
}

func (t Turn) allows(m Move) bool {
	return t.Throw != nil && t.Throw.Way(m) >= 0 || slices.Contains(t.Choice, m)
}
