package paper_test

import (
	"cmp"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/paper/eventpaper"
)

func draw(t *testing.T, spec event.Spec) *event.Event {
	t.Helper()
	spec.Settings.Title = cmp.Or(spec.Settings.Title, "Year 7 Cup")
	e, err := event.New(spec, rand.New(rand.NewPCG(1, 2)))
	if err != nil {
		t.Fatal(err)
	}
	return e.Named("K7QF2M", time.Date(2026, 3, 9, 12, 0, 0, 0, time.UTC))
}

func played(t *testing.T, e *event.Event) *event.Event {
	t.Helper()
	change, err := e.Apply(event.Autoplay{Random: rand.New(rand.NewPCG(3, 4))}, event.Consent{})
	if err != nil {
		t.Fatal(err)
	}
	return change.Event
}

func eventPage(e *event.Event, kind string) string {
	w := httptest.NewRecorder()
	kind, query, _ := strings.Cut(kind, "?")
	eventpaper.ServeKind(w, httptest.NewRequest(http.MethodGet, "/?"+query, nil), lang.English, e, kind)
	return w.Body.String()
}

func listed(names ...string) []event.Player {
	var players []event.Player
	for _, name := range names {
		players = append(players, event.Player{Name: name})
	}
	return players
}

func TestBracketShowsSeedsAndByes(t *testing.T) {
	e := draw(t, event.Spec{Rules: rules(t, "judo"), Roster: listed("A", "B", "C", "D", "E", "<b>F"), Schedule: event.Knockout, Listed: true})
	says(t, "bracket", eventPage(e, "bracket"),
		"Quarter-finals A seed 1 bye D seed 4 E seed 5 B seed 2 bye C seed 3 <b>F seed 6",
		"Semi-finals A winner of match 1 B winner of match 2", "For bronze loser of match 3 loser of match 4")
	says(t, "sheets", eventPage(e, "sheets?round=1"), "Name D ring one: White / Blue E")
	says(t, "pools", eventPage(e, "pools"), "no pools")
	says(t, "certificates", eventPage(e, "certificates"), "no medals yet")
	says(t, "round 9", eventPage(e, "pairings?round=9"), "this event has 3 rounds")
}

func TestPoolSheetResultsAndCertificatesAgree(t *testing.T) {
	e := draw(t, event.Spec{Rules: rules(t, "fencing?touches=5"), Roster: listed("A", "B", "C"), Schedule: event.Pools, Listed: true})
	lost := map[string]int{"AB": 1, "BC": 3, "CA": 4}
	for _, m := range e.Matches {
		winner, loser := m.Sides[0], m.Sides[1]
		if lost[e.Label(winner)+e.Label(loser)] == 0 {
			winner, loser = loser, winner
		}
		change, err := e.Apply(event.Record{Match: m.ID, Winner: winner, Score: &[2]int{5, lost[e.Label(winner)+e.Label(loser)]}}, event.Consent{})
		if err != nil {
			t.Fatal(err)
		}
		e = change.Event
	}
	says(t, "pool", eventPage(e, "pools"), "1 A W 5 L 4 1 9 6 1", "2 B L 1 W 5 1 6 8 3", "3 C W 5 L 3 1 8 9 2")
	says(t, "results", eventPage(e, "results"), "1 A Gold 2 1 9–6", "2 C Silver", "We counted 3 bouts")
	says(t, "certificates", eventPage(e, "certificates"), "Silver medal awarded to C", "9 March 2026")
	says(t, "sheets", eventPage(e, "sheets"), "No match is left")
}

func TestOrdinaryNamesTakeNoMorePaper(t *testing.T) {
	var players []event.Player
	for i := range 30 {
		players = append(players, event.Player{Name: string(rune('A'+i%26)) + "na Smith-Williamson"})
	}
	// Fifteen matches go six to a page, and three team matches get a page each.
	for _, game := range []string{"judo", "judo?team"} {
		e := draw(t, event.Spec{Rules: rules(t, game), Roster: players, Rounds: 1})
		if pages := strings.Count(eventPage(e, "sheets"), `<section class="page"`); pages != 3 {
			t.Errorf("%s takes %d pages, want 3", game, pages)
		}
	}
}

func TestSharedGoldIsForJointWinners(t *testing.T) {
	// After one round of judo, everyone who won before time is level.
	e := draw(t, event.Spec{Rules: rules(t, "judo"), Roster: listed("A", "B", "C", "D"), Rounds: 1})
	for _, m := range e.Matches {
		change, err := e.Apply(event.Record{Match: m.ID, Winner: m.Sides[0], Ending: "ippon"}, event.Consent{})
		if err != nil {
			t.Fatal(err)
		}
		e = change.Event
	}
	for _, kind := range []string{"results", "certificates"} {
		if n := strings.Count(words(eventPage(e, kind)), "Joint winners"); n != 2 {
			t.Errorf("%s: %d are joint winners, want 2", kind, n)
		}
	}
}

func TestPaperNamesMembersFinalsAndByes(t *testing.T) {
	teams := played(t, draw(t, event.Spec{Rules: rules(t, "boxing?team"), Roster: listed("A", "B", "C", "D", "E", "F"), Rounds: 1, Listed: true}))
	says(t, "teams", eventPage(teams, "results"), "Team 1 A, B, C", "Team 2 D, E, F")

	weighed := listed("A", "B", "C", "D", "E")
	for i := range weighed {
		weighed[i].Group = []string{"Light", "Heavy"}[i/3]
	}
	classes := draw(t, event.Spec{Rules: rules(t, "judo"), Roster: weighed, Schedule: event.Knockout, ByGroup: true, Listed: true})
	says(t, "pairings", eventPage(classes, "pairings?round=1"), "D E Heavy · Final", "B C Light · Semi-final", "Bye A No match in this round Light")
	says(t, "sheets", eventPage(classes, "sheets?round=2"), "Light · Final · Table 1")
}

func TestAnEventsTallyFitsItsMatches(t *testing.T) {
	class := make([]event.Player, 30)
	for i := range class {
		class[i].Name = "Pupil " + string(rune('A'+i/2)) + string(rune('a'+i%2))
	}
	for _, c := range []struct {
		rules   string
		rounds  int
		shading string
	}{
		{"judo", 3, "for each match Result 5 10 15 20 25 30 35 40 45 rolled"},
		{"boxing?team", 4, "for each fight Result 5 10 15 20 25 30 35 40 45 50 55 60 knockout"},
		{"judo", 5, "for every 2 matches Result 10 20 30 40 50 60 70 80 rolled"},
	} {
		says(t, c.rules, eventPage(draw(t, event.Spec{Rules: rules(t, c.rules), Roster: class, Rounds: c.rounds}), "tally"), c.shading)
	}
}
