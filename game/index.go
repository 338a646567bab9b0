package game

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
	// this game, or from one with equal rules.
	Find(Position) (state int, ok bool)
}

// NewIndex is an index that has met only the start.
func (g *Game) NewIndex() Index { return g.index() }

type index[S comparable] struct {
	machine *machine[S]
	states  []S
	numbers map[S]int32
}

func (m *machine[S]) newIndex() Index {
	x := &index[S]{machine: m, numbers: map[S]int32{}}
	x.number(m.Start())
	return x
}

func (x *index[S]) number(s S) int {
	n, ok := x.numbers[s]
	if !ok {
		n = int32(len(x.states))
		x.numbers[s] = n
		x.states = append(x.states, s)
	}
	return int(n)
}

func (x *index[S]) Len() int        { return len(x.states) }
func (x *index[S]) Turn(n int) Turn { return x.machine.Turn(x.states[n]) }

func (x *index[S]) Step(n int, m Move, ref *Referee) int {
	next := x.machine.Step(x.states[n], m, ref)
	if next == x.states[n] {
		return n
	}
	return x.number(next)
}

func (x *index[S]) After(n int, r Result, ref *Referee) int {
	return x.number(x.machine.series.After(x.states[n], r, ref))
}

func (x *index[S]) Find(p Position) (int, bool) {
	at, ok := p.at.(state[S])
	if !ok {
		return 0, false
	}
	n, ok := x.numbers[at.s]
	return int(n), ok
}
