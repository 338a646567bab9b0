package storetest

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/venue"
)

// CheckFixture holds what a venue has read from an old store or backup to a file of text. That has each
// event's facts, and then the same again once all its actions are undone.
func CheckFixture(t *testing.T, v *venue.Venue, path string) {
	t.Helper()
	s, b := suite{T: t}, &strings.Builder{}
	key, keyErr := v.Setting("organiser-key")
	port, portErr := v.Setting("port")
	s.check(errors.Join(keyErr, portErr))
	fmt.Fprintln(b, "key", key, "port", port)
	list, err := v.List()
	s.check(err)
	for _, summary := range slices.Backward(list) {
		e, err := v.Event(summary.Code)
		s.check(err)
		s.describe(b, e)
		for e.Progress.Last.Number > 0 {
			fmt.Fprintln(b, "undo", e.Progress.Last.Kind)
			change, err := v.Undo(e.Code, 0, event.Consent{All: true})
			s.check(err)
			e = change.Event
		}
		s.describe(b, e)
	}
	golden.Check(t, path, b.String())
}

func (s suite) describe(w io.Writer, e *event.Event) {
	f, set, p := e.Format, e.Settings, e.Progress
	fmt.Fprintln(w, "\nevent", e.Code, e.Created.Unix(), e.Rules(), "/", e.RulesIn(event.KnockoutStage))
	fmt.Fprintln(w, "format", f.Schedule, f.PoolSize, f.SharedBronze, f.ByGroup, f.TeamsFromGroups, f.Minutes)
	fmt.Fprintln(w, "settings", set.Title, set.Room, set.YouCallIt, set.Odds, set.Names, e.Screen(), e.Predictions())
	fmt.Fprintln(w, "progress", p.Rounds, p.Hold, p.Started.Stage, p.Started.Number, p.Finished, p.Tally, p.DecidingTally)
	fmt.Fprintln(w, "ranking", f.Ranking, "real-dice", set.RealDice, "closed", set.JoiningClosed,
		"languages", []string{set.ProjectorLanguage, set.PaperLanguage}, "winners", p.Winners, "predicted", e.Predicted)
	for _, person := range e.People {
		n, seat := e.Entrant(person.Entrant), e.Seats[person.ID]
		fmt.Fprintln(w, "person", e.Names[person.Name], e.Names[person.Group], person.Left, fmt.Sprintf("%.8s", seat.Key),
			e.Label(n.ID), e.Names[n.Class], n.Pool, n.Seed, n.Lot, n.Withdrawn, n.Qualified)
		if seat.Key != "" {
			fmt.Fprintln(w, "  played", seat.Played, "challenges", seat.Challenges)
		}
	}
	for _, match := range e.Matches {
		for _, m := range match.Plays() {
			s.describeMatch(w, e, m)
		}
	}
	for _, standing := range e.Standings() {
		fmt.Fprintf(w, "place %d %s %q %q\n", standing.Place, e.Label(standing.Entrant), standing.Medal, standing.Reason)
	}
}

func (s suite) describeMatch(w io.Writer, e *event.Event, m *event.Match) {
	fmt.Fprint(w, "match ", m.ID, " ", m.Stage, " ", m.Round, m.Pool, m.PlayOff, m.Table, m.Sides, m.Judge, m.Dropped)
	if r := m.Result; r != nil {
		fmt.Fprint(w, " | ", r.Outcome, " ", m.Winner(), " ", r.Ending, " ", r.Score, " ", r.By, " ", len(r.Bouts))
	}
	if m.Play != nil {
		played, err := e.Replay(m)
		s.check(err)
		fmt.Fprint(w, " | ", m.Play.Opener, m.Play.RealDice, m.Play.Shared, " ", played)
	}
	fmt.Fprintln(w)
	words := e.Words(lang.English, event.FullNames)
	if said := words.Source(m) + words.Offer(m) + words.Claim(m); said != "" {
		fmt.Fprintf(w, "  opener %d: %s\n", m.Opener(), said)
	}
}
