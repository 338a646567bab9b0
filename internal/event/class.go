package event

import "slices"

// A class is the part of an event that has its own schedule and medals: one group, or everyone.
type class struct {
	id       NameID
	entrants []Entrant
	matches  []*Match // without friendlies
}

func (e *Event) classes() []*class {
	var classes []*class
	byID := map[NameID]*class{}
	for _, entrant := range e.Entrants {
		c := byID[entrant.Class]
		if c == nil {
			c = &class{id: entrant.Class}
			byID[c.id], classes = c, append(classes, c)
		}
		c.entrants = append(c.entrants, entrant)
	}
	for _, m := range e.Matches {
		if c := byID[m.Class]; c != nil && m.Stage != FriendlyStage {
			c.matches = append(c.matches, m)
		}
	}
	return classes
}

func (e *Event) class(id NameID) *class {
	classes := e.classes()
	return classes[slices.IndexFunc(classes, func(c *class) bool { return c.id == id })]
}

// in lists the class's matches of some stages.
func (c *class) in(stages ...Stage) []*Match {
	return filter(c.matches, func(m *Match) bool { return slices.Contains(stages, m.Stage) })
}

func filter[T any](all []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range all {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func idsOf(entrants []Entrant) []EntrantID {
	ids := make([]EntrantID, len(entrants))
	for i, entrant := range entrants {
		ids[i] = entrant.ID
	}
	return ids
}
