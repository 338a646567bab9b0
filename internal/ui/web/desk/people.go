package desk

import (
	"cmp"
	"slices"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/text"
)

// A peopleView is the Players tab.
type peopleView struct{ *view }

func (v peopleView) regions() []templ.Component {
	return []templ.Component{v.arrivalForm(), v.seats(), v.people()}
}

// A personRow is one pupil in the organiser's list, under their full name.
type personRow struct {
	event.Person
	name, group string
	// shown is their name on the projector, if that differs.
	shown       string
	seated, out bool
	// firstOfTeam marks the row that the team's own controls go above.
	firstOfTeam, teamOut bool
}

func (v peopleView) personRows() []personRow {
	e, rows := v.e, make([]personRow, len(v.e.People))
	for i, person := range e.People {
		row := personRow{Person: person, name: e.Names[person.Name], group: e.Names[person.Group], teamOut: e.Entrant(person.Entrant).Withdrawn}
		_, row.seated = e.Seats[person.ID]
		if row.out = e.IsOut(person); e.Settings.Names != event.FullNames {
			row.shown = v.w.Person(person.ID)
		}
		rows[i] = row
	}
	slices.SortStableFunc(rows, func(a, b personRow) int { return cmp.Compare(a.Entrant, b.Entrant) })
	for i := range rows {
		rows[i].firstOfTeam = e.Teams() && (i == 0 || rows[i].Entrant != rows[i-1].Entrant)
	}
	return rows
}

func (v peopleView) groups() []string {
	var groups []string
	for _, person := range v.e.People {
		if group := v.e.Names[person.Group]; person.Group != 0 && !slices.Contains(groups, group) {
			groups = append(groups, group)
		}
	}
	slices.SortFunc(groups, func(a, b string) int {
		return cmp.Or(cmp.Compare(text.SortKey(v.p, a), text.SortKey(v.p, b)), cmp.Compare(a, b))
	})
	return groups
}

// The keys of this tab's fields.
const arrivalKey = "late-name"

// renameKey is for the field of a person or an entrant, which the form tells apart by the name of its button.
func renameKey(button, id string) string { return "name-of-" + button + "-" + id }
