package event

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/dicebout/dicebout/internal/sport"
)

// What a [Spec] gets for a zero.
const (
	DefaultPoolSize = 6
	// DefaultMinutes is the play that a 40-minute lesson has room for.
	DefaultMinutes = 22
)

// A Spec is what the organiser asks for. Only Rules and Roster are needed.
type Spec struct {
	Rules    *sport.Rules
	Roster   []Player
	Schedule Schedule
	// Rounds is the length of a rotation. With 0 it has as many as fit Minutes.
	Rounds   int
	Minutes  int
	PoolSize int
	// Listed seeds by the order of Roster instead of by a draw.
	Listed          bool
	SharedBronze    bool
	ByGroup         bool
	TeamsFromGroups bool
	// Hold is [Progress.Hold] from the first round on.
	Hold     bool
	Settings Settings
}

// A Player is a line of a class list.
type Player struct{ Name, Group string }

// Roster is the event's class list, for using it again.
func (e *Event) Roster() []Player {
	players := make([]Player, len(e.People))
	for i, p := range e.People {
		players[i] = Player{e.Names[p.Name], e.Names[p.Group]}
	}
	return players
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
		Schedule: spec.Schedule, PoolSize: spec.PoolSize, Minutes: spec.Minutes, Ranking: rankingVersion,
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
	if err := d.enrol(spec.Roster); err != nil {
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
		return FieldSchedule.refuse("%.40q is not a schedule; use rotation, pools, knockout or pools-knockout", string(s.Schedule))
	case len(s.Roster) < minPlayers || len(s.Roster) > MaxPlayers:
		return FieldPlayers.refuse("an event takes from 2 to 2,000 players, and this list has %d", len(s.Roster))
	case s.Rounds < 0 || s.Rounds > MaxRounds:
		return FieldRounds.refuse("a rotation cannot have %d matches each; use 1 to %d", s.Rounds, MaxRounds)
	case s.PoolSize < MinPoolSize || s.PoolSize > MaxPoolSize:
		return FieldPoolSize.refuse("the pool size cannot be %d; use %d to %d", s.PoolSize, MinPoolSize, MaxPoolSize)
	case s.Minutes < 1 || s.Minutes > MaxMinutes:
		return FieldMinutes.refuse("an event cannot have %d minutes of play; use 1 to %d", s.Minutes, MaxMinutes)
	case s.ByGroup && s.TeamsFromGroups:
		return FieldGroups.refuse("the groups can be weight classes or teams, but not both; choose one")
	}
	return nil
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
		return FieldGroups.refuse("everyone is in group %s, which makes only one team; an event needs two", d.Names[alone.Group])
	case d.Teams() && d.Format.ByGroup:
		return FieldGroups.refuse("group %s makes only one team, which would have nobody to play; two teams need at least %d players",
			d.Names[alone.Group], d.teamSize()+1)
	case d.Teams():
		return FieldPlayers.refuse("%d players make only one team; two teams need at least %d", len(d.People), d.teamSize()+1)
	}
	return FieldGroups.refuse("group %s has only one player, %s, who would have nobody to play; move them to another group",
		d.Names[alone.Group], d.Label(alone.ID))
}
