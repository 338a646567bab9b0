package event

import "slices"

// seedFromPools seeds the knockout when the pools end. The seeds then stand, whoever withdraws and
// whatever score is mended, until a change of result wipes them.
func (d *draft) seedFromPools(c *class) {
	switch {
	case slices.ContainsFunc(c.in(PoolStage), (*Match).pending):
		d.unseed(c.entrants)
	case slices.ContainsFunc(c.entrants, func(e Entrant) bool { return e.Seed == 0 }):
		for i, s := range d.rankLeague(c) {
			d.entrant(s.Entrant).Seed = i + 1
		}
	}
}

func (d *draft) unseed(entrants []Entrant) {
	for _, entrant := range entrants {
		d.entrant(entrant.ID).Seed = 0
	}
}

// reseedAfter follows up a change to a pool's result once the pools are over. A new winner reseeds the
// knockout; so does a new score, but only while nobody has begun it.
func (d *draft) reseedAfter(old, m *Match) {
	if m.Stage != PoolStage || d.Entrant(m.Sides[0]).Seed == 0 {
		return
	}
	c := d.class(m.Class)
	same := old.Result != nil && m.Result != nil && old.Result.Winner == m.Result.Winner
	if !same || m.Winner() == 0 && old.Result.Outcome != m.Result.Outcome ||
		!slices.ContainsFunc(c.in(KnockoutStage), (*Match).begun) {
		d.unseed(c.entrants)
	}
}

// changedPoolsBeforeSeeding reports whether an action has changed a result or the members of pools
// that had yet to seed their knockout.
func (d *draft) changedPoolsBeforeSeeding(r *Reversal) bool {
	unseeded := func(m *Match) bool {
		earlier := min(m.Sides[0], m.Sides[1]) // the other may have only just arrived
		return m.Stage == PoolStage && d.before.Entrant(earlier).Seed == 0
	}
	return d.Format.Schedule == PoolsKnockout &&
		(slices.ContainsFunc(r.Rewritten, unseeded) || slices.ContainsFunc(r.Added, func(id MatchID) bool { return unseeded(d.Match(id)) }))
}

// reseedAfterUndo drops the seeds that rest on such an action, if pupils have finished the pools since.
func (d *draft) reseedAfterUndo(r *Reversal) {
	for _, late := range d.before.Entrants[r.EntrantCount:] {
		d.unseed(filter(d.Entrants, func(n Entrant) bool { return n.Class == late.Class }))
	}
	for _, m := range r.Rewritten {
		// The stored match has not been checked yet, so its class may be damaged.
		if undone := d.before.Match(m.ID); undone != nil && d.Entrant(m.Sides[0]).Class == m.Class {
			d.reseedAfter(undone, m)
		}
	}
}
