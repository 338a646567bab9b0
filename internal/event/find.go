package event

import (
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/text"
)

// Find looks up a typed name, among the entrants and then among the members of teams. For an entrant
// the PersonID is 0.
func (e *Event) Find(name string) (EntrantID, PersonID, error) {
	var labels []string
	for _, entrant := range e.Entrants {
		labels = append(labels, e.Label(entrant.ID))
	}
	if e.Teams() {
		for _, p := range e.People {
			labels = append(labels, e.Names[p.Name])
		}
	}
	name = text.Clean(name)
	i := lookUp(name, labels)
	switch {
	case i >= len(e.Entrants):
		p := e.People[i-len(e.Entrants)]
		return p.Entrant, p.ID, nil
	case i >= 0:
		return e.Entrants[i].ID, 0, nil
	}
	if near, ok := text.Nearest(name, labels); ok {
		return 0, 0, Errorf(ErrNotFound, "nobody in this event is called %.90q; did you mean %q?", name, near)
	}
	return 0, 0, Errorf(ErrNotFound, "nobody in this event is called %.90q; use a name from the standings", name)
}

// lookUp finds a name whatever its letter case, and whatever its accents if only one then fits.
func lookUp(name string, labels []string) int {
	if i := slices.IndexFunc(labels, func(label string) bool { return strings.EqualFold(label, name) }); i >= 0 {
		return i
	}
	folded := text.Fold(name)
	if alike := filter(labels, func(label string) bool { return text.Fold(label) == folded }); len(alike) == 1 {
		return slices.Index(labels, alike[0])
	}
	return -1
}
