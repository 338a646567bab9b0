// Package event is the logic of a tournament or a lesson: the draw, results, ranking and medals. It
// does no I/O. An [Event] is an immutable snapshot, and every change makes a new one that shares
// whatever it left alone, so readers need no locks and the store can see at a glance what to write.
//
// The JSON names of these types are the store's format. Add fields freely; never rename one.
package event

import (
	"errors"
	"slices"
	"time"

	"github.com/dicebout/dicebout/internal/sport"
)

// The limits of an event.
const (
	minPlayers, MaxPlayers   = 2, 2000
	MinPoolSize, MaxPoolSize = 3, 16
	// MaxRounds bounds a rotation at the draw. Rounds can be added later, up to twice as many.
	MaxRounds  = 20
	MaxMinutes = 24 * 60
)

// Identifiers count from 1 within an event, and 0 is nobody or nothing.
type (
	// A NameID is a place in [Event.Names].
	NameID int
	// A PersonID is one pupil.
	PersonID int
	// An EntrantID is a player or a team.
	EntrantID int
)

// An Event is a tournament or a lesson as it stands. Never change one, or anything that it points to.
type Event struct {
	Code     string    `json:"code"`
	Created  time.Time `json:"created"`
	Format   Format    `json:"format"`
	Settings Settings  `json:"settings"`
	Progress Progress  `json:"progress"`
	// Names holds every name of a person, team or group, so that they are kept in one place. The
	// first is empty.
	Names    []string  `json:"names"`
	People   []Person  `json:"people"`
	Entrants []Entrant `json:"entrants"`
	// Matches are in playing order, friendlies last.
	Matches []*Match          `json:"matches"`
	Seats   map[PersonID]Seat `json:"seats,omitempty"`
	// Predicted has each pupil's own prediction. It is apart from Seats because it outlasts them.
	Predicted map[PersonID]string `json:"predictions,omitempty"`

	opening, deciding *sport.Rules
	index             map[MatchID]int
	derived           *derived
}

// A Schedule is a way of deciding who meets whom.
type Schedule string

// The schedules.
const (
	Rotation      Schedule = "rotation"
	Pools         Schedule = "pools"
	Knockout      Schedule = "knockout"
	PoolsKnockout Schedule = "pools-knockout"
)

// Schedules lists them all, the default first.
func Schedules() []Schedule { return []Schedule{Rotation, Pools, Knockout, PoolsKnockout} }

// A Format is what is fixed at the draw.
type Format struct {
	Game string `json:"game"`
	// Opening is the first stage's rules, and Deciding those of matches that need a winner. Both are
	// written out in full, so that a later change of defaults cannot alter a stored event. For a game
	// from a file they are its whole text, so that editing or losing the file cannot either.
	Opening  []sport.Setting `json:"opening"`
	Deciding []sport.Setting `json:"deciding"`

	Schedule        Schedule `json:"schedule"`
	PoolSize        int      `json:"pool-size,omitzero"`
	SharedBronze    bool     `json:"shared-bronze,omitzero"`
	ByGroup         bool     `json:"by-group,omitzero"`
	TeamsFromGroups bool     `json:"teams-from-groups,omitzero"`
	// Minutes is the time available for play.
	Minutes int `json:"minutes"`
	// Ranking is the version of the rules for places and medals. Standings are derived, so without it
	// a change to those rules would rewrite old events.
	Ranking int `json:"ranking"`
}

// Progress is what the organiser has decided about the event as a whole.
type Progress struct {
	// Rounds is the length of a rotation.
	Rounds int `json:"rounds,omitzero"`
	// Hold keeps each new round shut to pupils' devices until the organiser starts it.
	Hold bool `json:"hold,omitzero"`
	// Started is the latest round that the organiser has started.
	Started Round `json:"started,omitzero"`
	// Finished is set once the organiser has cut the event short.
	Finished bool `json:"finished,omitzero"`
	// Tally and DecidingTally are totals from paper, for the two sets of rules.
	Tally         map[string]int `json:"tally,omitzero"`
	DecidingTally map[string]int `json:"deciding-tally,omitzero"`
	// Winners and DecidingWinners are [Tally.Winners] for the same two.
	Winners         [3]int `json:"winners,omitzero"`
	DecidingWinners [3]int `json:"deciding-winners,omitzero"`
	// LastMatch is the highest number given to a match. Pairing again gives new numbers, so one on a
	// printed sheet does not come back as another pair's. Only undo frees any, so that an action that
	// is done again gives the same pairs and numbers.
	LastMatch MatchID `json:"last-match,omitzero"`
	// Last is the action that undo would take back.
	Last ActionRecord `json:"last,omitzero"`
}

// A Person is a pupil. Their name is unique in the event.
type Person struct {
	ID      PersonID  `json:"id"`
	Name    NameID    `json:"name"`
	Group   NameID    `json:"group,omitzero"`
	Entrant EntrantID `json:"entrant"`
	// Left is set for someone whose team plays on without them.
	Left bool `json:"left,omitzero"`
}

// An Entrant is a player or a team.
type Entrant struct {
	ID EntrantID `json:"id"`
	// Name is 0 for a drawn team, which goes by its number in the reader's language.
	Name  NameID `json:"name"`
	Group NameID `json:"group,omitzero"`
	// Class is the group within which the schedule runs, if it runs by group.
	Class NameID `json:"class,omitzero"`
	// Pool counts from 1 within the class.
	Pool int `json:"pool,omitzero"`
	// Seed is the place in a knockout's seeding, once that is known.
	Seed int `json:"seed,omitzero"`
	// Lot parts those who are level in a pool: lower wins.
	Lot       uint32 `json:"lot"`
	Withdrawn bool   `json:"withdrawn,omitzero"`
	// Qualified marks a withdrawal after the pools were over, which leaves their ranking alone.
	Qualified bool `json:"qualified,omitzero"`
}

// Restore makes an event of its stored fields, with its game from a catalogue. The error is
// [ErrDamaged] if they do not hang together.
func Restore(stored Event, games *sport.Catalogue) (*Event, error) {
	e := &stored
	if e.Format.Ranking > rankingVersion {
		return nil, refuse("event %s was made by a newer dicebout; update dicebout to open it", e.Code)
	}
	if err := e.resolveRules(games); err != nil {
		return nil, e.Damaged(err)
	}
	if slices.Contains(e.Matches, nil) {
		return nil, e.Damaged(errors.New("a match is missing"))
	}
	e.Created = e.Created.Local()
	e.reindex()
	if err := e.Check(); err != nil {
		return nil, err
	}
	e.derived = newDerived(e)
	return e, nil
}

// Named is a new event with the code and the time that it is stored under.
func (e *Event) Named(code string, created time.Time) *Event {
	named := *e
	named.Code, named.Created = code, time.Unix(created.Unix(), 0)
	return &named
}

// reindex puts the matches in playing order.
func (e *Event) reindex() {
	slices.SortFunc(e.Matches, playingOrder)
	e.index = make(map[MatchID]int, len(e.Matches))
	for i, m := range e.Matches {
		e.index[m.ID] = i
	}
}

// Match is the match with this ID, or nil.
func (e *Event) Match(id MatchID) *Match {
	if i, ok := e.index[id]; ok {
		return e.Matches[i]
	}
	return nil
}

// Entrant is the entrant with this ID, or the zero Entrant.
func (e *Event) Entrant(id EntrantID) Entrant {
	if id < 1 || int(id) > len(e.Entrants) {
		return Entrant{}
	}
	return e.Entrants[id-1]
}

// Person is the person with this ID, or the zero Person.
func (e *Event) Person(id PersonID) Person {
	if id < 1 || int(id) > len(e.People) {
		return Person{}
	}
	return e.People[id-1]
}

// Teams reports whether the entrants are teams.
func (e *Event) Teams() bool { return e.teamSize() > 1 }

// Members lists the people who play for an entrant.
func (e *Event) Members(id EntrantID) []Person { return e.derived.members()[id] }

// LineUp is a team's order of play. In a short team, the first go again.
func (e *Event) LineUp(id EntrantID) []Person {
	members := e.Members(id)
	if len(members) == 0 {
		return nil
	}
	order := make([]Person, e.teamSize())
	for i := range order {
		order[i] = members[i%len(members)]
	}
	return order
}

// Over reports whether no match is left to play.
func (e *Event) Over() bool { return e.Current() == Round{} }

// Count is the number of matches, and how many of them are done. Friendlies and dropped matches are left out.
func (e *Event) Count() (matches, done int) {
	for _, m := range e.Matches {
		if m.Stage != FriendlyStage && !m.Dropped {
			matches++
			if m.Result != nil {
				done++
			}
		}
	}
	return matches, done
}
