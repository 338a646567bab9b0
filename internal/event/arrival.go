package event

import (
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/text"
)

// Arrive adds someone who came late. In a team event they fill up a short team if there is one.
type Arrive struct {
	Name, Group string
	// Squeeze lets a pool grow past the pool size.
	Squeeze bool
}

func (a Arrive) apply(d *draft) (ActionRecord, error) {
	player, err := cleanPlayer(Player{a.Name, a.Group})
	if err != nil {
		return ActionRecord{}, err
	}
	if len(d.People) >= MaxPlayers {
		return ActionRecord{}, refuse("there is no place for anyone more: an event takes at most %d players", MaxPlayers)
	}
	group, err := d.groupOf(player)
	if err != nil {
		return ActionRecord{}, err
	}
	label := d.uniqueName(player.Name, 0, 0)
	person := Person{ID: PersonID(len(d.People) + 1), Name: d.addName(label), Group: group}
	d.People = append(d.People, person)
	if label != player.Name {
		d.note(namesake{person.ID, player.Name})
	}
	record := ActionRecord{Kind: didArrive, Person: person.ID}

	name := person.Name
	if d.Teams() {
		if team := d.shortTeam(group); team != 0 {
			d.People[person.ID-1].Entrant = team
			d.note(joinedTeam{person.ID})
			return record, nil
		}
		if name, err = d.newTeam(person); err != nil {
			return record, err
		}
	}
	late := d.addEntrant(name, person)
	d.entrant(late).Lot = d.random().Uint32()
	return record, d.place(late, a.Squeeze)
}

func (d *draft) groupOf(player Player) (NameID, error) {
	var ids []NameID
	var names []string
	for _, p := range d.People {
		if p.Group != 0 && !slices.Contains(ids, p.Group) {
			ids, names = append(ids, p.Group), append(names, d.Names[p.Group])
		}
	}
	if i := lookUp(player.Group, names); i >= 0 {
		return ids[i], nil
	}
	switch {
	case d.Format.ByGroup:
		return 0, FieldGroups.refuse("a late arrival needs one of this event's groups, such as %s", lang.OneOf(names[:min(len(names), 4)]))
	case player.Group == "":
		return 0, nil
	}
	return d.addName(player.Group), nil
}

// uniqueName is the name, with a number if it is someone's other than the one who is being renamed.
func (d *draft) uniqueName(name string, entrant EntrantID, person PersonID) string {
	var taken []string
	for _, n := range d.Entrants {
		if n.ID != entrant || person != 0 {
			taken = append(taken, d.Label(n.ID))
		}
	}
	for _, p := range d.People {
		if d.Teams() && p.ID != person {
			taken = append(taken, d.Names[p.Name])
		}
	}
	return text.Labels(append(taken, name))[len(taken)]
}

// shortTeam is the smallest team that has room and, where groups matter, is of this group.
func (d *draft) shortTeam(group NameID) EntrantID {
	var team EntrantID
	size := d.teamSize()
	for _, entrant := range d.before.Entrants {
		fits := !d.needsGroups() || group == 0 || entrant.Group == group
		if n := len(d.before.Members(entrant.ID)); fits && !entrant.Withdrawn && n < size {
			team, size = entrant.ID, n
		}
	}
	return team
}

// newTeam names a team for a late arrival. It needs no name unless it is a group, or its number is taken.
func (d *draft) newTeam(founder Person) (NameID, error) {
	d.note(startedTeam{founder.ID})
	if d.Format.TeamsFromGroups && founder.Group != 0 {
		group := d.Names[founder.Group]
		if slices.ContainsFunc(d.Entrants, func(e Entrant) bool { return e.Group == founder.Group }) {
			return 0, d.refuse("there is no place for %s: %s is full or has withdrawn; name another group", founder.ID, group)
		}
		return d.addName(d.uniqueName(group, 0, 0)), nil
	}
	numbered := fmt.Sprint("Team ", len(d.Entrants)+1) // as in [Event.Label]
	if name := d.uniqueName(numbered, 0, 0); name != numbered {
		return d.addName(name), nil
	}
	return 0, nil
}

// place finds a late entrant their matches, without redrawing any that have begun.
func (d *draft) place(late EntrantID, squeeze bool) error {
	c := d.class(d.Entrant(late).Class)
	if d.Format.Schedule == Rotation {
		r := d.rotationOf(c)
		if len(r.open) == 0 {
			return d.refuse("there is no place for %s: every round has begun; add one more round first", late)
		}
		d.pairAgain(c.id, r, d.random())
		d.note(joinedRotation{late, r.open[0] + 1})
		return nil
	}
	if d.Progress.Finished {
		return d.refuse("there is no place for %s: the event has been finished; undo that first", late)
	}
	if d.Format.Schedule == Knockout || slices.ContainsFunc(c.in(KnockoutStage), (*Match).begun) {
		return d.takeBye(c, late)
	}
	if err := d.joinPool(c, late, squeeze); err != nil {
		if seeded := c.entrants[0].Seed != 0; seeded && d.Format.Schedule == PoolsKnockout && d.takeBye(c, late) == nil {
			return nil
		}
		return err
	}
	if d.Format.Schedule == PoolsKnockout {
		d.remove(func(m *Match) bool { return m.Class == c.id && m.Stage.decides() })
		d.drawKnockout(c.id, len(c.entrants))
	}
	return nil
}
