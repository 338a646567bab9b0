package event

import (
	"fmt"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/roster"
	"github.com/dicebout/dicebout/internal/sport"
)

// These serve callers that do not use [Words] yet, as do the fields that are marked "legacy".

type (
	Deed        = ActionRecord
	ClearsError = ConsentError
)

func (e *Event) full() Words  { return e.Words(lang.English, FullNames) }
func (e *Event) shown() Words { return e.Words(lang.English, e.Settings.Names) }

func (e *Event) Shown(id EntrantID) string               { return e.shown().Entrant(id) }
func (e *Event) ShownPerson(id PersonID) string          { return e.shown().Person(id) }
func (e *Event) RoundName(r Round) string                { return e.full().Round(r) }
func (e *Event) PartOf(m *Match) []string                { return e.full().Parts(m) }
func (e *Event) Headcount() string                       { return e.full().Headcount() }
func (e *Event) Awaited(m *Match, side game.Side) string { return e.full().Awaited(m, side) }
func (e *Event) Describe(m *Match) string                { return e.full().Match(m) }
func (e *Event) EndingLabel(m *Match) string             { return e.full().Ending(m) }
func (e *Event) DescribeDeed(a Deed) string {
	label, _ := e.full().undoing(a)
	return strings.TrimPrefix(label, "Undo ")
}

func (e *Event) PlayersOf(m *Match, styled bool) sport.Players {
	if styled {
		return e.shown().Players(m)
	}
	return e.full().Players(m)
}

func (e *Event) Players() (players []roster.Player) {
	for _, p := range e.Roster() {
		players = append(players, roster.Player{Name: p.Name, Group: p.Group})
	}
	return players
}

func legacyRoster(s Spec) Spec {
	for _, p := range s.Players {
		s.Roster = append(s.Roster, Player{p.Name, p.Group})
	}
	return s
}

func legacyNotes(c Change) Change {
	c.Notes = c.Say(lang.English, FullNames)
	return c
}

func legacyPrediction(e *Event, id PersonID) *Event {
	seat, seated := e.Seats[id]
	if seat.Prediction = e.Predicted[id]; !seated {
		return e
	}
	return e.withSeats(func(seats map[PersonID]Seat) { seats[id] = seat })
}

func (d *draft) legacyLosses(losses []Loss) []Loss {
	for i, l := range losses {
		losses[i].Text = fmt.Sprintf("match %s: %s", l.Match, d.before.Describe(d.before.Match(l.Match)))
	}
	return losses
}

func (e *Event) legacyWarning(estimate Estimate) Estimate {
	if estimate.TooLong {
		estimate.Warning = fmt.Sprintf("This will not fit: %d rounds will take about %d minutes, and you have %d. Choose shorter matches or fewer rounds, or finish early.",
			estimate.Rounds, estimate.Minutes, e.Format.Minutes)
	}
	return estimate
}
