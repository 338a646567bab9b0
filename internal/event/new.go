package event

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/roster"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/text"
)

// What a [Spec] gets for a zero.
const (
	DefaultPoolSize = 6
	// DefaultMinutes is the play that a 40-minute lesson has room for.
	DefaultMinutes = 22
)

// A Spec is what the organiser asks for. Only Rules and Players are needed.
type Spec struct {
	Rules    *sport.Rules
	Players  []roster.Player
	Schedule Schedule
	// Rounds is the length of a rotation. With 0 it has as many as fit Minutes.
	Rounds   int
	Minutes  int
	PoolSize int
	// Listed seeds by the order of Players instead of by a draw.
	Listed          bool
	SharedBronze    bool
	ByGroup         bool
	TeamsFromGroups bool
	// Hold is [Progress.Hold] from the first round on.
	Hold     bool
	Settings Settings
}

// New checks a spec and makes the draw. The event has no code until it is stored, so New also serves
// to show the organiser an [Event.Estimate] beforehand.
func New(spec Spec, random *rand.Rand) (*Event, error) {
	spec.Schedule = cmp.Or(spec.Schedule, Rotation)
	spec.Minutes = cmp.Or(spec.Minutes, DefaultMinutes)
	spec.PoolSize = cmp.Or(spec.PoolSize, DefaultPoolSize)
	if err := spec.check(); err != nil {
		return nil, err
	}
	e := &Event{Names: []string{""}, Progress: Progress{Hold: spec.Hold}, Format: Format{
		Schedule: spec.Schedule, PoolSize: spec.PoolSize, Minutes: spec.Minutes,
		SharedBronze: spec.SharedBronze, ByGroup: spec.ByGroup, TeamsFromGroups: spec.TeamsFromGroups,
	}}
	var err error
	if e.Settings, err = spec.Settings.checked(); err != nil {
		return nil, err
	}
	if err := e.adoptRules(spec.Rules); err != nil {
		return nil, err
	}
	shuffle := func(n int, swap func(a, b int)) {
		if !spec.Listed {
			random.Shuffle(n, swap)
		}
	}
	d := e.edit()
	if err := d.enrol(spec.Players); err != nil {
		return nil, err
	}
	if err := d.enter(shuffle); err != nil {
		return nil, err
	}
	for i := range d.Entrants {
		d.Entrants[i].Lot = random.Uint32()
	}
	if err := d.draw(spec.Rounds, shuffle); err != nil {
		return nil, err
	}
	return d.done(), nil
}

func (s Spec) check() error {
	switch {
	case !slices.Contains(Schedules(), s.Schedule):
		return refuse("%.40q is not a schedule; use rotation, pools, knockout or pools-knockout", s.Schedule)
	case len(s.Players) < minPlayers || len(s.Players) > MaxPlayers:
		return refuse("an event takes from 2 to 2,000 players, and this list has %d", len(s.Players))
	case s.Rounds < 0 || s.Rounds > MaxRounds:
		return refuse("a rotation cannot have %d matches each; use 1 to %d", s.Rounds, MaxRounds)
	case s.PoolSize < MinPoolSize || s.PoolSize > MaxPoolSize:
		return refuse("the pool size cannot be %d; use %d to %d", s.PoolSize, MinPoolSize, MaxPoolSize)
	case s.Minutes < 1 || s.Minutes > MaxMinutes:
		return refuse("an event cannot have %d minutes of play; use 1 to %d", s.Minutes, MaxMinutes)
	case s.ByGroup && s.TeamsFromGroups:
		return refuse("the groups can be weight classes or teams, but not both; choose one")
	}
	return nil
}

func cleanPlayer(p roster.Player) (roster.Player, error) {
	var err error
	if p.Name, err = text.Name(p.Name); err != nil {
		return p, refuse("%v", err)
	}
	if p.Group = text.Clean(p.Group); p.Group != "" {
		if p.Group, err = text.Name(p.Group); err != nil {
			return p, refuse("%s's group: %v", p.Name, err)
		}
	}
	return p, nil
}

func (d *draft) enrol(listed []roster.Player) error {
	players := make([]roster.Player, len(listed))
	for i, p := range listed {
		var err error
		if players[i], err = cleanPlayer(p); err != nil {
			return err
		}
	}
	groups := map[string]NameID{"": 0}
	for i, label := range roster.Labels(players) {
		key := strings.ToLower(players[i].Group)
		if _, known := groups[key]; !known {
			groups[key] = d.addName(players[i].Group)
		}
		if key == "" && d.needsGroups() {
			return refuse("%s has no group, and this event goes by groups; give everyone a group in the list, or choose its group column", label)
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
			return refuse("teams can be taken from the groups only in a team match; turn on the team rule too")
		}
		for _, p := range d.People {
			d.addEntrant(p.Name, p)
		}
		return nil
	}
	for _, people := range d.groups() {
		if d.Format.TeamsFromGroups {
			if len(people) > d.teamSize() {
				return refuse("group %s has %d players, but a team has %d; split the group in the list",
					d.Names[people[0].Group], len(people), d.teamSize())
			}
			d.addEntrant(people[0].Group, people...)
			continue
		}
		shuffle(len(people), func(a, b int) { people[a], people[b] = people[b], people[a] })
		for teams := ceilDiv(len(people), d.teamSize()); teams > 0; teams-- {
			size := ceilDiv(len(people), teams)
			d.addEntrant(d.addName(fmt.Sprintf("Team %d", len(d.Entrants)+1)), people[:size]...)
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

func (d *draft) draw(rounds int, shuffle shuffler) error {
	classes := d.classes()
	tables := 0
	for _, c := range classes {
		if len(c.entrants) < 2 {
			return d.refuseAlone(c.entrants[0])
		}
		tables += len(c.entrants) / 2
	}
	if d.Format.Schedule == Rotation {
		if d.Progress.Rounds = rounds; rounds == 0 {
			d.Progress.Rounds = d.roundsThatFit(tables)
		}
	}
	for _, c := range classes {
		order := idsOf(c.entrants)
		shuffle(len(order), func(a, b int) { order[a], order[b] = order[b], order[a] })
		switch d.Format.Schedule {
		case Rotation:
			d.drawRotation(c.id, order)
		case Pools:
			d.drawPools(c.id, order)
		case PoolsKnockout:
			d.drawPools(c.id, order)
			d.drawKnockout(c.id, len(order))
		case Knockout:
			for i, id := range order {
				d.entrant(id).Seed = i + 1
			}
			d.drawKnockout(c.id, len(order))
		}
	}
	return nil
}

func (d *draft) refuseAlone(alone Entrant) error {
	switch {
	case d.Format.TeamsFromGroups:
		return refuse("everyone is in group %s, which makes only one team; an event needs two", d.Names[alone.Group])
	case d.Teams() && d.Format.ByGroup:
		return refuse("group %s makes only one team, which would have nobody to play; two teams need at least %d players",
			d.Names[alone.Group], d.teamSize()+1)
	case d.Teams():
		return refuse("%d players make only one team; two teams need at least %d", len(d.People), d.teamSize()+1)
	}
	return refuse("group %s has only one player, %s, who would have nobody to play; move them to another group",
		d.Names[alone.Group], d.Label(alone.ID))
}

func count(n int, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "ch"):
		noun += "es"
	default:
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
