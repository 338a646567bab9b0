package odds

import (
	"context"
	"math/big"
	"slices"
	"sync"

	"github.com/dicebout/dicebout/game"
)

// A Solution is the exact odds of a game. It is safe for concurrent use, and every number that it
// returns is the caller's own.
type Solution struct {
	*graph
	game *game.Game
	// picks is the best option at each choice.
	picks []int32
	// sums is what a push from the start returned.
	sums []big.Int

	// Each result has so many ways out of the denominator, and its place in a push's sums.
	results       []game.Result
	ways          []*big.Int
	resultTallies []int

	// The values of every state are pulled only when someone asks, unless best play needs them.
	pulled      sync.Once
	worth, draw column
	bytes       int
}

func newSolution(ctx context.Context, g *graph) (*Solution, error) {
	s := &Solution{graph: g}
	if slices.ContainsFunc(g.kindList, func(k *kind) bool { return k.turn.Choice != nil }) {
		s.picks = make([]int32, len(g.kinds))
		var err error
		if s.worth, err = s.pull(ctx, worths, true); err != nil {
			return nil, err
		}
	}
	p := s.newPusher()
	p.give(0, g.denominator, one)
	if err := p.run(ctx); err != nil {
		return nil, err
	}
	s.sums = p.sums
	for _, k := range g.kindList {
		if k.turn.Over() {
			s.results = append(s.results, k.turn.Result)
			s.ways = append(s.ways, &s.sums[k.tally])
			s.resultTallies = append(s.resultTallies, k.tally)
		}
	}
	return s, nil
}

// Results lists the results that the rules can produce, in no set order.
func (s *Solution) Results() []game.Result { return slices.Clone(s.results) }

// Chance is the chance of a result that passes the test.
func (s *Solution) Chance(test func(game.Result) bool) *big.Rat {
	var ways big.Int
	for i, r := range s.results {
		if test(r) {
			ways.Add(&ways, s.ways[i])
		}
	}
	return new(big.Rat).SetFrac(&ways, s.denominator)
}

// Table groups the results by a key, such as the ending, and gives each group's chance.
// Groups with no chance are left out.
func Table[K comparable](s *Solution, key func(game.Result) K) map[K]*big.Rat {
	table := map[K]*big.Rat{}
	for i, r := range s.results {
		if s.ways[i].Sign() == 0 {
			continue
		}
		k := key(r)
		if table[k] == nil {
			table[k] = new(big.Rat)
		}
		ways := table[k].Num()
		ways.Add(ways, s.ways[i])
	}
	for _, chance := range table {
		chance.SetFrac(chance.Num(), s.denominator)
	}
	return table
}

// Throws is the average number of throws with this name in a match.
func (s *Solution) Throws(name string) *big.Rat {
	return s.average(func(t *game.Throw, _ []game.Call) int { return int(counts(t, name)) })
}

// Calls is the average number of times that this call is made in a match.
func (s *Solution) Calls(name string) *big.Rat {
	return s.average(func(_ *game.Throw, calls []game.Call) (n int) {
		for _, c := range calls {
			if c.Name == name {
				n++
			}
		}
		return n
	})
}

// average is the expected sum of count over a match's steps.
func (s *Solution) average(count func(*game.Throw, []game.Call) int) *big.Rat {
	var sum, term big.Rat
	var n, ways big.Int
	inParts := map[*Solution]*big.Rat{}
	for _, k := range s.kindList {
		ways.SetInt64(0)
		for i, b := range k.branches {
			n.SetInt64(int64(count(k.turn.Throw, b.calls)))
			if k.turn.Choice != nil {
				sum.Add(&sum, term.SetInt(n.Mul(&n, &s.sums[k.tally+i])))
			} else {
				ways.Add(&ways, n.Mul(&n, b.ways))
			}
		}
		if ways.Sign() > 0 {
			sum.Add(&sum, term.SetFrac(ways.Mul(&ways, &s.sums[k.tally]), &k.unit))
		}
		if k.part != nil {
			if inParts[k.part] == nil {
				inParts[k.part] = new(big.Rat)
			}
			played := inParts[k.part]
			played.Add(played, term.SetFrac(n.Mul(&k.ways, &s.sums[k.tally]), &k.unit))
		}
	}
	for part, played := range inParts {
		sum.Add(&sum, played.Mul(played, part.average(count)))
	}
	return sum.Quo(&sum, term.SetInt(s.denominator))
}

// Bytes is about the most memory that the solution will hold, for a cache to budget by.
func (s *Solution) Bytes() int { return s.bytes }

// HasChoices reports whether a player ever has a choice, in the game or in a part.
func (s *Solution) HasChoices() bool {
	return slices.ContainsFunc(s.kindList, func(k *kind) bool {
		return k.turn.Choice != nil || k.part != nil && k.part.HasChoices()
	})
}
