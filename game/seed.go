package game

import (
	"encoding/binary"
	"math/rand/v2"
)

// A Seed fixes all the dice of a match, on every platform.
type Seed uint64

// Throw is how the dice fall at move n. It depends on nothing else, so a match that is taken up
// again, or taken back a move, meets the same dice.
func (s Seed) Throw(t *Throw, n int) Move { return t.moves[s.Rand(n).IntN(len(t.moves))] }

// Rand is the seed's nth stream of random numbers. Moves use the streams from 0 up, which leaves
// the negative ones for whatever else must repeat.
func (s Seed) Rand(n int) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], uint64(s))
	binary.LittleEndian.PutUint64(key[8:], uint64(n))
	return rand.New(rand.NewChaCha8(key))
}
