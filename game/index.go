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

// An index is an open hash table of numbers into states. A Go map would hold each state a second time,
// and a large solve spends most of its time waiting for the table's memory.
type index[S comparable] struct {
	machine *machine[S]
	states  []S
	seed    maphash.Seed
	// slots is a power of two long, and at most half full. The bits of a slot that could index slots hold
	// 1 + a state's number, and the rest hold some of its hash. An empty slot is 0.
	slots []uint32
}

func (s typedState[S]) newIndex() Index {
	x := &index[S]{machine: s.machine, seed: maphash.MakeSeed()}
	const firstSlots = 512
	x.resize(firstSlots)
	x.number(x.machine.Start())
	return x
}

// probe finds a state's number. If it has none it gives -1, the slot where it would go, and its tag.
func (x *index[S]) probe(s S) (number int, slot *uint32, tag uint32) {
	hash, mask := uint32(maphash.Comparable(x.seed, s)), uint32(len(x.slots)-1)
	tag = hash &^ mask
	for i := hash; ; i++ {
		slot = &x.slots[i&mask]
		if *slot == 0 || *slot&^mask == tag && x.states[*slot&mask-1] == s {
			return int(*slot&mask) - 1, slot, tag
		}
	}
}

func (x *index[S]) number(s S) int {
	n, slot, tag := x.probe(s)
	if n >= 0 {
		return n
	}
	x.states = append(x.states, s)
	*slot = tag | uint32(len(x.states))
	if 2*len(x.states) == len(x.slots) {
		x.resize(2 * len(x.slots))
	}
	return len(x.states) - 1
}

func (x *index[S]) resize(slots int) {
	x.slots, x.states = make([]uint32, slots), append(make([]S, 0, slots/2), x.states...)
	mask := uint32(slots - 1)
	var hashes [64]uint32 // hashing a batch first lets its reads of the table overlap
	for from := 0; from < len(x.states); from += len(hashes) {
		batch := x.states[from:min(from+len(hashes), len(x.states))]
		for n := range batch {
			hashes[n] = uint32(maphash.Comparable(x.seed, batch[n]))
		}
		for n, hash := range hashes[:len(batch)] {
			i := hash & mask
			for x.slots[i] != 0 {
				i = (i + 1) & mask
			}
			x.slots[i] = hash&^mask | uint32(from+n+1)
		}
	}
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
	n, _, _ := x.probe(at.value)
	return n, n >= 0
}
