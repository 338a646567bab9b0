package event

import (
	"fmt"
	"maps"
	"slices"
)

// A Reversal is all that one action changed, as it was before.
type Reversal struct {
	Progress Progress `json:"progress"`
	// These are the lengths of lists that only grow.
	Names        int `json:"names"`
	PeopleCount  int `json:"people-count"`
	EntrantCount int `json:"entrant-count"`

	People   []Person  `json:"people,omitzero"`
	Entrants []Entrant `json:"entrants,omitzero"`
	// Rewritten are the matches whose dice or result the action changed. Moved are those that it
	// changed otherwise, or removed; whatever pupils have since played in them stays.
	Rewritten []*Match  `json:"rewritten,omitzero"`
	Moved     []*Match  `json:"moved,omitzero"`
	Added     []MatchID `json:"added,omitzero"`
	// BeforeSeeding marks a change to pools that were still being played. Any seeds that they have given
	// since are not in Entrants, and so must be worked out again.
	BeforeSeeding bool `json:"before-seeding,omitzero"`
}

func (d *draft) reversal() *Reversal {
	was := d.before
	r := &Reversal{
		Progress: was.Progress, Names: len(was.Names), PeopleCount: len(was.People), EntrantCount: len(was.Entrants),
		People:   filter(was.People, func(p Person) bool { return p != d.Person(p.ID) }),
		Entrants: filter(was.Entrants, func(e Entrant) bool { return e != d.Entrant(e.ID) }),
	}
	for _, old := range was.Matches {
		switch now := d.Match(old.ID); {
		case now == nil:
			r.Moved = append(r.Moved, old)
		case old.Play != now.Play || old.Drawn != now.Drawn || old.Result != now.Result && (old.recorded() || now.recorded()):
			r.Rewritten = append(r.Rewritten, old)
		case *old != *now:
			r.Moved = append(r.Moved, old)
		}
	}
	for _, m := range d.Matches {
		if was.Match(m.ID) == nil {
			r.Added = append(r.Added, m.ID)
		}
	}
	r.BeforeSeeding = d.changedPoolsBeforeSeeding(r)
	return r
}

// Undo takes back the organiser's last action, whose reversal r is. Pupils' rolls stay, except in
// matches that no longer take place; those need consent, as in [Event.ApplyContext].
func (e *Event) Undo(r *Reversal, consent Consent) (Change, error) {
	undone := e.Progress.Last
	if !r.fits(e) {
		return Change{}, e.Damaged(fmt.Errorf("the record of action %d does not fit it", undone.Number))
	}
	d := e.edit()
	d.Progress = r.Progress
	d.restorePeople(r)
	d.restoreMatches(r)
	d.sort()
	if r.BeforeSeeding {
		d.reseedAfterUndo(r)
	}
	if err := d.Check(); err != nil {
		return Change{}, err
	}
	d.done()
	losses := d.losses()
	if err := consent.check(ConsentError{Losses: losses, before: e}); err != nil {
		return Change{}, err
	}
	d.note(tookBack{undone})
	d.noteNewPairs(undone.Kind)
	return Change{Before: e, Event: d.Event, Facts: d.facts, Cleared: losses}, nil
}

func (r *Reversal) fits(e *Event) bool {
	return within(r.Names, 1, len(e.Names)) && within(r.PeopleCount, 1, len(e.People)) && within(r.EntrantCount, 1, len(e.Entrants)) &&
		!slices.ContainsFunc(r.People, func(p Person) bool { return !within(p.ID, 1, r.PeopleCount) }) &&
		!slices.ContainsFunc(r.Entrants, func(n Entrant) bool { return !within(n.ID, 1, r.EntrantCount) }) &&
		!slices.Contains(r.Rewritten, nil) && !slices.Contains(r.Moved, nil)
}

func (d *draft) restorePeople(r *Reversal) {
	d.Names, d.People, d.Entrants = d.Names[:r.Names:r.Names], d.People[:r.PeopleCount], d.Entrants[:r.EntrantCount]
	for _, p := range r.People {
		d.People[p.ID-1] = p
	}
	for _, entrant := range r.Entrants {
		*d.entrant(entrant.ID) = entrant
	}
	d.Seats, d.Predicted = maps.Clone(d.Seats), maps.Clone(d.Predicted)
	for _, gone := range d.before.People[r.PeopleCount:] {
		delete(d.Seats, gone.ID)
		delete(d.Predicted, gone.ID)
	}
}

func (d *draft) restoreMatches(r *Reversal) {
	replaced := map[MatchID]bool{}
	for _, id := range r.Added {
		replaced[id] = true
	}
	for _, m := range slices.Concat(r.Rewritten, r.Moved) {
		replaced[m.ID] = true
	}
	d.remove(func(m *Match) bool {
		return replaced[m.ID] || int(max(m.Sides[0], m.Sides[1])) > r.EntrantCount && m.ID < 0
	})

	for _, m := range r.Rewritten {
		d.add(*m)
		// Every later action has been undone already, so a result that is not the pupils' is this one's.
		now := d.before.Match(m.ID)
		d.rewritten[m.ID] = now != nil && now.latestAuthor() != "" && now.latestAuthor() != ByPlayers
	}
	for _, old := range r.Moved {
		m := *old
		if now := d.before.Match(m.ID); now != nil {
			m.Sides, m.Play, m.Result, m.Drawn = now.Sides, now.Play, now.Result, now.Drawn
		}
		d.add(m)
	}
	// Someone whose arrival is being undone may have gone some way through a bracket.
	for _, old := range d.Matches {
		if m := *old; m.Stage.decides() && int(max(m.Sides[0], m.Sides[1])) > r.EntrantCount {
			m.Sides = pair{}
			m.clear()
			d.put(m)
		}
	}
}
