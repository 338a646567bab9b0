package classroom

import (
	"cmp"
	"slices"

	"github.com/dicebout/dicebout/internal/event"
)

// A personRow is one pupil in the organiser's list, under their full name.
type personRow struct {
	event.Person
	Name, Group, Shown, Team string
	Seated, Out              bool
	// FirstOfTeam marks the row that the team's own controls go above.
	FirstOfTeam, TeamOut bool
}

func peopleOf(e *event.Event) (rows []personRow, groups []string) {
	for _, p := range e.People {
		_, seated := e.Seats[p.ID]
		row := personRow{Person: p, Name: e.Names[p.Name], Group: e.Names[p.Group], Seated: seated, TeamOut: e.Entrant(p.Entrant).Withdrawn}
		if row.Out = p.Left || row.TeamOut; e.Teams() {
			row.Team = e.Label(p.Entrant)
		}
		if shown := e.ShownPerson(p.ID); shown != row.Name {
			row.Shown = shown
		}
		rows, groups = append(rows, row), append(groups, row.Group)
	}
	slices.SortStableFunc(rows, func(a, b personRow) int { return cmp.Compare(a.Entrant, b.Entrant) })
	for i := range rows {
		rows[i].FirstOfTeam = e.Teams() && (i == 0 || rows[i].Entrant != rows[i-1].Entrant)
	}
	slices.Sort(groups)
	return rows, slices.DeleteFunc(slices.Compact(groups), func(group string) bool { return group == "" })
}
