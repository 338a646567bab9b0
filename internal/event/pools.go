package event

import (
	"slices"
)

// drawPools deals the order out and back again, so that a seeded list gives even pools.
func (d *draft) drawPools(class NameID, order []EntrantID) {
	pools := make([][]EntrantID, ceilDiv(len(order), d.Format.PoolSize))
	for i, id := range order {
		pool := i % len(pools)
		if i/len(pools)%2 == 1 {
			pool = len(pools) - 1 - pool
		}
		pools[pool] = append(pools[pool], id)
		d.entrant(id).Pool = pool + 1
	}
	for round := range d.Format.PoolSize {
		for pool, members := range pools {
			if round >= len(members)-1+len(members)%2 {
				continue
			}
			for _, p := range circle(members, round) {
				if p[1] != 0 {
					d.add(Match{Stage: PoolStage, Round: round + 1, Class: class, Pool: pool + 1, Sides: p})
				}
			}
		}
	}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// joinPool puts a late arrival in the smallest pool of their class.
func (d *draft) joinPool(c *class, late EntrantID, squeeze bool) error {
	pools := map[int][]Entrant{}
	for _, entrant := range c.entrants {
		pools[entrant.Pool] = append(pools[entrant.Pool], entrant)
	}
	pool := 1
	for p := 2; pools[p] != nil; p++ {
		if len(pools[p]) < len(pools[pool]) {
			pool = p
		}
	}
	if size := len(pools[pool]); size >= MaxPoolSize {
		return d.refuse("there is no place for %s: every pool has %d, which is the most that a pool can take", late, size)
	} else if size >= d.Format.PoolSize && !squeeze {
		return d.errorf(ErrPoolsFull, "there is no place for %s: every pool is full, with %d", late, size)
	}
	d.entrant(late).Pool = pool

	matches := filter(c.in(PoolStage), func(m *Match) bool { return m.Pool == pool })
	var fresh []Match
	for _, member := range pools[pool] {
		fresh = append(fresh, Match{Stage: PoolStage, Class: c.id, Pool: pool, Sides: pair{member.ID, late}})
	}
	d.reschedulePool(append([]EntrantID{late}, idsOf(pools[pool])...), matches, fresh)
	d.note(joinedPool{late})
	return nil
}

// reschedulePool fits new matches in among a pool's unplayed ones, in as few rounds as it can. The
// round that the room is playing keeps its pairs.
func (d *draft) reschedulePool(members []EntrantID, matches []*Match, fresh []Match) {
	now := 1
	for _, m := range d.before.Matches {
		if m.Stage == PoolStage {
			if now = m.Round; m.pending() {
				break
			}
		}
	}
	unplaced := map[pair]Match{}
	for _, m := range fresh {
		unplaced[pair(m.Sides).sorted()] = m
	}
	busy := map[int][]EntrantID{}
	for _, m := range matches {
		if m.Round <= now || m.begun() {
			busy[m.Round] = append(busy[m.Round], m.Sides[:]...)
		} else {
			unplaced[pair(m.Sides).sorted()] = *m
		}
	}
	for round := now; len(unplaced) > 0; round++ {
		free := filter(members, func(id EntrantID) bool { return !slices.Contains(busy[round], id) })
		for _, p := range pairUnplaced(free, unplaced) {
			m := unplaced[p]
			delete(unplaced, p)
			if m.Round != round {
				m.Round, m.Table = round, 0
			}
			if m.ID == 0 {
				d.add(m)
			} else {
				d.put(m)
			}
		}
	}
}

// pairUnplaced picks one round's worth of matches, serving first those who have the most left.
func pairUnplaced(free []EntrantID, unplaced map[pair]Match) []pair {
	left := map[EntrantID]int{}
	for p := range unplaced {
		left[p[0]]++
		left[p[1]]++
	}
	slices.SortStableFunc(free, func(a, b EntrantID) int { return left[b] - left[a] })
	p := newPairing(len(free))
	p.fill(func(a, b int) bool {
		_, ok := unplaced[pair{free[a], free[b]}.sorted()]
		return ok
	})
	var pairs []pair
	for v, mate := range p.mate {
		if mate > v {
			pairs = append(pairs, pair{free[v], free[mate]}.sorted())
		}
	}
	return pairs
}

// PoolName letters a pool as a spreadsheet does its columns: A to Z, then AA. No pool has no name.
func PoolName(pool int) string {
	if pool < 1 {
		return ""
	}
	return PoolName((pool-1)/26) + string(rune('A'+(pool-1)%26))
}
