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
	from, to := s.successorSpan(n)
	return s.targets[from:to]
}

func (s *Solution) successorSpan(n int32) (from, to int32) {
	at := &s.nodes[n]
	if s.onLoop != nil && s.onLoop[n] {
		return at.from + s.picks[n], at.from + s.picks[n] + 1
	}
	return at.from, at.from + s.kinds[at.kind].live
}

// sort sets the order and the loops of a graph whose states are all listed.
func (s *Solution) sort() { _ = s.sortListing(nil) }

// sortListing sets the order and the loops, and has each state listed when it first comes to it. So the
// end of a game is in order long before all of it is listed, which is what a [forecast] goes by.
//
// It finds the strongly connected components by Pearce's form of Tarjan's algorithm, with a stack of
// its own because a path can be a million states long.
func (s *Solution) sortListing(list func(n int32) error) error {
	type frame struct {
		state, rank int32
		next, end   int32 // the successors that are still to be seen, in targets
	}
	var (
		low     = make([]int32, s.states()) // 0 until met, then the lowest rank that it reaches
		path    = make([]frame, 0, 64)
		waiting []int32 // finished, in that order, but on a loop that is still open
		rank    int32
	)
	s.order, s.loops = make([]int32, 0, s.states()), nil
	// Picks, and results of a part that have no chance, can cut states off from the start.
	for root := int32(0); int(root) < len(low); root++ {
		for n := root; low[n] == 0; {
			if s.kindOf(n) == unlisted {
				if err := list(n); err != nil {
					return err
				}
				low = withRoom(low, s.states()-len(low))[:s.states()]
				s.order = withRoom(s.order, s.states()-len(s.order))
			}
			rank++
			low[n] = rank
			next, end := s.successorSpan(n)
			path = append(withRoom(path, 1), frame{n, rank, next, end})
			for len(path) > 0 {
				f := &path[len(path)-1]
				unseen, lowest := s.targets[f.next:f.end], low[f.state]
				for ; len(unseen) > 0 && low[unseen[0]] != 0; unseen = unseen[1:] {
					lowest = min(lowest, low[unseen[0]])
				}
				if f.next, low[f.state] = f.end-int32(len(unseen)), lowest; len(unseen) > 0 {
					n = unseen[0]
					break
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
	return nil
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
