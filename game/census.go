package game

import (
	"hash/maphash"
	"iter"
)

// Census shows that a game is large for much less than it costs to index it. As it goes, it yields a
// number of states that the game is sure to have, and how many moves those states have in all, where
// a row of a chart is one move. It misses some states, not the same ones each time, and stops at parts.
func (g *Game) Census() iter.Seq2[int, int64] { return g.start.mustState().census }

// A census tries only a few of each state's moves, since nearly all of them lead to states that
// others lead to as well. It keeps no state that it has visited.
type census[S comparable] struct {
	rules Rules[S]
	met   filter
	seed  maphash.Seed
	// waiting has the states that are counted and not yet visited. Taking the newest first keeps it short.
	waiting []S
	// reached has the states that moves have led to, and hashes theirs. They are looked up together.
	reached []S
	hashes  []uint64

	states int
	moves  int64
	random uint64
}

func (s typedState[S]) census(yield func(states int, moves int64) bool) {
	const reachedAtOnce, movesPerYield = 64, 1 << 12
	c := &census[S]{rules: s.machine.Rules, met: make(filter, filterWords), seed: maphash.MakeSeed(), reached: []S{s.value}}
	c.countReached()
	for made := 0; len(c.waiting) > 0; {
		for ; len(c.waiting) > 0 && len(c.reached) < reachedAtOnce; c.waiting = c.waiting[:len(c.waiting)-1] {
			c.visit(&c.waiting[len(c.waiting)-1])
		}
		made += len(c.reached)
		if c.countReached(); made >= movesPerYield {
			if made = 0; !yield(c.states, c.moves) {
				return
			}
		}
	}
	yield(c.states, c.moves)
}

// visit makes some of a throw's moves, or all of a choice's.
func (c *census[S]) visit(s *S) {
	switch turn := c.rules.Turn(*s); {
	case turn.Throw != nil:
		c.tryRows(s, turn.Throw.rows)
	case turn.Part == nil:
		c.moves += int64(len(turn.Choice))
		for _, m := range turn.Choice {
			c.reached = append(c.reached, c.rules.Step(*s, m, nil))
		}
	}
}

// tryRows makes the moves of a few rows, spaced evenly from a random one on.
func (c *census[S]) tryRows(s *S, rows []Row) {
	const multiplier, increment = 6364136223846793005, 1442695040888963407 // Knuth's
	c.moves += int64(len(rows))
	c.random = c.random*multiplier + increment
	tried := c.rowsToTry(len(rows))
	row, gap := int(c.random>>32*uint64(len(rows))>>32), len(rows)/tried
	for range tried {
		c.reached = append(c.reached, c.rules.Step(*s, rows[row].Moves[0], nil))
		if row += gap; row >= len(rows) {
			row -= len(rows)
		}
	}
}

// rowsToTry is more when few states are waiting, lest the census die out on a narrow path.
func (c *census[S]) rowsToTry(rows int) int {
	const usual, onNarrowPath, fewWaiting, rowsPerTried = 3, 12, 32, 16
	least := usual
	if len(c.waiting) < fewWaiting {
		least = onNarrowPath
	}
	return min(rows, max(least, rows/rowsPerTried))
}

func (c *census[S]) countReached() {
	c.hashes = c.hashes[:0]
	for i := range c.reached {
		c.hashes = append(c.hashes, maphash.Comparable(c.seed, c.reached[i]))
	}
	for i, hash := range c.hashes {
		if c.met.add(hash) {
			c.waiting = append(c.waiting, c.reached[i])
			c.states++
		}
	}
	c.reached = c.reached[:0]
}

// A filter is a Bloom filter, small enough for the processor's cache. It may take a new hash for one
// that it has, but never the other way round.
type filter []uint64

// filterWords mistakes about one hash in a hundred when it has two million.
const filterWords = 1 << 19

// add reports whether the hash was new.
func (f filter) add(hash uint64) bool {
	word, marks := &f[hash%filterWords], uint64(1)<<(hash>>20%64)|1<<(hash>>26%64)|1<<(hash>>32%64)
	isNew := *word&marks != marks
	*word |= marks
	return isNew
}
