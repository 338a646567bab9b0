package odds

import (
	"context"
	"math/big"

	"github.com/dicebout/dicebout/game"
)

// negligible is the chance below which Length stops following a path. A loop can go on for ever.
const negligible = 1e-16

// Length is the chance that a match takes exactly n throws with this name, at index n. Unlike the
// rest of the package it is in floats, good to about nine decimal places.
func (s *Solution) Length(ctx context.Context, throw string) ([]float64, error) {
	byResult, err := s.lengths(ctx, throw, map[*Solution][][]float64{})
	var length []float64
	for _, chances := range byResult {
		for n, chance := range chances {
			length = addAt(length, n, chance)
		}
	}
	return length, err
}

// A hop takes a state along an edge, or lets it stay, in so many counted throws.
type hop struct {
	edge, throws int32
	chance       float64
}

type arrival struct {
	state  int32
	chance float64
}

// lengths gives each result's chance by length, by running a clock that ticks once a throw.
func (s *Solution) lengths(ctx context.Context, throw string, parts map[*Solution][][]float64) ([][]float64, error) {
	hops, resultOf := make([][]hop, len(s.kindList)), make([]int, len(s.kindList))
	results := 0
	for i, k := range s.kindList {
		if k.part != nil && parts[k.part] == nil {
			var err error
			if parts[k.part], err = k.part.lengths(ctx, throw, parts); err != nil {
				return nil, err
			}
		}
		hops[i], resultOf[i] = k.hops(throw, parts[k.part]), results
		if k.turn.Over() {
			results++
		}
	}

	byResult := make([][]float64, results)
	held := make([]float64, len(s.kinds))
	due := [][]arrival{{{0, 1}}}
	var queue []int32
	arrive := func(a arrival) {
		if held[a.state] == 0 {
			queue = append(queue, a.state)
		}
		held[a.state] += a.chance
	}
	for now := 0; now < len(due); now++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for _, a := range due[now] {
			arrive(a)
		}
		due[now] = nil
		for i := 0; i < len(queue); i++ {
			n := queue[i]
			chance, k := held[n], s.kind(n)
			held[n] = 0
			if k.turn.Over() {
				r := resultOf[s.kinds[n]]
				byResult[r] = addAt(byResult[r], now, chance)
			} else if k.turn.Choice != nil {
				arrive(arrival{s.edges(n)[s.picks[n]], chance})
			}
			for _, h := range hops[s.kinds[n]] {
				a := arrival{s.target(n, branch{edge: h.edge}), chance * h.chance}
				switch then := now + int(h.throws); {
				case a.chance < negligible:
				case then == now:
					arrive(a)
				default:
					for len(due) <= then {
						due = append(due, nil)
					}
					due[then] = append(due[then], a)
				}
			}
		}
		queue = queue[:0]
	}
	return byResult, nil
}

func (k *kind) hops(throw string, part [][]float64) []hop {
	if k.turn.Choice != nil {
		return nil
	}
	var hops []hop
	known := map[[2]int32]int{}
	add := func(edge, throws int32, chance float64) {
		i, ok := known[[2]int32{edge, throws}]
		if !ok {
			i, known[[2]int32{edge, throws}] = len(hops), len(hops)
			hops = append(hops, hop{edge: edge, throws: throws})
		}
		hops[i].chance += chance
	}
	for i, b := range k.branches {
		if k.part == nil {
			chance, _ := new(big.Rat).SetFrac(b.ways, &k.ways).Float64()
			add(b.edge, counts(k.turn.Throw, throw), chance)
			continue
		}
		for throws, chance := range part[i] {
			if chance > 0 {
				add(b.edge, int32(throws), chance)
			}
		}
	}
	return hops
}

// counts is 1 for a throw with this name.
func counts(t *game.Throw, name string) int32 {
	if t != nil && t.Name() == name {
		return 1
	}
	return 0
}

func addAt(chances []float64, n int, chance float64) []float64 {
	for len(chances) <= n {
		chances = append(chances, 0)
	}
	chances[n] += chance
	return chances
}
