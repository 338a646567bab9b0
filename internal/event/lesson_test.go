package event_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
	"github.com/dicebout/dicebout/internal/lang"
)

var agreed = event.Consent{All: true}

// A lesson is an event and its history, kept as the store would keep it.
type lesson struct {
	*event.Event
	t         *testing.T
	random    *rand.Rand
	reversals [][]byte
}

// begin makes an event of n players, P1 to Pn, seeded in that order.
func begin(t *testing.T, rules string, n int, spec event.Spec) *lesson {
	t.Helper()
	spec.Listed, spec.Roster = true, eventtest.Roster(n)
	return draw(t, rules, spec, 1)
}

func draw(t *testing.T, rules string, spec event.Spec, seed int) *lesson {
	t.Helper()
	spec.Rules = eventtest.Rules(t, rules)
	random := eventtest.Seeded(seed)
	e, err := event.New(spec, random)
	if err != nil {
		t.Fatal(err)
	}
	return &lesson{Event: e.FreeSeat(0), t: t, random: random}
}

func (l *lesson) try(action event.Action, consent event.Consent) error {
	change, err := l.Apply(action, consent)
	if err != nil {
		return err
	}
	stored, err := json.Marshal(change.Reversal)
	l.Event, l.reversals = change.Event, append(l.reversals, stored)
	return err
}

func (l *lesson) do(action event.Action) {
	l.t.Helper()
	if err := l.try(action, event.Consent{}); err != nil {
		l.t.Fatalf("%#v: %v", action, err)
	}
}

func (l *lesson) refused(action event.Action, words string) {
	l.t.Helper()
	wantError(l.t, l.try(action, event.Consent{}), event.ErrRefused, words)
}

func wantError(t *testing.T, err, kind error, words string) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), words) {
		t.Fatalf("got %v, want %v with %q", err, kind, words)
	}
}

func (l *lesson) undo(consent event.Consent) error {
	last := len(l.reversals) - 1
	var r event.Reversal
	if err := json.Unmarshal(l.reversals[last], &r); err != nil {
		return err
	}
	change, err := l.Undo(&r, consent)
	if err == nil {
		l.Event, l.reversals = change.Event, l.reversals[:last]
	}
	return err
}

func (l *lesson) words() event.Words { return l.Words(lang.English, event.FullNames) }

func (l *lesson) state() string { return eventtest.State(l.t, l.Event) }

// between is the last match between two entrants.
func (l *lesson) between(a, b event.EntrantID) (found *event.Match) {
	l.t.Helper()
	for _, m := range l.Matches {
		if m.Has(a) && m.Has(b) {
			found = m
		}
	}
	if found == nil {
		l.t.Fatalf("P%d and P%d have no match", a, b)
	}
	return found
}

func (l *lesson) beat(winner, loser event.EntrantID, score ...int) {
	l.t.Helper()
	record := event.Record{Match: l.between(winner, loser).ID, Winner: winner}
	if score != nil {
		record.Score = (*[2]int)(score)
	}
	l.do(record)
}

// favouritesWin plays a stage out, with the lower number always winning.
func (l *lesson) favouritesWin(stages ...event.Stage) {
	l.t.Helper()
	for _, stage := range stages {
		for _, old := range l.Matches {
			if m := l.Match(old.ID); m.Stage == stage && m.State() == event.Ready {
				l.do(event.Record{Match: m.ID, Winner: min(m.Sides[0], m.Sides[1])})
			}
		}
	}
}

func (l *lesson) step(who event.EntrantID, step event.Step) error {
	next, err := l.Take(l.Members(who)[0], step, l.random)
	if err == nil {
		l.Event = next
	}
	return err
}

func (l *lesson) press(who event.EntrantID, step event.Step) {
	l.t.Helper()
	if err := l.step(who, step); err != nil {
		l.t.Fatalf("%#v: %v", step, err)
	}
}

// roll has the pupils make up to so many presses in a match.
func (l *lesson) roll(id event.MatchID, presses int) {
	l.t.Helper()
	for ; presses > 0 && l.Match(id).Result == nil; presses-- {
		l.press(eventtest.NextStep(l.t, l.Event, l.Match(id)))
	}
}

// rollOut has the pupils finish every match of a stage that is open to them, round after round.
func (l *lesson) rollOut(stage event.Stage) {
	l.t.Helper()
	for progress := true; progress; {
		progress = false
		for _, entrant := range l.Entrants {
			if m := l.Duty(entrant.ID).Now; m != nil && m.Stage == stage {
				l.roll(m.ID, 1000)
				progress = true
			}
		}
	}
}

// pairs writes a round as "1-8 4-5", with 0 for an empty side.
func (l *lesson) pairs(stage event.Stage, round int) string {
	var pairs []string
	for _, m := range l.Matches {
		if m.Stage == stage && m.Round == round {
			pairs = append(pairs, fmt.Sprintf("%d-%d", m.Sides[0], m.Sides[1]))
		}
	}
	return strings.Join(pairs, " ")
}

// table writes the standings as "1:P1:gold 2:P2:silver 4:P4".
func (l *lesson) table() string {
	var rows []string
	for _, s := range l.Standings() {
		rows = append(rows, strings.TrimSuffix(fmt.Sprintf("%d:%s:%s", s.Place, l.Label(s.Entrant), s.Medal), ":"))
	}
	return strings.Join(rows, " ")
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}
