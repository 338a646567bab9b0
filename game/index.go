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
	// pages has the states in order, so that growing copies none but the first page's.
	pages [][]S
	count int
	seed  maphash.Seed
	// slots is a power of two long, and at most half full. A state's search starts at its hash >> shift,
	// so the slots are nearly in order of hash, and doubling them is one pass from end to end.
	slots []slot
	shift uint8
}

// A slot has a state's hash and 1 + its number, or is empty.
type slot struct{ hash, entry uint32 }

const pageSize = 1 << 12

func (s typedState[S]) newIndex() Index { return s.machine.newIndex() }

func (m *machine[S]) newIndex() *index[S] {
	const firstBits = 9
	x := &index[S]{
		machine: m, pages: [][]S{make([]S, 0, 1<<firstBits/2)}, seed: maphash.MakeSeed(),
		slots: make([]slot, 1<<firstBits), shift: 32 - firstBits,
	}
	x.numberOf(m.Start())
	return x
}

func (x *index[S]) state(n int) *S { return &x.pages[uint(n)/pageSize][uint(n)%pageSize] }

func (x *index[S]) hash(s *S) uint32 { return uint32(maphash.Comparable(x.seed, *s)) }

// probe finds a state's slot, or the empty one where it would go.
func (x *index[S]) probe(s *S, hash uint32) *slot {
	for i, mask := hash>>x.shift, uint32(len(x.slots)-1); ; i++ {
		if at := &x.slots[i&mask]; at.entry == 0 || at.hash == hash && *x.state(int(at.entry - 1)) == *s {
			return at
		}
	}
}

func (x *index[S]) numberOf(s S) int {
	hash := x.hash(&s)
	at := x.probe(&s, hash)
	if at.entry == 0 {
		return x.add(&s, hash, at)
	}
	return int(at.entry - 1)
}

// add numbers a new state, given the empty slot that probe found for it.
func (x *index[S]) add(s *S, hash uint32, at *slot) int {
	if x.count == len(x.pages)*pageSize {
		x.pages = append(x.pages, make([]S, 0, pageSize))
	}
	page := &x.pages[len(x.pages)-1]
	*page = append(*page, *s)
	x.count++
	*at = slot{hash, uint32(x.count)}
	if 2*x.count == len(x.slots) {
		x.double()
	}
	return x.count - 1
}

func (x *index[S]) double() {
	slots, shift := make([]slot, 2*len(x.slots)), x.shift-1
	mask := uint32(len(slots) - 1)
	full := 0
	for _, at := range x.slots { // gathering them first spares a branch that cannot be predicted
		x.slots[full] = at
		full += int(min(at.entry, 1))
	}
	for _, at := range x.slots[:full] {
		i := at.hash >> shift
		for slots[i].entry != 0 {
			i = (i + 1) & mask
		}
		slots[i] = at
	}
	x.slots, x.shift = slots, shift
}

func (x *index[S]) Len() int        { return x.count }
func (x *index[S]) Turn(n int) Turn { return x.machine.Turn(*x.state(n)) }

func (x *index[S]) Step(n int, m Move, ref *Referee) int {
	return x.numberOf(x.machine.Step(*x.state(n), m, ref))
}

func (x *index[S]) After(n int, r Result, ref *Referee) int {
	return x.numberOf(x.machine.series.After(*x.state(n), r, ref))
}

func (x *index[S]) Find(p Position) (int, bool) {
	at, ok := p.state.(typedState[S])
	if !ok {
		return 0, false
	}
	n := int(x.probe(&at.value, x.hash(&at.value)).entry) - 1
	return n, n >= 0
}
