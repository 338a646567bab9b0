package event

import (
	"context"
	"math/rand/v2"
	"slices"
)

// A draft is an event that is being changed. Its slices are its own, but the matches that they
// point to are shared with earlier snapshots, so a match is changed by putting a copy in its place.
type draft struct {
	*Event
	before *Event
	lastID MatchID
	// unsorted is set when matches have come, gone or moved since they were last put in order.
	unsorted bool
	// indexOwned is set once the index is no longer shared with the earlier snapshot.
	indexOwned bool
	facts      []Fact
	// rewritten are the matches that the action sets out to change, which are therefore not losses.
	rewritten map[MatchID]bool
	// overwritten is a match that is a loss all the same, because the organiser has not seen its result.
	overwritten MatchID
	// ctx ends an action that is slow. Pupils' steps and the draw have none.
	ctx context.Context
}

func (e *Event) edit() *draft {
	next := *e
	next.Names = slices.Clip(e.Names)
	next.People = slices.Clone(e.People)
	next.Entrants = slices.Clone(e.Entrants)
	next.Matches = slices.Clone(e.Matches)
	next.derived = nil
	d := &draft{Event: &next, before: e, lastID: e.Progress.LastMatch, rewritten: map[MatchID]bool{}}
	for _, m := range e.Matches {
		d.lastID = max(d.lastID, m.ID)
	}
	return d
}

// done works out all that follows from the changes, and gives the new snapshot.
func (d *draft) done() *Event {
	d.sort()
	d.settle()
	d.derived = newDerived(d.Event)
	return d.Event
}

func (d *draft) note(fact Fact) { d.facts = append(d.facts, fact) }

func (d *draft) put(m Match) {
	at := d.index[m.ID]
	if old := d.Matches[at]; *old != m {
		d.unsorted = d.unsorted || old.Round != m.Round || old.Table != m.Table
		d.Matches[at] = new(m) // a copy, so that only a match that has changed goes to the heap
	}
}

// add gives a match the next ID, unless it has one.
func (d *draft) add(m Match) MatchID {
	if m.ID == 0 {
		d.lastID++
		m.ID = d.lastID
	}
	if !d.indexOwned {
		d.ownIndex()
	}
	d.index[m.ID], d.unsorted = len(d.Matches), true
	d.Matches = append(d.Matches, &m)
	return m.ID
}

func (d *draft) ownIndex() {
	d.index = make(map[MatchID]int, len(d.Matches))
	for i, m := range d.Matches {
		d.index[m.ID] = i
	}
	d.unsorted, d.indexOwned = true, true
}

func (d *draft) remove(gone func(*Match) bool) {
	d.Matches = slices.DeleteFunc(d.Matches, gone)
	d.ownIndex()
}

func (d *draft) sort() {
	if d.unsorted {
		d.numberTables()
		d.reindex()
		d.unsorted = false
	}
}

// numberTables gives each new match the lowest table that is free in its round. Nobody who has a
// table is moved.
func (d *draft) numberTables() {
	type place struct {
		round Round
		table int
	}
	taken := map[place]bool{}
	for _, m := range d.Matches {
		if m.Table != 0 {
			taken[place{m.When(), m.Table}] = true
		}
	}
	last := map[Round]int{}
	for i, m := range d.Matches {
		if m.Table != 0 || m.Stage == FriendlyStage {
			continue
		}
		seated := *m
		for seated.Table = last[m.When()] + 1; taken[place{m.When(), seated.Table}]; {
			seated.Table++
		}
		last[m.When()] = seated.Table
		d.Matches[i] = &seated
	}
}

func (d *draft) addName(name string) NameID {
	d.Names = append(d.Names, name)
	return NameID(len(d.Names) - 1)
}

func (d *draft) entrant(id EntrantID) *Entrant { return &d.Entrants[id-1] }

// random is the source of chance in changes made after the draw. It comes from the lots, so an event that was
// drawn with a seed goes on repeating.
func (d *draft) random() *rand.Rand {
	var sum uint64
	for _, entrant := range d.Entrants {
		sum += uint64(entrant.Lot)
	}
	return rand.New(rand.NewPCG(sum, uint64(d.lastID)))
}
