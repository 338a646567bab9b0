package game

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
	"unicode"
)

// A Move is the faces of a throw, or a word: a choice or the side of a coin. Moves are comparable.
type Move struct {
	// faces has a byte for each die, the left one lowest. An array could not be passed in registers.
	faces uint64
	word  string
}

// Faces is the move in which the dice show these faces, left die first.
// It panics on more than 8 dice or a face outside 1 to 255.
func Faces(faces ...int) Move {
	var m Move
	for i, face := range faces {
		if i == maxDice || face < 1 || face > maxFaces {
			panic(fmt.Sprintf("game: die %d cannot show %d", i+1, face))
		}
		m = m.with(i, face)
	}
	return m
}

func (m Move) with(die, face int) Move { return Move{faces: m.faces | uint64(face)<<(8*die)} }

// Word is the move with this name. Use at most 32 lower-case letters and hyphens, starting with a
// letter, or [ParseMove] will not read it back.
func Word(word string) Move { return Move{word: word} }

// Dice is the number of dice in the move: none in a word.
func (m Move) Dice() int { return (bits.Len64(m.faces) + 7) / 8 }

// Die is the face of die i, counted from 0 on the left.
func (m Move) Die(i int) int { return int(uint8(m.faces >> (8 * i))) }

// Total adds the dice.
func (m Move) Total() int {
	total := 0
	for i := range m.Dice() {
		total += m.Die(i)
	}
	return total
}

// String writes the move as [ParseMove] reads it: "6-6", "4" or "keep".
func (m Move) String() string {
	if m.word != "" {
		return m.word
	}
	faces := make([]string, m.Dice())
	for i := range faces {
		faces[i] = strconv.Itoa(m.Die(i))
	}
	return strings.Join(faces, "-")
}

// MarshalText writes the move as [Move.String] does, so that in JSON a move is a string.
func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a move as [ParseMove] does. Empty text is the zero Move.
func (m *Move) UnmarshalText(text []byte) error {
	move, err := ParseMove(string(text))
	if err != nil && len(text) > 0 {
		return err
	}
	*m = move
	return nil
}

// ParseMove reads one move, or fails with [ErrNotAMove]. Letter case does not matter, and any dash
// may join the dice.
func ParseMove(text string) (Move, error) {
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Pd, r) || r == '−' {
			return '-'
		}
		return unicode.ToLower(r)
	}, text)
	if isWord(plain) {
		return Word(plain), nil
	}
	var m Move
	for i, die := range strings.SplitN(plain, "-", maxDice+1) {
		face, err := strconv.ParseUint(die, 10, 8)
		if err != nil || face == 0 || i == maxDice {
			return Move{}, ErrNotAMove
		}
		m = m.with(i, int(face))
	}
	return m, nil
}

func isWord(s string) bool {
	const longest = 32
	return s != "" && s[0] != '-' && len(s) <= longest && strings.Trim(s, "abcdefghijklmnopqrstuvwxyz-") == ""
}
