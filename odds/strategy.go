package odds

import (
	"slices"

	"github.com/dicebout/dicebout/game"
)

// choiceLoops lists the states of each loop that has a choice on it, and marks those choices.
func (s *Solution) choiceLoops() (loops [][]int32) {
	for _, l := range s.loops {
		if !s.hasChoiceOn(&l) {
			continue
		}
		if loops = append(loops, l.states); s.onLoop == nil {
			s.onLoop = make([]bool, s.states())
		}
		for _, n := range l.states {
			s.onLoop[n] = s.kind(n).isChoice()
		}
	}
	return loops
}

func (g *graph) hasChoiceOn(l *loop) bool {
	return g.hasChoices && slices.ContainsFunc(l.states, func(n int32) bool { return g.kind(n).isChoice() })
}

// An improver looks for better picks on loops, given the exact worths of the current ones.
type improver struct {
	*planner
	// half is the worth of a draw, and of going round for ever.
	half number
	// stalled marks the states that findStall is considering, and then those that it found.
	stalled []bool
}

// iterateStrategies finds best play on loops by Hoffman and Karp's strategy iteration. It values the
// current picks exactly. On each loop it then improves the second side's picks or, once those are the
// best reply, the first side's. Every change is a strict gain, so this ends; and when neither side can
// gain, the worths are proved to be the game's.
func (p *planner) iterateStrategies(loops [][]int32) error {
	edges := 0
	for _, states := range loops {
		for _, n := range states {
			edges += len(p.edges(n))
		}
	}
	if err := p.job.checkWork(leastWork(edges)); err != nil {
		return err
	}
	p.job.guess(p.Solution)
	m := &improver{planner: p, stalled: make([]bool, p.states())}
	for changed := true; changed; {
		if err := m.reevaluate(); err != nil {
			return err
		}
		changed = false
		for _, states := range loops {
			if m.improve(states, game.Second) || m.stall(states, game.Second, m.pickedOption) ||
				m.improve(states, game.First) || m.stall(states, game.First, m.tiedOption) {
				changed = true
			}
		}
	}

	// Ties go to the first option. That changes no worth, unless it lets play go round for ever.
	if m.breakTies() {
		if err := m.reevaluate(); err != nil {
			return err
		}
	}
	endless := p.hasClosedLoop() || slices.ContainsFunc(loops, func(states []int32) bool {
		return m.stall(states, game.First, m.pickedOption) || m.stall(states, game.Second, m.pickedOption)
	})
	if err := p.job.checkWork(0); err != nil || !endless {
		return err
	}
	return ErrChoiceOnLoop
}

// reevaluate values the current picks, and charges for having to do it all again.
func (m *improver) reevaluate() error {
	if m.denominator != nil {
		const workPerItem = 32
		items, words := int64(m.states()+len(m.targets)), int64(wordsFor(m.denominator.BitLen()))
		if err := m.job.spendWork(items * (workPerItem + words)); err != nil {
			return err
		}
	}
	m.worth = column{}
	m.sort()
	if err := m.evaluate(); err != nil {
		return err
	}
	m.half = make(number, m.worth.width)
	m.half.set(m.denominator.Bits())
	return nil
}

func (m *improver) chooses(n int32, side game.Side) bool {
	return m.onLoop[n] && preference(m.kind(n).turn.Side) == preference(side)
}

// pickedOption and tiedOption say which options a side is expected to take: the one that it has picked,
// or any that is worth the same.
func (m *improver) pickedOption(n int32, option int) bool { return int32(option) == m.picks[n] }

func (m *improver) tiedOption(n int32, option int) bool {
	return m.worth.at(m.edges(n)[option]).compare(m.worth.at(n)) == 0
}

// improve changes each of a side's picks that another option beats, and reports whether any changed.
func (m *improver) improve(states []int32, side game.Side) (changed bool) {
	for _, n := range states {
		if !m.chooses(n, side) {
			continue
		}
		if best := m.bestOption(&m.worth, n); !m.tiedOption(n, int(best)) {
			m.picks[n], changed = best, true
		}
	}
	return changed
}

func (m *improver) breakTies() (changed bool) {
	for n, onLoop := range m.onLoop {
		if !onLoop {
			continue
		}
		if best := m.bestOption(&m.worth, int32(n)); best != m.picks[n] {
			m.picks[n], changed = best, true
		}
	}
	return changed
}

// stall finds the one gain that improve cannot see, because no single move shows it: a side that is
// behind may be able to keep the match from ending, which is worth a half. It looks for states that
// play need never leave while the opponent takes only the expected options. It changes the side's picks
// to stay among them, and reports whether there are any.
func (m *improver) stall(states []int32, side game.Side, expected func(n int32, option int) bool) (found bool) {
	for _, n := range states {
		m.stalled[n] = m.half.compare(m.worth.at(n)) == preference(side)
	}
	for shrunk := true; shrunk && m.job.spendWork(int64(len(states))) == nil; {
		shrunk = false
		for _, n := range states {
			if m.stalled[n] && !m.canStay(n, side, expected) {
				m.stalled[n], shrunk = false, true
			}
		}
	}
	if m.job.checkWork(0) != nil { // the search was cut short, and the caller's next check will say so
		return false
	}
	for _, n := range states {
		if found = found || m.stalled[n]; m.stalled[n] && m.chooses(n, side) {
			m.picks[n] = int32(m.stallingOption(n))
		}
	}
	for _, n := range states {
		m.stalled[n] = false
	}
	return found
}

// canStay reports whether a side can be sure that the move from a state leads to a stalled one.
func (m *improver) canStay(n int32, side game.Side, expected func(n int32, option int) bool) bool {
	if m.chooses(n, side) {
		return m.stallingOption(n) >= 0
	}
	for edge, to := range m.liveEdges(n) {
		if !m.stalled[to] && (!m.onLoop[n] || expected(n, edge)) {
			return false
		}
	}
	return true
}

// stallingOption is the first option that leads to a stalled state at no cost, or -1.
func (m *improver) stallingOption(n int32) int {
	for option, to := range m.edges(n) {
		if m.stalled[to] && m.tiedOption(n, option) {
			return option
		}
	}
	return -1
}
