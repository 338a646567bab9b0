package game

import "hash/maphash"

// An Index numbers a game's states in the order that they are met, from 0 at the start, so that a
// solver can walk them without knowing their type. It does not look inside parts.
// Step and After change it; the other methods are safe for concurrent use.
type Index interface {
	// Len is the number of states met so far.
	Len() int
	// Turn is [Rules.Turn] of a state.
	Turn(state int) Turn
	// Step is [Rules.Step] of a state.
	Step(state int, m Move, ref *Referee) int
	// After is [Series.After] of a state.
	After(state int, r Result, ref *Referee) int
	// Find is the number of a position's state, if it has been met. The position must come from
	// this game, or from one with equal rules: [Game.Owns] checks that, and Find does not.
	Find(Position) (state int, ok bool)
}

// NewIndex is an index that has met only the start.
func (g *Game) NewIndex() Index { return g.start.mustState().newIndex() }

// An index is an open hash table of numbers into states. A Go map would hash each new state twice,
// and again whenever it grew, which was a quarter of a large solve.
type index[S comparable] struct {
	machine *machine[S]
	states  []S
	seed    maphash.Seed
	slots   []slot // a power of two, at most half full
}

type slot struct {
	hash uint32
	// state is 1 + a state's number, and 0 in an empty slot.
	state int32
}

func (s typedState[S]) newIndex() Index {
	m := s.machine
	const room = 256
	x := &index[S]{m, make([]S, 0, room), maphash.MakeSeed(), make([]slot, 2*room)}
	x.number(m.Start())
	return x
}

// probe finds a state's slot, or the empty one where it would go.
func (x *index[S]) probe(s S) (at *slot, hash uint32) {
	hash = uint32(maphash.Comparable(x.seed, s))
	for i := hash; ; i++ {
		at = &x.slots[i&uint32(len(x.slots)-1)]
		if at.state == 0 || at.hash == hash && x.states[at.state-1] == s {
			return at, hash
		}
	}
}

func (x *index[S]) number(s S) int {
	at, hash := x.probe(s)
	if at.state != 0 {
		return int(at.state - 1)
	}
	x.states = append(x.states, s)
	*at = slot{hash, int32(len(x.states))}
	if 2*len(x.states) > len(x.slots) {
		x.grow()
	}
	return len(x.states) - 1
}

func (x *index[S]) grow() {
	slots := make([]slot, 2*len(x.slots))
	mask := uint32(len(slots) - 1)
	for _, s := range x.slots {
		if s.state == 0 {
			continue
		}
		i := s.hash & mask
		for slots[i].state != 0 {
			i = (i + 1) & mask
		}
		slots[i] = s
	}
	x.slots = slots
	x.states = append(make([]S, 0, len(slots)/2+1), x.states...)
}

func (x *index[S]) Len() int        { return len(x.states) }
func (x *index[S]) Turn(n int) Turn { return x.machine.Turn(x.states[n]) }

func (x *index[S]) Step(n int, m Move, ref *Referee) int {
	return x.number(x.machine.Step(x.states[n], m, ref))
}

func (x *index[S]) After(n int, r Result, ref *Referee) int {
	return x.number(x.machine.series.After(x.states[n], r, ref))
}

func (x *index[S]) Find(p Position) (int, bool) {
	at, ok := p.state.(typedState[S])
	if !ok {
		return 0, false
	}
	found, _ := x.probe(at.value)
	return int(found.state - 1), found.state != 0
}
