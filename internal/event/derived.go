package event

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/roster"
)

// derived holds what is worked out from an event on first use. None of it depends on the moves of
// an unfinished match, so a roll that ends nothing passes it on to the next snapshot.
type derived struct {
	standings func() [][]Standing
	members   func() map[EntrantID][]Person
	shown     func() map[PersonID]string
	current   func() Round
	duties    func() map[EntrantID]duty
	estimate  func() Estimate

	comparisons atomic.Pointer[[]Comparison]
}

func newDerived(e *Event) *derived {
	return &derived{
		standings: sync.OnceValue(e.rank),
		members:   sync.OnceValue(e.listMembers),
		shown:     sync.OnceValue(e.shownNames),
		current:   sync.OnceValue(e.findCurrent),
		duties:    sync.OnceValue(e.assignDuties),
		estimate:  sync.OnceValue(e.estimate),
	}
}

// OnlyRolledSince reports whether nothing has changed since an earlier snapshot but the moves of
// matches that are still under way.
func (e *Event) OnlyRolledSince(earlier *Event) bool { return e.derived == earlier.derived }

func (e *Event) listMembers() map[EntrantID][]Person {
	members := map[EntrantID][]Person{}
	for _, p := range e.People {
		if !p.Left {
			members[p.Entrant] = append(members[p.Entrant], p)
		}
	}
	return members
}

// Current is the earliest round that has a match to play, or the zero Round.
func (e *Event) Current() Round { return e.derived.current() }

func (e *Event) findCurrent() Round {
	if i := slices.IndexFunc(e.Matches, (*Match).pending); i >= 0 && e.Matches[i].Stage != FriendlyStage {
		return e.Matches[i].When()
	}
	return Round{}
}

// A Session is a round and its matches, in order of table.
type Session struct {
	Round
	Matches []*Match
}

// Rounds lists the rounds in order, dropped matches included. Any friendlies come last, as one round.
func (e *Event) Rounds() []Session {
	var rounds []Session
	start := 0
	for i, m := range e.Matches {
		if i+1 == len(e.Matches) || e.Matches[i+1].When() != m.When() {
			rounds, start = append(rounds, Session{m.When(), e.Matches[start : i+1 : i+1]}), i+1
		}
	}
	return rounds
}

// RoundName is a heading such as "Round 2", "Pools, round 1" or "Semi-finals".
func (e *Event) RoundName(r Round) string {
	switch r.Stage {
	case RotationStage:
		return fmt.Sprint("Round ", r.Number)
	case PoolStage:
		return fmt.Sprint("Pools, round ", r.Number)
	case PlayOffStage:
		return fmt.Sprint("Play-off, round ", r.Number)
	case FriendlyStage:
		return "Friendlies"
	}
	// Each weight class reaches its final in its own time.
	if !e.Format.ByGroup {
		last := 0
		for _, m := range e.Matches {
			if m.Stage == KnockoutStage {
				last = m.Round
			}
		}
		if names := []string{"Final", "Semi-finals", "Quarter-finals"}; last >= r.Number && last-r.Number < len(names) {
			return names[last-r.Number]
		}
	}
	return fmt.Sprint("Knockout, round ", r.Number)
}

// PartOf names a match's weight class, and its pool or medal, where it has any.
func (e *Event) PartOf(m *Match) []string {
	var parts []string
	if m.Class != 0 {
		parts = append(parts, e.Names[m.Class])
	}
	if m.Pool != 0 {
		parts = append(parts, "Pool "+PoolName(m.Pool))
	}
	if m.Stage == BronzeStage {
		parts = append(parts, "For bronze")
	}
	return parts
}

// Headcount is "31 players", or "30 players in 6 teams".
func (e *Event) Headcount() string {
	players := figure.Count(len(e.People), "player", "players")
	if e.Teams() {
		return players + " in " + figure.Count(len(e.Entrants), "team", "teams")
	}
	return players
}

// Awaited says who is to fill an empty side, such as "winner of match 3".
func (e *Event) Awaited(m *Match, side game.Side) string {
	switch from := m.From[side]; {
	case m.Result != nil:
		return "nobody"
	case from.Winner != 0:
		return "winner of match " + from.Winner.String()
	case from.Loser != 0:
		return "loser of match " + from.Loser.String()
	default:
		return fmt.Sprint("seed ", from.Seed)
	}
}

// Describe is a match in one line, with full names: "Ada beat Ben 15–12".
func (e *Event) Describe(m *Match) string {
	var names [2]string
	for side, id := range m.Sides {
		if names[side] = e.Label(id); id == 0 {
			names[side] = e.Awaited(m, game.Side(side))
		}
	}
	r := m.Result
	switch {
	case r == nil && m.Play.Len() > 0:
		return fmt.Sprintf("%s v %s, under way after %s", names[0], names[1], count(m.Play.Len(), "move"))
	case r == nil:
		return names[0] + " v " + names[1]
	case r.Outcome == Void:
		return names[0] + " v " + names[1] + ": both absent"
	case r.Outcome == Walkover:
		return names[r.Winner] + " had a walkover against " + names[r.Winner.Other()]
	}
	lead, verb := r.Winner, " beat "
	if r.Outcome == Draw {
		lead, verb = game.First, " drew with "
	}
	line := names[lead] + verb + names[lead.Other()]
	if score, ok := e.ShownScore(m); ok {
		line += fmt.Sprintf(" %d–%d", score[lead], score[lead.Other()])
	}
	if label := e.EndingLabel(m); label != "" && r.Outcome == Win {
		line += " (" + label + ")"
	}
	return line
}

// Players is the class list, for using it again.
func (e *Event) Players() []roster.Player {
	players := make([]roster.Player, len(e.People))
	for i, p := range e.People {
		players[i] = roster.Player{Name: e.Names[p.Name], Group: e.Names[p.Group]}
	}
	return players
}
