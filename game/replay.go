package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

var (
	errNotAMove = errors.New("not a move: write two dice as 3-5, one die as 4, or a word")
	errOver     = errors.New("the match is already over; leave out this move and any after it")
)

// Replay referees written moves, separated by spaces or commas. A choice's default may be left out
// before the next throw. A refusal names the move by its place, and comes with the match up to it.
func Replay(g *Game, moves string) (Match, error) {
	m, place := NewMatch(g), 0
	for text := range strings.FieldsFuncSeq(moves, isSeparator) {
		place++
		next, err := m.read(text)
		if err != nil {
			return m, fmt.Errorf("move %d (%.24q): %w", place, text, err)
		}
		m = next
	}
	return m, nil
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }

func (m Match) read(text string) (Match, error) {
	t := m.Turn()
	move, err := ParseMove(text)
	if err != nil {
		return m, t.refusal()
	}
	if t.Choice == nil || slices.Contains(t.Choice, move) {
		return m.Play(move)
	}
	next, err := m.play(t, t.Choice[0]).Play(move)
	if err != nil && move.word != "" {
		return m, t.refusal()
	}
	return next, err
}

func (t Turn) check(m Move) error {
	if t.Throw != nil && t.Throw.index(m) >= 0 || slices.Contains(t.Choice, m) {
		return nil
	}
	return t.refusal()
}

// refusal says what the turn would take.
func (t Turn) refusal() error {
	switch {
	case t.Over():
		return errOver
	case t.Throw == nil:
		return fmt.Errorf("a choice comes next: %s", either(t.Choice))
	case t.Throw.Coin():
		return fmt.Errorf("the %s comes next: %s", t.Throw.name, either(t.Throw.moves))
	case t.Throw.dice == 1:
		return fmt.Errorf("the %s comes next: one die, from 1 to %d", t.Throw.name, t.Throw.faces)
	}
	example := t.Throw.moves[len(t.Throw.moves)*4/9]
	return fmt.Errorf("a %s comes next: %d dice, each from 1 to %d, written like %s",
		t.Throw.name, t.Throw.dice, t.Throw.faces, example)
}

func either(moves []Move) string {
	words := make([]string, len(moves))
	for i, m := range moves {
		words[i] = m.String()
	}
	return strings.Join(words, " or ")
}
