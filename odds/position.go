package odds

import (
	"context"
	"errors"
	"math/big"

	"github.com/dicebout/dicebout/game"
)

// Chances has the chance that each side wins, by [game.Side]; [game.Nobody]'s is a draw.
type Chances [3]*big.Rat

// The reasons why a solution cannot answer for a position. Test for them with [errors.Is].
var (
	ErrOtherGame = errors.New("the position is not one of the solved game's")
	ErrNoChoice  = errors.New("there is no choice to make at this position")
)

// ChancesAt is the chances from a position on. It fails with [ErrOtherGame] unless the position is of
// the solved game, or of one made from equal rules; [game.Game.Owns] says what that check can see.
func (s *Solution) ChancesAt(p game.Position) (Chances, error) {
	if !s.covers(p) {
		return Chances{}, ErrOtherGame
	}
	return s.Chances(p), nil
}

// BestAt is the best move at a position. It fails with [ErrNoChoice] if the turn is not a choice, and
// with [ErrOtherGame] as [Solution.ChancesAt] does.
func (s *Solution) BestAt(p game.Position) (game.Move, error) {
	if !s.covers(p) {
		return game.Move{}, ErrOtherGame
	}
	if p.Turn().Choice == nil {
		return game.Move{}, ErrNoChoice
	}
	return s.Best(p), nil
}

// covers reports whether a position, and its position in any part, is one that was solved.
func (s *Solution) covers(p game.Position) bool {
	if !s.game.Owns(p) {
		return false
	}
	n, ok := s.index.Find(p)
	if !ok {
		return false
	}
	_, inner := p.Part()
	part := s.kind(int32(n)).part
	return part == nil || part.covers(inner)
}

// Chances is [Solution.ChancesAt] without the check. Given a position of other rules, it panics or,
// if the solved game has a state that looks the same, answers for that state.
func (s *Solution) Chances(p game.Position) Chances {
	ways, of := s.winners(p)
	var c Chances
	for side := range c {
		c[side] = new(big.Rat).SetFrac(ways[side], of)
	}
	return c
}

// Best is [Solution.BestAt] without the check of the rules. It panics if the turn is not a choice.
func (s *Solution) Best(p game.Position) game.Move {
	t, inner := p.Part()
	if t.Part != nil {
		return s.Part(p).Best(inner)
	}
	if t.Choice == nil {
		panic(ErrNoChoice)
	}
	return t.Choice[s.picks[s.find(p)]]
}

// Part is the solution of the part that a position is in, or nil if it is in none.
// [game.Position.Part] gives the position inside.
func (s *Solution) Part(p game.Position) *Solution { return s.kind(s.find(p)).part }

func (s *Solution) find(p game.Position) int32 {
	n, ok := s.index.Find(p)
	if !ok {
		panic("odds: the position is not one of the solved game's")
	}
	return int32(n)
}

// winners is Chances before the fractions are reduced.
func (s *Solution) winners(p game.Position) (ways [3]*big.Int, of *big.Int) {
	n := s.find(p)
	k := s.kind(n)
	if k.part == nil {
		return s.winnersAt(n), s.denominator
	}
	_, inner := p.Part()
	branchWays, of := k.branchWays(inner)
	ways = [3]*big.Int{new(big.Int), new(big.Int), new(big.Int)}
	for i, w := range branchWays {
		if w == nil {
			continue
		}
		for side, after := range s.winnersAt(s.target(n, k.branches[i])) {
			ways[side].Add(ways[side], after.Mul(after, w))
		}
	}
	return ways, new(big.Int).Mul(of, s.denominator)
}

// branchWays shares the chance among a part's branches, from a position inside it. Where only the
// part's winner matters, its stored values answer, with one branch standing for each winner. That
// spares a flow through what may be a large game.
func (k *kind) branchWays(inner game.Position) (ways []*big.Int, of *big.Int) {
	standIn := map[game.Side]int{}
	for i, r := range k.part.results {
		if j, ok := standIn[r.Winner]; ok && k.branches[j].edge != k.branches[i].edge {
			return k.part.resultsFrom(inner)
		}
		standIn[r.Winner] = i
	}
	byWinner, of := k.part.winners(inner)
	ways = make([]*big.Int, len(k.branches))
	for winner, i := range standIn {
		ways[i] = byWinner[winner]
	}
	return ways, of
}

// resultsFrom is the chance of each result from a position on.
func (s *Solution) resultsFrom(p game.Position) (ways []*big.Int, of *big.Int) {
	var f *flow
	if n := s.find(p); s.kind(n).part == nil {
		f, of = s.newFlow(s.denominator), s.denominator
		f.waitingAt(n).add(of.Bits())
	} else {
		k := s.kind(n)
		_, inner := p.Part()
		branchWays, branchOf := k.branchWays(inner)
		of = new(big.Int).Mul(branchOf, s.denominator)
		f = s.newFlow(of)
		for i, w := range branchWays {
			if w != nil {
				f.addProduct(f.waitingAt(s.target(n, k.branches[i])), s.denominator.Bits(), w.Bits())
			}
		}
	}
	_ = f.run(context.Background()) // fails only when cancelled
	for _, tally := range s.resultTallies {
		ways = append(ways, &f.totals[tally])
	}
	return ways, of
}

// winnersAt is each side's chance at a state, times the denominator.
func (s *Solution) winnersAt(n int32) [3]*big.Int {
	s.valued.Do(func() {
		// carryBack fails only when cancelled.
		if s.worth.words == nil {
			s.worth, _ = s.carryBack(context.Background(), worths, false)
		}
		if s.hasDraws {
			s.draw, _ = s.carryBack(context.Background(), draws, false)
		}
	})
	var view big.Int
	first, second, draw := new(big.Int), new(big.Int), new(big.Int)
	if s.hasDraws {
		draw.Set(s.draw.at(n).view(&view))
	}
	first.Rsh(first.Sub(s.worth.at(n).view(&view), draw), 1)
	second.Sub(second.Sub(s.denominator, first), draw)
	return [3]*big.Int{first, second, draw}
}
