package odds

import (
	"context"
	"fmt"
	"math/big"
	"slices"
)

// negligible is the chance below which Length stops following a path. A loop can go on for ever.
const negligible = 1e-15

// maxHops is the budget of Length, for a game and for each part: how often it may pass chance on.
const maxHops = 300_000_000

// Length is the chance that a match takes exactly n throws with this name, at index n. Unlike the
// rest of the package it is in floats, good to about eight decimal places.
func (s *Solution) Length(ctx context.Context, throw string) ([]float64, error) {
	return s.lengthWithin(ctx, throw, maxHops)
}

func (s *Solution) lengthWithin(ctx context.Context, throw string, budget int) ([]float64, error) {
	byResult, err := s.lengths(ctx, throw, budget, map[*Solution][][]float64{})
	var length []float64
	for _, chances := range byResult {
		length = addScaled(length, 0, chances, 1)
	}
	return length, err
}

// lengths gives each result's chance by length. It keeps those of the parts in known.
func (s *Solution) lengths(ctx context.Context, throw string, budget int, known map[*Solution][][]float64) ([][]float64, error) {
	for _, part := range s.parts() {
		if known[part] != nil {
			continue
		}
		var err error
		if known[part], err = part.lengths(ctx, throw, budget, known); err != nil {
			return nil, err
		}
	}
	hops := make([]hops, len(s.kinds))
	for i, k := range s.kinds {
		switch {
		case k.part != nil:
			hops[i] = k.partHops(known[k.part])
		case k.turn.Throw != nil:
			hops[i] = k.throwHops(countThrow(k.turn.Throw, throw))
		}
		hops[i].work = len(hops[i].short[0]) + len(hops[i].short[1])
		if k.isChoice() { // the clock has only the edge that is picked
			hops[i].short[0] = []shortHop{{chance: 1}}
		}
	}

	c := newClock(s, hops)
	for c.running() {
		if c.tick(budget); c.work > budget {
			return nil, fmt.Errorf("%w: a match has too many lengths to list", ErrTooLarge)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	byResult := make([][]float64, len(s.results))
	for i, tally := range s.resultTallies {
		byResult[i] = c.ended[tally]
	}
	return byResult, nil
}

// hops is the ways to leave a kind of state, by the number of counted throws that they take.
type hops struct {
	short [2][]shortHop // by throws
	long  []longHop
	// work is the charge for taking the short ones.
	work int
}

// A shortHop takes an edge, or stays, in no throws or one.
type shortHop struct {
	edge   int32
	chance float64
}

// A longHop does so in several, as only a part can. chances[i] is for throws + i of them.
type longHop struct {
	edge, throws int32
	chances      []float64
}

func (k *kind) throwHops(throws int) hops {
	var ways, all big.Int
	k.allWays(&all)
	byEdge := make([]float64, 1+k.live) // with stays first
	var edges []int32
	for i, b := range k.branches {
		if byEdge[1+b.edge] == 0 {
			edges = append(edges, b.edge)
		}
		byEdge[1+b.edge] += ratio(k.ways(&ways, i), &all)
	}
	var h hops
	for _, edge := range edges {
		h.short[throws] = append(h.short[throws], shortHop{edge, byEdge[1+edge]})
	}
	return h
}

func (k *kind) partHops(byResult [][]float64) hops {
	byEdge := make([][]float64, 1+len(k.branches)) // with stays first
	for i, b := range k.branches {
		byEdge[1+b.edge] = addScaled(byEdge[1+b.edge], 0, byResult[i], 1)
	}
	var h hops
	for i, chances := range byEdge {
		edge := int32(i - 1)
		for throws, chance := range chances {
			if chance > 0 && throws > 1 {
				h.long = append(h.long, longHop{edge, int32(throws), chances[throws:]})
				break
			} else if chance > 0 {
				h.short[throws] = append(h.short[throws], shortHop{edge, chance})
			}
		}
	}
	return h
}

// addScaled adds scale times each of chances to sums, from an index on. It lengthens sums if need be.
func addScaled(sums []float64, from int, chances []float64, scale float64) []float64 {
	if end := from + len(chances); end > len(sums) {
		sums = slices.Grow(sums, end-len(sums))[:end] // what lies past the end has never been written
	}
	to := sums[from:][:len(chances)]
	for i, chance := range chances {
		to[i] += scale * chance
	}
	return sums
}
