package event

import (
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/text"
)

func cleanPlayer(p Player) (Player, error) {
	var err error
	if p.Name, err = text.Name(p.Name); err != nil {
		return p, FieldPlayers.refuse("%v", err)
	}
	if p.Group = text.Clean(p.Group); p.Group != "" {
		if p.Group, err = text.Name(p.Group); err != nil {
			return p, FieldPlayers.refuse("%s's group: %v", p.Name, err)
		}
	}
	return p, nil
}

func (d *draft) enrol(listed []Player) error {
	players, names := make([]Player, len(listed)), make([]string, len(listed))
	for i, p := range listed {
		var err error
		if players[i], err = cleanPlayer(p); err != nil {
			return err
		}
		names[i] = players[i].Name
	}
	groups := map[string]NameID{"": 0}
	for i, label := range text.Labels(names) {
		key := strings.ToLower(players[i].Group)
		if _, known := groups[key]; !known {
			groups[key] = d.addName(players[i].Group)
		}
		if key == "" && d.needsGroups() {
			return FieldGroups.refuse("%s has no group, and this event goes by groups; give everyone a group in the list, or choose its group column", label)
		}
		d.People = append(d.People, Person{ID: PersonID(i + 1), Name: d.addName(label), Group: groups[key]})
	}
	return nil
}

func (e *Event) needsGroups() bool { return e.Format.ByGroup || e.Format.TeamsFromGroups }

// A shuffler is [rand.Rand.Shuffle], or does nothing when the list's order is to stand.
type shuffler func(n int, swap func(a, b int))

// enter makes an entrant of each person, or forms the teams.
func (d *draft) enter(shuffle shuffler) error {
	if !d.Teams() {
		if d.Format.TeamsFromGroups {
			return FieldGroups.refuse("teams can be taken from the groups only in a team match; turn on the team rule too")
		}
		for _, p := range d.People {
			d.addEntrant(p.Name, p)
		}
		return nil
	}
	for _, people := range d.groups() {
		if d.Format.TeamsFromGroups {
			if len(people) > d.teamSize() {
				return FieldGroups.refuse("group %s has %d players, but a team has %d; split the group in the list",
					d.Names[people[0].Group], len(people), d.teamSize())
			}
			d.addEntrant(people[0].Group, people...)
			continue
		}
		shuffle(len(people), func(a, b int) { people[a], people[b] = people[b], people[a] })
		for teams := ceilDiv(len(people), d.teamSize()); teams > 0; teams-- {
			size := ceilDiv(len(people), teams)
			d.addEntrant(0, people[:size]...)
			people = people[size:]
		}
	}
	return nil
}

// groups parts the people by group if the event goes by groups, and otherwise keeps them together.
func (d *draft) groups() [][]Person {
	if !d.needsGroups() {
		return [][]Person{slices.Clone(d.People)}
	}
	var groups [][]Person
	place := map[NameID]int{}
	for _, p := range d.People {
		if _, known := place[p.Group]; !known {
			place[p.Group], groups = len(groups), append(groups, nil)
		}
		groups[place[p.Group]] = append(groups[place[p.Group]], p)
	}
	return groups
}

func (d *draft) addEntrant(name NameID, members ...Person) EntrantID {
	entrant := Entrant{ID: EntrantID(len(d.Entrants) + 1), Name: name}
	if !d.Teams() || d.needsGroups() {
		entrant.Group = members[0].Group
	}
	if d.Format.ByGroup {
		entrant.Class = entrant.Group
	}
	d.Entrants = append(d.Entrants, entrant)
	for _, p := range members {
		d.People[p.ID-1].Entrant = entrant.ID
	}
	return entrant.ID
}
