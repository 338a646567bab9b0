package odds

import (
	"math"
	"math/big"
)

const (
	// maxGuessSweeps and maxGuessEdges bound how often a loop is gone over, and the edges read in all.
	maxGuessSweeps, maxGuessEdges = 300, 40_000_000
	// A loop is settled when a sweep moves no worth by more than guessSettled, and options are taken
	// to tie within guessTie.
	guessSettled, guessTie = 1e-14, 1e-12
)

// A guesser estimates worths in floats.
type guesser struct {
	*Solution
	worth   []float64
	chances [][]float64 // by kind and edge
}

// guessPicks starts strategy iteration close to its answer, by value iteration in floats. It is usually
// right, which leaves one exact pass to prove it. A bad guess costs time and cannot change the answer.
func (s *Solution) guessPicks() {
	g := guesser{s, make([]float64, s.states()), make([][]float64, len(s.kinds))}
	var weight, total big.Int
	for i, k := range s.kinds {
		for edge := int32(0); edge < k.live && !k.isChoice(); edge++ {
			g.chances[i] = append(g.chances[i], ratio(k.weights.at(edge).view(&weight), k.total.value.view(&total)))
		}
	}
	for n := range g.worth {
		g.worth[n] = 1
	}
	sweeps := min(maxGuessSweeps, 1+maxGuessEdges/len(s.targets))
	for _, n := range s.order {
		if n >= 0 {
			g.update(n)
			continue
		}
		for sweep, moved := 0, 1.0; sweep < sweeps && moved > guessSettled; sweep++ {
			moved = 0
			for _, n := range s.loops[^n].states {
				moved = max(moved, g.update(n))
			}
		}
	}
}

// update estimates a state from those that it leads to, and says how far its worth moved.
func (g *guesser) update(n int32) float64 {
	worth := 0.0
	switch k, edges := g.kind(n), g.edges(n); {
	case k.isResult():
		worth = float64(worths[k.turn.Result.Winner])
	case k.isChoice():
		best := 0
		for option, to := range edges {
			if float64(preference(k.turn.Side))*(g.worth[to]-g.worth[edges[best]]) > guessTie {
				best = option
			}
		}
		g.picks[n], worth = int32(best), g.worth[edges[best]]
	default:
		for edge, chance := range g.chances[g.kindOf(n)] {
			// The conversion forbids a fused multiply-add, so that every machine does the same work.
			worth += float64(chance * g.worth[edges[edge]])
		}
	}
	moved := math.Abs(worth - g.worth[n])
	g.worth[n] = worth
	return moved
}
