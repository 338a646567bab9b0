package gamefile

import "github.com/dicebout/dicebout/game"

// A state has only what the future depends on.
type state struct {
	counters amounts
	progress
}

// progress is all of a state but its counters. Its fields' sizes leave no padding, which makes a state
// quicker to hash and compare.
type progress struct {
	// offer is 1 + the outcome of a roll that its player may still roll again, or 0.
	offer int32
	// ending is 1 + the index of the ending, once the match is over. The winner is then in player.
	ending int32
	rounds uint16
	// turn counts the turns of the round or else of regular time, as far as either matters. Past that
	// it only tells whose turn it is.
	turn uint8
	// throw is the index of the next throw's chart, and player who makes it.
	throw  uint8
	player game.Side
	// rerolls are those left. mustKeep means that the next roll is one.
	rerolls  [2]uint8
	mustKeep bool
}

// newGame makes a machine's game with the smallest states that hold its counters, since the solver may
// keep millions of them.
func newGame(m *machine) *game.Game {
	switch len(m.Counters) {
	case 1:
		return game.New(compactRules[[1][2]int64]{m})
	case 2:
		return game.New(compactRules[[2][2]int64]{m})
	}
	return game.New(compactRules[amounts]{m})
}

type someCounters interface {
	[1][2]int64 | [2][2]int64 | amounts
}

// A compactState is a state with only its first counters.
type compactState[C someCounters] struct {
	counters C
	progress
}

// compactRules is a machine as [game.Rules].
type compactRules[C someCounters] struct{ *machine }

func (r compactRules[C]) Start() (c compactState[C]) {
	s := r.start()
	c.set(&s)
	return c
}

func (r compactRules[C]) Turn(c compactState[C]) game.Turn { return r.turnAt(&c.progress) }

func (r compactRules[C]) Step(c compactState[C], move game.Move, ref *game.Referee) compactState[C] {
	var s state
	s.progress = c.progress
	for i := range len(c.counters) {
		s.counters[i] = c.counters[i]
	}
	r.step(&s, move, ref)
	c.set(&s)
	return c
}

func (c *compactState[C]) set(s *state) {
	for i := range len(c.counters) {
		c.counters[i] = s.counters[i]
	}
	c.progress = s.progress
}
