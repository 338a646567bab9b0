package gamefile

import (
	"slices"

	"github.com/dicebout/dicebout/game"
)

// mostMovesTried bounds the search for a position that cannot end, to a few hundredths of a second.
const mostMovesTried = 100_000

// canStick reports whether it finds a position from which the match cannot end. Positions that it
// has no time to try are taken to lead to an end.
func (m *machine) canStick() bool {
	if m.Time != nil && !m.Time.PlayOn && !m.throwsLoop(nil, 0) {
		return false
	}
	states, numbers := []state{m.start()}, map[state]int32{m.start(): 0}
	comesFrom := [][]int32{nil}
	var canEnd []int32
	for n, tried := int32(0), 0; int(n) < len(states); n++ {
		turn := m.turnAt(&states[n].progress)
		if turn.Over() || tried > mostMovesTried {
			canEnd = append(canEnd, n)
			continue
		}
		for _, move := range distinctMoves(turn) {
			next := states[n]
			m.step(&next, move, nil)
			to, seen := numbers[next]
			if tried++; !seen {
				to = int32(len(states))
				numbers[next], states, comesFrom = to, append(states, next), append(comesFrom, nil)
			}
			comesFrom[to] = append(comesFrom[to], n)
		}
	}
	known := make([]bool, len(states))
	for len(canEnd) > 0 {
		n := canEnd[len(canEnd)-1]
		if canEnd = canEnd[:len(canEnd)-1]; !known[n] {
			known[n], canEnd = true, append(canEnd, comesFrom[n]...)
		}
	}
	return slices.Contains(known, false)
}

func distinctMoves(turn game.Turn) []game.Move {
	moves := turn.Choice
	if turn.Throw != nil {
		for _, row := range turn.Throw.Rows() {
			moves = append(moves, row.Moves[0])
		}
	}
	return moves
}

// throwsLoop reports whether a throw can lead back to itself, or to one that led to it.
func (m *machine) throwsLoop(earlier []int, throw int) bool {
	if slices.Contains(earlier, throw) {
		return true
	}
	for next := range m.charts {
		if slices.Contains(m.charts[throw].then, next) && m.throwsLoop(append(earlier, throw), next) {
			return true
		}
	}
	return false
}
