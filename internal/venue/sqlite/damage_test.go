package sqlite

import (
	"errors"
	"flag"
	"fmt"
	"regexp"
	"runtime/debug"
	"strings"
	"testing"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/lang"
)

func TestAWinnerOf3IsDamage(t *testing.T) {
	s, e := stocked(t)
	change, err := e.Apply(event.Record{Match: 1, Winner: e.Match(1).Sides[0]}, event.Consent{})
	check(t, errors.Join(err, save(s, e, change), s.run(`UPDATE matches SET body = json_set(body, '$.result.winner', 3) WHERE id = 1`)))
	if _, err := load(s, e.Code); !errors.Is(err, errDamaged) || !strings.Contains(err.Error(), "match 1 has an impossible result") {
		t.Errorf("got %v", err)
	}
}

// Each try spoils one stored value. The event must then be reported as damaged, or still work.
func TestNoStoredValueCausesAPanic(t *testing.T) {
	s, _ := stocked(t)
	values := regexp.MustCompile(`-?\d+|"[a-z-]+"|true`)
	spoilt := []string{"-1", "0", "1", "2", "3", "7", "99", "4000000000", `"x"`, `""`, `"knockout"`, `"pool"`, `"friendly"`, `"draw"`, "null"}
	columns := [][2]string{
		{"matches", "body"}, {"matches", "body"}, {"matches", "body"}, {"entrants", "body"}, {"people", "body"},
		{"actions", "body"}, {"events", "format"}, {"events", "progress"}, {"events", "settings"}, {"moves", "moves"},
	}
	damaged := 0
	for seed := range 8 {
		random, code := eventtest.Seeded(seed), fmt.Sprint("EVENT", seed)
		stockLesson(t, s, code, seed)
		for range *tries {
			column := columns[random.IntN(len(columns))]
			mine := fmt.Sprintf(" %s WHERE %s = '%s'", column[0], map[bool]string{true: "code", false: "event"}[column[0] == "events"], code)
			var body string
			check(t, s.row(fmt.Sprintf("SELECT %s FROM%s LIMIT 1 OFFSET ? %% (SELECT count(*) FROM%[2]s)", column[1], mine), []any{random.IntN(1000)}, &body))
			places := values.FindAllStringIndex(body, -1)
			at := places[random.IntN(len(places))]
			harmed := body[:at[0]] + spoilt[random.IntN(len(spoilt))] + body[at[1]:]
			_ = s.transact("BEGIN", func() error {
				defer func() {
					if fault := recover(); fault != nil {
						t.Fatalf("%s\n%v\n%s", harmed, fault, debug.Stack())
					}
				}()
				check(t, s.exec(fmt.Sprintf("UPDATE %s SET %s = ? WHERE %[2]s = ?", column[0], column[1]), harmed, body))
				if !useEverything(t, s, code) {
					damaged++
				}
				return errors.New("roll the harm back")
			})
		}
	}
	if damaged < *tries || damaged > 7**tries {
		t.Errorf("%d of %d tries were damage, so one half of the test has not run", damaged, 8**tries)
	}
}

var tries = flag.Int("tries", 30, "how many stored values of each event to spoil")

func stockLesson(t *testing.T, s *Store, code string, seed int) {
	random := eventtest.Seeded(seed)
	rules := eventtest.Rules(t, []string{"fencing touches=2", "boxing rounds=1 team=true"}[seed/4])
	e, err := event.New(event.Spec{Rules: rules, Roster: eventtest.Roster(5 * rules.TeamSize()), Schedule: event.Schedules()[seed%4], Rounds: 2}, random)
	check(t, err)
	e = e.Named(code, time.Now())
	check(t, save(s, nil, event.Change{Event: e}))
	for _, action := range []event.Action{event.Autoplay{Match: 1, Random: random}, event.Withdraw{Entrant: e.Match(1).Sides[0]}} {
		change, err := e.Apply(action, event.Consent{All: true})
		check(t, errors.Join(err, save(s, e, change)))
		e = change.Event
	}
}

// useEverything does all that the front ends might, and reports whether the event loaded.
func useEverything(t *testing.T, s *Store, code string) bool {
	e, err := load(s, code)
	if err != nil {
		return false
	}
	show := func(e *event.Event) {
		w := e.Words(lang.English, event.FirstNames)
		_, _, _, _, _ = report.Brackets(w), report.Pools(w), report.Podiums(w), e.HandOvers(), e.PlayOffDue()
		_, _ = e.Samples()
		for _, card := range report.Cards(w, e.Matches) {
			_, _, _ = w.Match(card.Match), w.Round(card.Match.When()), e.Controls(e.People[0], card.Match)
		}
		if rolls, err := report.RollSheet(e); err == nil {
			rolls.Rows(func([]string) bool { return true })
		}
	}
	show(e)
	agreed := event.Consent{All: true}
	for _, action := range []event.Action{
		event.Autoplay{Random: eventtest.Seeded(1)}, event.Arrive{Name: "Late"}, event.Withdraw{Entrant: 2}, event.Finish{}, event.AddRound{},
	} {
		if change, err := e.ApplyContext(t.Context(), action, agreed); err == nil {
			change.Say(lang.English, event.FullNames)
			show(change.Event)
		}
	}
	for range 2 {
		reversal, err := s.Reversal(code, e.Progress.Last.Number)
		if err != nil {
			break
		}
		change, err := e.Undo(reversal, agreed)
		if err != nil {
			break
		}
		e = change.Event
		show(e)
	}
	return true
}
