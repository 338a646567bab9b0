package event

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/roster"
	"github.com/dicebout/dicebout/internal/text"
)

// Arrive adds someone who came late. In a team event they fill up a short team if there is one.
type Arrive struct {
	Name, Group string
	// Squeeze lets a pool grow past the pool size.
	Squeeze bool
}

func (a Arrive) apply(d *draft) (Deed, error) {
	player, err := cleanPlayer(roster.Player{Name: a.Name, Group: a.Group})
	if err != nil {
		return Deed{}, err
	}
	if len(d.People) >= MaxPlayers {
		return Deed{}, refuse("there is no place for %s: an event takes at most 2,000 players", player.Name)
	}
	group, err := d.groupOf(player)
	if err != nil {
		return Deed{}, err
	}
	label := d.uniqueName(player.Name, 0)
	if label != player.Name {
		d.note("There is already a %s, so this one is %s.", player.Name, label)
	}
	person := Person{ID: PersonID(len(d.People) + 1), Name: d.addName(label), Group: group}
	d.People = append(d.People, person)
	deed := Deed{Kind: didArrive, Person: person.ID}

	name := person.Name
	if d.Teams() {
		if team := d.shortTeam(group); team != 0 {
			d.People[person.ID-1].Entrant = team
			d.note("%s joins %s.", label, d.Label(team))
			return deed, nil
		}
		if name, err = d.newTeam(person); err != nil {
			return deed, err
		}
	}
	late := d.addEntrant(name, person)
	d.entrant(late).Lot = d.luck().Uint32()
	return deed, d.place(late, a.Squeeze)
}

func (d *draft) groupOf(player roster.Player) (NameID, error) {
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
		return 0, refuse("%s needs one of this event's groups, such as %s", player.Name, strings.Join(names[:min(len(names), 4)], " or "))
	case player.Group == "":
		return 0, nil
	}
	return d.addName(player.Group), nil
}

// uniqueName is the name, with a number if someone other than self has it.
func (d *draft) uniqueName(name string, self NameID) string {
	var players []roster.Player
	taken := map[NameID]bool{self: true}
	add := func(id NameID) {
		if !taken[id] {
			taken[id], players = true, append(players, roster.Player{Name: d.Names[id]})
		}
	}
	for _, p := range d.People {
		add(p.Name)
	}
	for _, entrant := range d.Entrants {
		add(entrant.Name)
	}
	return roster.Labels(append(players, roster.Player{Name: name}))[len(players)]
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

func (d *draft) newTeam(founder Person) (NameID, error) {
	name := fmt.Sprintf("Team %d", len(d.Entrants)+1)
	if d.Format.TeamsFromGroups && founder.Group != 0 {
		name = d.Names[founder.Group]
		if slices.ContainsFunc(d.Entrants, func(e Entrant) bool { return e.Group == founder.Group }) {
			return 0, refuse("there is no place for %s: %s is full or has withdrawn; name another group", d.Names[founder.Name], name)
		}
	}
	name = d.uniqueName(name, 0)
	d.note("No team has room, so %s starts %s; later arrivals will join it.", d.Names[founder.Name], name)
	return d.addName(name), nil
}

// place finds a late entrant their matches, without redrawing any that have begun.
func (d *draft) place(late EntrantID, squeeze bool) error {
	c := d.class(d.Entrant(late).Class)
	if d.Format.Schedule == Rotation {
		r := d.rota(c)
		if len(r.open) == 0 {
			return refuse("there is no place for %s: every round has begun; add one more round first", d.Label(late))
		}
		d.repair(c.id, r, d.luck())
		d.note("%s joins from round %d.", d.Label(late), r.open[0]+1)
		return nil
	}
	if d.Progress.Finished {
		return refuse("there is no place for %s: the event has been finished; undo that first", d.Label(late))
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

// Withdraw takes out an entrant or, given Person, one member of a team. Played matches stand.
type Withdraw struct {
	Entrant EntrantID
	Person  PersonID
}

func (w Withdraw) apply(d *draft) (Deed, error) {
	entrant, person, err := d.whom(w.Entrant, w.Person)
	if err != nil {
		return Deed{}, err
	}
	deed := Deed{Kind: didWithdraw, Entrant: entrant.ID, Person: w.Person}
	switch {
	case entrant.Withdrawn:
		return deed, refuse("%s has already withdrawn", d.Label(entrant.ID))
	case person != nil && person.Left:
		return deed, refuse("%s has already withdrawn", d.Names[person.Name])
	case person != nil && len(d.before.Members(entrant.ID)) > 1:
		person.Left = true
		d.note("%s has left %s, where someone will go twice.", d.Names[person.Name], d.Label(entrant.ID))
		return deed, nil
	}
	entrant.Withdrawn, entrant.Qualified = true, d.Format.Schedule == PoolsKnockout && entrant.Seed != 0
	d.note("%s has withdrawn. Played matches stand.", d.Label(entrant.ID))
	d.repairFor(entrant)
	return deed, nil
}

// whom finds an entrant, and the person too if one is named and is a member of a team.
func (d *draft) whom(entrant EntrantID, person PersonID) (*Entrant, *Person, error) {
	if person != 0 {
		entrant = d.Person(person).Entrant
	}
	switch {
	case d.Entrant(entrant).ID == 0:
		return nil, nil, Errorf(ErrNotFound, "that player is not in this event")
	case person == 0 || !d.Teams():
		return d.entrant(entrant), nil, nil
	}
	return d.entrant(entrant), &d.People[person-1], nil
}

func (d *draft) repairFor(changed *Entrant) {
	if d.Format.Schedule != Rotation {
		return
	}
	if r := d.rota(d.class(changed.Class)); len(r.open) > 0 {
		d.repair(changed.Class, r, d.luck())
		d.note("The rounds not yet begun have been paired again.")
	}
}

// Rejoin brings back someone who withdrew. The walkovers that they gave become matches again.
type Rejoin Withdraw

func (r Rejoin) apply(d *draft) (Deed, error) {
	entrant, person, err := d.whom(r.Entrant, r.Person)
	if err != nil {
		return Deed{}, err
	}
	deed := Deed{Kind: didRejoin, Entrant: entrant.ID, Person: r.Person}
	switch {
	case d.Progress.Finished && d.before.Over():
		return deed, refuse("the event has been finished; undo that first")
	case person != nil && person.Left:
		if len(d.before.Members(entrant.ID)) >= d.teamSize() {
			return deed, refuse("there is no place for %s: %s is full again", d.Names[person.Name], d.Label(entrant.ID))
		}
		person.Left = false
		d.note("%s is back in %s.", d.Names[person.Name], d.Label(entrant.ID))
		return deed, nil
	case !entrant.Withdrawn:
		return deed, refuse("%s has not withdrawn", d.Label(entrant.ID))
	}
	entrant.Withdrawn, entrant.Qualified = false, false
	d.note("%s is back.", d.Label(entrant.ID))
	d.repairFor(entrant)
	return deed, nil
}

// Rename changes the name of an entrant or, given Person, of one member of a team.
type Rename struct {
	Entrant EntrantID
	Person  PersonID
	Name    string
}

func (r Rename) apply(d *draft) (Deed, error) {
	entrant, person, err := d.whom(r.Entrant, r.Person)
	if err != nil {
		return Deed{}, err
	}
	name, err := text.Name(r.Name)
	if err != nil {
		return Deed{}, refuse("%v", err)
	}
	field := &entrant.Name
	if person != nil {
		field = &person.Name
	}
	old := *field
	*field = d.addName(d.uniqueName(name, old))
	if !d.Teams() {
		d.People[entrant.ID-1].Name = entrant.Name
	}
	d.note("%s is now %s.", d.Names[old], d.Names[*field])
	return Deed{Kind: didRename, Entrant: entrant.ID, Person: r.Person}, nil
}
