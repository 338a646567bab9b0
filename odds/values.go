package odds

import (
	"context"
	"math/big"

	"github.com/dicebout/dicebout/game"
)

// worths values a result by its winner. So a state's worth is twice the first side's chance of winning
// plus the chance of a draw, times the denominator. The first side plays to raise it, and the second
// to lower it.
var worths = [...]big.Word{game.First: 2, game.Second: 0, game.Nobody: 1}

var draws = [...]big.Word{game.Nobody: 1}

// A valuer carries the results' values back to every state.
type valuer struct {
	*Solution
	calculator
	values column
	sum    number
	// unknowns is the right-hand side of a loop's equations, and then their solution.
	unknowns []big.Int
}

// carryBack values each result by its winner, and every other state by where it leads.
// With decide, it first picks the best option at each choice that is not on a loop.
func (s *Solution) carryBack(ctx context.Context, byWinner [3]big.Word, decide bool) (column, error) {
	width := len(new(big.Int).Lsh(s.denominator, 1).Bits())
	v := &valuer{Solution: s, values: newColumn(s.states(), width)}
	for i, n := range s.order {
		if (n < 0 || i%checkEvery == 0) && ctx.Err() != nil {
			return column{}, ctx.Err()
		}
		if n < 0 {
			v.valueLoop(&s.loops[^n], byWinner[game.Nobody])
			continue
		}
		switch k, value := s.kind(n), v.values.at(n); {
		case k.isChoice():
			if decide && (s.onLoop == nil || !s.onLoop[n]) {
				s.picks[n] = s.bestOption(&v.values, n)
			}
			copy(value, v.values.at(s.edges(n)[s.picks[n]]))
		case k.isResult():
			value.addTimes(s.denominator.Bits(), byWinner[k.turn.Result.Winner])
		default:
			v.divide(value, v.weightedSum(n, k), &k.total)
		}
	}
	return v.values, nil
}

// weightedSum adds up the values of a state's edges. Those that are not yet known count as zero.
func (v *valuer) weightedSum(n int32, k *kind) number {
	v.sum = append(v.sum[:0], make(number, v.values.width+k.weights.width)...)
	for edge, to := range v.edges(n)[:k.live] {
		v.addProduct(v.sum, v.values.at(to), k.weights.at(int32(edge)))
	}
	return v.sum
}

// valueLoop solves a loop from the values of its exits. A loop with none is worth a draw.
func (v *valuer) valueLoop(l *loop, draw big.Word) {
	if l.closed {
		for _, n := range l.states {
			v.values.at(n).addTimes(v.denominator.Bits(), draw)
		}
		return
	}
	v.unknowns = atLeast(v.unknowns, len(l.states))
	for i, n := range l.states {
		if v.unknowns[i].SetInt64(0); l.system.exits[i] != nil {
			v.unknowns[i].Set(v.weightedSum(n, v.kind(n)).view(&v.x))
		}
	}
	l.system.values.solve(v.unknowns, &v.result)
	for i, n := range l.states {
		v.values.at(n).set(v.unknowns[i].Bits())
	}
}

func atLeast(list []big.Int, length int) []big.Int {
	return append(list, make([]big.Int, max(0, length-len(list)))...)
}

// preference is 1 if a side wants worths higher, and -1 if lower.
func preference(side game.Side) int {
	if side == game.Second {
		return -1
	}
	return 1
}

// bestOption is the first of a choice's options that is worth most to the side that chooses.
func (g *graph) bestOption(worth *column, n int32) int32 {
	edges, better, best := g.edges(n), preference(g.kind(n).turn.Side), 0
	for option := 1; option < len(edges); option++ {
		if worth.at(edges[option]).compare(worth.at(edges[best])) == better {
			best = option
		}
	}
	return int32(best)
}
