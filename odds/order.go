package odds

import (
	"math"
	"slices"
)

// A loop is states that can all reach each other, or one state that can reach only itself or choose to.
type loop struct {
	// states are in the order that a depth-first search finished them, so most lead only to earlier ones.
	states []int32
	// closed means that no edge leaves the loop. Such a loop has no system.
	closed bool
	system *loopSystem
}

// successors is the states that play can go on to. A choice on a loop has only its current pick.
func (s *Solution) successors(n int32) []int32 {
	if s.onLoop != nil && s.onLoop[n] {
		return s.edges(n)[s.picks[n]:][:1]
	}
	return s.liveEdges(n)
}

// sort sets the order and the loops. It finds the strongly connected components by Pearce's form of
// Tarjan's algorithm, with a stack of its own because a path can be a million states long.
func (s *Solution) sort() {
	type frame struct {
		state, rank int32
		unseen      []int32 // successors
	}
	var (
		low     = make([]int32, s.states()) // 0 until met, then the lowest rank that it reaches
		path    = make([]frame, 0, 32)
		waiting []int32 // finished, in that order, but on a loop that is still open
		rank    int32
	)
	enter := func(n int32) {
		rank++
		low[n] = rank
		path = append(path, frame{n, rank, s.successors(n)})
	}
	s.order, s.loops = make([]int32, 0, s.states()), nil
	for root := range low { // picks can cut states off from the start
		if low[root] == 0 {
			enter(int32(root))
		}
		for len(path) > 0 {
			f := &path[len(path)-1]
			unseen, lowest := f.unseen, low[f.state]
			for ; len(unseen) > 0 && low[unseen[0]] != 0; unseen = unseen[1:] {
				lowest = min(lowest, low[unseen[0]])
			}
			if f.unseen, low[f.state] = unseen, lowest; len(unseen) > 0 {
				enter(unseen[0])
				continue
			}
			path, waiting = path[:len(path)-1], append(waiting, f.state)
			if lowest < f.rank {
				continue
			}
			from := len(waiting) - 1
			for from > 0 && low[waiting[from-1]] >= f.rank {
				from--
			}
			s.addComponent(waiting[from:], low)
			waiting = waiting[:from]
		}
	}
}

// ordered is what sort keeps as the lowest rank of a state that is already in the order.
const ordered = math.MaxInt32

func (s *Solution) addComponent(states, low []int32) {
	if n := states[0]; len(states) == 1 && !s.repeats(n) {
		s.order, low[n] = append(s.order, n), ordered
		return
	}
	l := loop{states: slices.Clone(states), closed: true}
	for _, n := range states {
		for _, to := range s.successors(n) {
			l.closed = l.closed && low[to] != ordered
		}
	}
	for _, n := range states {
		low[n] = ordered
	}
	s.order, s.loops = append(s.order, ^int32(len(s.loops))), append(s.loops, l)
}

// repeats reports whether a state is a loop on its own.
func (s *Solution) repeats(n int32) bool {
	k := s.kind(n)
	if k.isChoice() {
		return slices.Contains(s.successors(n), n)
	}
	return k.live == 0 && !k.isResult()
}

func (s *Solution) hasClosedLoop() bool {
	return slices.ContainsFunc(s.loops, func(l loop) bool { return l.closed })
}
