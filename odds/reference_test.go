package odds_test

import (
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
)

// This file is a solver for small boards that shares no method with the real one: it tries every pair
// of strategies, and values each by dense Gauss-Jordan elimination on fractions.

// A plan has an option for each square. Only those at choices matter.
type plan []int

// moves lists the equally likely moves from a square, under a plan.
func (b board) moves(square int, p plan) []game.Move {
	switch t := b[square].turn; {
	case t.Throw != nil:
		return t.Throw.Moves()
	case t.Choice != nil:
		return t.Choice[p[square]:][:1]
	}
	return nil
}

// canEnd marks the squares from which some of these moves lead to a result.
func (b board) canEnd(moves func(square int) []game.Move) []bool {
	ends := make([]bool, len(b))
	for range b {
		for s := range b {
			ends[s] = b[s].turn.Over() || slices.ContainsFunc(moves(s), func(m game.Move) bool { return ends[b.Step(s, m, nil)] })
		}
	}
	return ends
}

// expect is, from each square, the expected sum of what count gives for each move and for the last
// square. The last square is a result, or one from which the plan never reaches one; it has no move.
func (b board) expect(p plan, count func(square int, m game.Move) int64) []*big.Rat {
	n := len(b)
	ends := b.canEnd(func(s int) []game.Move { return b.moves(s, p) })
	rows := make([][]big.Rat, n)
	for s := range rows {
		row := make([]big.Rat, n+1)
		rows[s] = row
		row[s].SetInt64(1)
		moves := b.moves(s, p)
		if moves == nil || !ends[s] {
			row[n].SetInt64(count(s, game.Move{}))
			continue
		}
		for _, m := range moves {
			to := &row[b.Step(s, m, nil)]
			to.Sub(to, big.NewRat(1, int64(len(moves))))
			row[n].Add(&row[n], big.NewRat(count(s, m), int64(len(moves))))
		}
	}
	for s, pivot := range rows {
		for other, row := range rows {
			if other == s || row[s].Sign() == 0 {
				continue
			}
			times := new(big.Rat).Quo(&row[s], &pivot[s])
			for c := s; c <= n; c++ {
				row[c].Sub(&row[c], new(big.Rat).Mul(times, &pivot[c]))
			}
		}
	}
	sums := make([]*big.Rat, n)
	for s, row := range rows {
		sums[s] = new(big.Rat).Quo(&row[n], &row[s])
	}
	return sums
}

// worth gives the first side 2 for a win, and 1 for a draw or a match that never ends.
func (b board) worth(p plan) []*big.Rat {
	return b.expect(p, func(s int, m game.Move) int64 {
		switch t := b[s].turn; {
		case m != game.Move{}:
			return 0
		case t.Over():
			return [...]int64{2, 0, 1}[t.Result.Winner]
		}
		return 1
	})
}

// variations is a plan with every combination of one side's options.
func (b board) variations(p plan, side game.Side) []plan {
	plans := []plan{p}
	for s := range b {
		if t := b[s].turn; t.Choice != nil && t.Side == side {
			var more []plan
			for _, before := range plans {
				for option := range t.Choice {
					more = append(more, slices.Clone(before))
					more[len(more)-1][s] = option
				}
			}
			plans = more
		}
	}
	return plans
}

// bestOver is the most that a side can make each square worth to itself, by varying its part of a plan.
func (b board) bestOver(p plan, side game.Side, worth func(plan) []*big.Rat) (best []*big.Rat) {
	for _, varied := range b.variations(p, side) {
		w := worth(varied)
		if best == nil {
			best = w
		}
		for s := range best {
			if w[s].Cmp(best[s]) == 1-2*int(side) {
				best[s] = w[s]
			}
		}
	}
	return best
}

// bestPlay is the plan that takes the first best option everywhere, or why the solver must refuse.
// Only the squares that are listed count.
func (b board) bestPlay(squares []int) (plan, error) {
	ends := b.canEnd(func(s int) []game.Move {
		if choice := b[s].turn.Choice; choice != nil {
			return choice
		}
		return b.moves(s, nil)
	})
	if slices.ContainsFunc(squares, func(s int) bool { return !ends[s] }) {
		return nil, odds.ErrEndless
	}
	best := make(plan, len(b))
	worth := b.bestOver(best, game.First, func(p plan) []*big.Rat { return b.bestOver(p, game.Second, b.worth) })
	for s := range b {
		best[s] = slices.IndexFunc(b[s].turn.Choice, func(m game.Move) bool { return worth[b.Step(s, m, nil)].Cmp(worth[s]) == 0 })
	}
	ends = b.canEnd(func(s int) []game.Move { return b.moves(s, best) })
	first, second := b.bestOver(best, game.First, b.worth), b.bestOver(best, game.Second, b.worth)
	if slices.ContainsFunc(squares, func(s int) bool { return !ends[s] || first[s].Cmp(second[s]) != 0 }) {
		return nil, odds.ErrChoiceOnLoop
	}
	return best, nil
}
