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

	// picks is the best option at each choice. onLoop marks the choices that can come round again,
	// and is nil if there are none.
	picks  []int32
	onLoop []bool
	// order has every state after all its successors; ^i stands for the whole of loops[i].
	order []int32
	loops []loop
	// denominator makes a whole number of every chance in the graph.
	denominator *big.Int
	factors     factors

	// totals is those of a flow from the start.
	totals []big.Int
	// results has those with no chance last. resultTallies is the index of each in totals.
	results       []game.Result
	resultTallies []int

	// The values of every state are worked out only when someone asks, unless best play needs them.
	valued      sync.Once
	worth, draw column
	bytes       int
}

func (s *Solution) flowFromStart(ctx context.Context) error {
	f := s.newFlow(s.denominator)
	f.waitingAt(0).add(s.denominator.Bits())
	if err := f.run(ctx); err != nil {
		return err
	}
	s.totals = f.totals
	for _, sign := range [...]int{1, 0} {
		for _, k := range s.kinds {
			if k.isResult() && s.totals[k.tally].Sign() == sign {
				s.results = append(s.results, k.turn.Result)
				s.resultTallies = append(s.resultTallies, k.tally)
			}
		}
	}
	return nil
}

// ways is the chance of a result, by its index, times the denominator.
func (s *Solution) ways(result int) *big.Int { return &s.totals[s.resultTallies[result]] }

// Results lists the results that the rules can produce, in no set order.
func (s *Solution) Results() []game.Result { return slices.Clone(s.results) }

// Chance is the chance of a result that passes the test.
func (s *Solution) Chance(test func(game.Result) bool) *big.Rat {
	chance := new(big.Rat)
	for i, r := range s.results {
		if test(r) {
			chance.Num().Add(chance.Num(), s.ways(i))
		}
	}
	return s.toChance(chance)
}

// Table groups the results by a key, such as the ending, and gives each group's chance.
// Groups with no chance are left out.
func Table[K comparable](s *Solution, key func(game.Result) K) map[K]*big.Rat {
	table := map[K]*big.Rat{}
	for i, r := range s.results {
		if s.ways(i).Sign() == 0 {
			continue
		}
		k := key(r)
		if table[k] == nil {
			table[k] = new(big.Rat)
		}
		ways := table[k].Num()
		ways.Add(ways, s.ways(i))
	}
	for _, chance := range table {
		s.toChance(chance)
	}
	return table
}

// Bytes is about the most memory that the solution will hold, for a cache to budget by.
func (s *Solution) Bytes() int { return s.bytes }

// HasChoices reports whether a player ever has a choice, in the game or in a part.
func (s *Solution) HasChoices() bool {
	return s.hasChoices || slices.ContainsFunc(s.parts(), (*Solution).HasChoices)
}

// parts lists the solutions of the game's own parts, once each.
func (s *Solution) parts() (parts []*Solution) {
	listed := map[*Solution]bool{}
	for _, k := range s.kinds {
		if k.part != nil && !listed[k.part] {
			parts, listed[k.part] = append(parts, k.part), true
		}
	}
	return parts
}
