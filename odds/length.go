package odds

import (
	"context"
	"fmt"
	"math/big"

	"github.com/dicebout/dicebout/game"
)

// negligible is the chance below which Length stops following a path. A loop can go on for ever.
const negligible = 1e-15

// maxHops is the budget of Length, for a game and for each part: how often it may pass chance on.
const maxHops = 300_000_000

// Length is the chance that a match takes exactly n throws with this name, at index n. Unlike the
// rest of the package it is in floats, good to about eight decimal places.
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

	c := clock{Solution: s, hops: hops, resultOf: resultOf, byResult: make([][]float64, results)}
	c.now.held, c.next.held = make([]float64, len(s.kinds)), make([]float64, len(s.kinds))
	c.now.add(0, 1)
	for tick := 0; len(c.now.queue) > 0 || tick < len(c.later); tick++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if c.run(tick); c.work > maxHops {
			return nil, fmt.Errorf("%w: a match has too many lengths to list", ErrTooLarge)
		}
		c.now, c.next = c.next, c.now
	}
	return c.byResult, nil
}

// A clock holds chance by the tick at which it reaches a state. Only parts jump past the next one.
type clock struct {
	*Solution
	hops      [][]hop // by kind
	resultOf  []int   // by kind
	byResult  [][]float64
	now, next moment
	later     [][]arrival
	work      int
}

type moment struct {
	held  []float64
	queue []int32
}

func (m *moment) add(n int32, chance float64) {
	if m.held[n] == 0 {
		m.queue = append(m.queue, n)
	}
	m.held[n] += chance
}

func (c *clock) run(tick int) {
	if tick < len(c.later) {
		for _, a := range c.later[tick] {
			c.now.add(a.state, a.chance)
		}
		c.later[tick] = nil
	}
	for i := 0; i < len(c.now.queue); i++ {
		n := c.now.queue[i]
		chance, kind := c.now.held[n], c.kinds[n]
		c.now.held[n] = 0
		switch {
		case chance < negligible:
		case c.hops[kind] != nil:
			c.pass(n, tick, chance)
		case c.kindList[kind].turn.Choice != nil:
			c.now.add(c.edges(n)[c.picks[n]], chance)
		default:
			r := c.resultOf[kind]
			c.byResult[r] = addAt(c.byResult[r], tick, chance)
		}
	}
	c.now.queue = c.now.queue[:0]
}

func (c *clock) pass(n int32, tick int, chance float64) {
	edges := c.edges(n)
	c.work += len(c.hops[c.kinds[n]])
	for _, h := range c.hops[c.kinds[n]] {
		to, share := n, chance*h.chance
		if h.edge != stays {
			to = edges[h.edge]
		}
		switch {
		case h.throws == 0:
			c.now.add(to, share)
		case h.throws == 1:
			c.next.add(to, share)
		case share >= negligible:
			then := tick + int(h.throws)
			for len(c.later) <= then {
				c.later = append(c.later, nil)
			}
			c.later[then] = append(c.later[then], arrival{to, share})
		}
	}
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
