package event_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/lang"
)

func TestANameStyleNeverRewritesASentence(t *testing.T) {
	l := draw(t, "judo", event.Spec{Roster: []event.Player{{Name: "Ada Okafor"}, {Name: "Match Played"}}, Listed: true, Rounds: 1}, 1)
	same(t, "same first name", l.say(event.Rename{Entrant: 1, Name: "Ada Obi"}, event.FirstNames), "The new name is saved, and is still shown as Ada.")
	same(t, "new first name", l.say(event.Rename{Entrant: 1, Name: "Ida Obi"}, event.FirstNames), "Ada is now Ida.")
	same(t, "numbers", l.say(event.Record{Match: 1, Winner: 2}, event.Numbers), "Match 1: Player 2 beat Player 1.")
	same(t, "undo", l.Words(lang.English, event.Numbers).Undo(), "Undo the result of match 1")

	err := l.try(event.Arrive{Name: "Lena Late"}, agreed)
	same(t, "a refusal", l.Words(lang.English, event.FirstNames).Error(err), "there is no place for Lena: every round has begun; add one more round first")
}

// Whatever happens, no sentence shows a surname under first names, or has words that bypassed the printer.
func TestEverySentenceIsMaskedAndTranslatable(t *testing.T) {
	p := lang.Marked()
	for seed := range 16 {
		spec := event.Spec{Schedule: event.Schedules()[seed%4], Rounds: 3, Roster: eventtest.Roster(9)}
		for i := range spec.Roster {
			spec.Roster[i].Name = fmt.Sprint(i, " Surname")
		}
		l := draw(t, []string{"judo", "boxing rounds=1 team=true"}[seed/8], spec, seed)
		for range 40 {
			action := eventtest.AnyAction(l.Event, l.random)
			if arrive, ok := action.(event.Arrive); ok {
				arrive.Name = "0 Surname"
				action = arrive
			}
			w := l.Words(p, event.FirstNames)
			said := []string{w.Undo(), w.Headcount(), w.Schedule(), w.TooLong()}
			for _, card := range report.Cards(w, l.Matches) {
				said = append(append(said, card.Parts...), w.Match(card.Match), w.RoundOf(card.Match.When()), card.Note, card.Source)
			}
			change, err := l.Apply(action, event.Consent{})
			if asked, ok := errors.AsType[*event.ConsentError](err); ok {
				said = append(said, asked.Lines(p, event.FirstNames)...)
			}
			if err != nil {
				said = append(said, w.Error(err))
			} else {
				undone, _ := change.Event.Undo(change.Reversal, agreed)
				said = append(append(said, change.Say(p, event.FirstNames)...), undone.Say(p, event.FirstNames)...)
				l.Event = change.Event
			}
			for _, text := range said {
				if strings.Contains(text, "Surname") || strings.Contains(text, "%!") || strings.Trim(lang.Unmarked(text), " ·") != "" {
					t.Fatalf("after %#v: %s", action, text)
				}
			}
		}
	}
}

func TestADrawnTeamStoresNoName(t *testing.T) {
	l := begin(t, "boxing team=true", 6, event.Spec{Rounds: 1})
	same(t, "stored", strings.Contains(l.state(), "Team"), false)
	l.do(event.Rename{Entrant: 1, Name: "team 3"})
	l.do(event.Arrive{Name: "Late"})
	found, _, err := l.Find("TEAM 2")
	same(t, "names", fmt.Sprint(l.Label(1), ", ", l.Label(3), ", ", found, err), "team 3, Team 3 (2), 2 <nil>")
}

func TestARefusalNamesItsField(t *testing.T) {
	for field, spec := range map[event.Field]event.Spec{
		event.FieldMinutes: {Minutes: -1}, event.FieldRounds: {Rounds: 99}, event.FieldPoolSize: {PoolSize: 2},
		event.FieldGroups: {ByGroup: true}, event.FieldTitle: {Settings: event.Settings{Title: strings.Repeat("x", 999)}},
	} {
		spec.Rules, spec.Roster = eventtest.Rules(t, "judo"), eventtest.Roster(4)
		_, err := event.New(spec, eventtest.Seeded(1))
		same(t, "field", event.FieldOf(err), field)
	}
}
