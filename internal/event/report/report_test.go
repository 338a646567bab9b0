package report_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
	"github.com/dicebout/dicebout/internal/event/report"
	"github.com/dicebout/dicebout/internal/lang"
)

// after is an event of P1 to Pn, seeded in that order and in two groups, once some actions are done.
func after(t *testing.T, rules string, n int, spec event.Spec, actions ...event.Action) event.Words {
	t.Helper()
	spec.Rules, spec.Roster, spec.Listed = eventtest.Rules(t, rules), eventtest.Roster(n), true
	for i := range spec.Roster {
		spec.Roster[i].Group = []string{"Light", "Heavy"}[min(i/2, 1)]
	}
	e, err := event.New(spec, eventtest.Seeded(1))
	for _, action := range actions {
		var change event.Change
		if err == nil {
			change, err = e.Apply(action, event.Consent{})
		}
		e = change.Event
	}
	if err != nil {
		t.Fatal(err)
	}
	return e.Words(lang.English, event.FullNames)
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func drawn(b report.Bracket) string {
	var columns []string
	for _, column := range b.Columns {
		var slots []string
		for _, slot := range column.Slots {
			if slot.Bye != nil {
				slots = append(slots, slot.Bye.Name+" (bye)")
			} else {
				slots = append(slots, slot.Card.Sides[0].Name+" v "+slot.Card.Sides[1].Name)
			}
		}
		columns = append(columns, column.Title+": "+strings.Join(slots, ", "))
	}
	return strings.Join(columns, " | ")
}

func TestABracketAndItsParts(t *testing.T) {
	w := after(t, "judo", 6, event.Spec{Schedule: event.Knockout}, event.Record{Match: 1, Winner: 5, Ending: "time", Score: &[2]int{1, 0}})
	b := report.Brackets(w)[0]
	same(t, "whole", drawn(b), "Quarter-finals: P1 (bye), P4 v P5, P2 (bye), P3 v P6 | "+
		"Semi-finals: P1 v P5, P2 v winner of table 2 | Final: winner of table 1 v winner of table 2")
	same(t, "outcome", b.Columns[0].Slots[1].Card.Outcome, "1–0, on time")
	same(t, "bronze", b.Bronze.Sides[0].Awaited, "loser of match 3")
	same(t, "the end", drawn(b.Last(1)), "Final: winner of table 1 v winner of table 2")
	lower := b.Sections(0, 2)[1]
	same(t, "lower half", drawn(lower), "Quarter-finals: P2 (bye), P3 v P6 | Semi-finals: P2 v winner of table 2")
	same(t, "its bronze", lower.Bronze, nil)
}

func TestEveryBracketHasEveryoneOnce(t *testing.T) {
	for n := 2; n <= 40; n++ {
		seeds := map[int]int{}
		for _, slot := range report.Brackets(after(t, "judo", n, event.Spec{Schedule: event.Knockout}))[0].Columns[0].Slots {
			if slot.Bye != nil {
				seeds[slot.Bye.Seed]++
			} else {
				seeds[slot.Card.Sides[0].Seed]++
				seeds[slot.Card.Sides[1].Seed]++
			}
		}
		same(t, fmt.Sprint("seeds of ", n, ": ", seeds), len(seeds) == n && seeds[0] == 0, true)
	}
}

func TestEachWeightClassHasALabelledFinal(t *testing.T) {
	w := after(t, "judo", 6, event.Spec{Schedule: event.Knockout, ByGroup: true})
	var labels []string
	for _, card := range report.Cards(w, w.Event.Matches) {
		labels = append(labels, strings.Join(card.Parts, " "))
	}
	same(t, "labels", strings.Join(labels, ", "), "Light Final, Heavy Semi-final, Heavy Semi-final, Heavy Final, Heavy For bronze")
}

func TestJointWinnersAreOfferedAPlayOff(t *testing.T) {
	results := []event.Action{event.Record{Match: 1, Winner: 1}, event.Record{Match: 2, Winner: 3}}
	w := after(t, "judo", 4, event.Spec{Rounds: 1}, results...)
	same(t, "label", report.Podiums(w)[0].Steps[0].Label, "Joint winners")
	same(t, "next step", len(w.Event.PlayOffDue()), 2)

	w = after(t, "judo", 4, event.Spec{Rounds: 1}, append(results, event.PlayOff{}, event.Record{Match: 3, Winner: 3})...)
	gold := report.Podiums(w)[0].Steps[0]
	same(t, "afterwards", gold.Label+" "+gold.Rows[0].Name+" "+gold.Rows[0].Why, "Gold P3 play-off")
	same(t, "a shared bronze is no next step", len(w.Event.PlayOffDue()), 0)
	same(t, "bracket", report.Brackets(w)[0].Title, "Play-off")
}

func TestAPoolsGrid(t *testing.T) {
	pool := report.Pools(after(t, "fencing touches=5", 3, event.Spec{Schedule: event.Pools}, event.Record{Match: 1, Winner: 2, Score: &[2]int{5, 3}}))[0]
	same(t, "grid", fmt.Sprintf("%s %q", pool.Title, pool.Grid), `Pool A [["" "L 3" ""] ["W 5" "" ""] ["" "" ""]]`)
	same(t, "leader", pool.Rows[0].Name+" "+pool.Rows[0].Score+" "+pool.Rows[0].Difference, "P2 5–3 +2")
}

func TestTeamsAreNamedAndTheirRevealSaysWhyItIsEmpty(t *testing.T) {
	w := after(t, "boxing team=true", 6, event.Spec{Rounds: 1}, event.Record{Match: 1, Winner: 2})
	same(t, "standings", fmt.Sprint(report.Standings(w)[0].Rows[0].Members), "[P4 P5 P6]")
	var exported string
	for row := range report.StandingSheet(w.Event).Rows {
		exported += row[len(row)-1] + "; "
	}
	same(t, "export", exported, "members; P4, P5, P6; P1, P2, P3; ")
	comparisons, err := report.Comparisons(t.Context(), w)
	same(t, "reveal", err == nil && strings.Contains(comparisons[0].Empty, "1 result was entered without its bouts"), true)
}

func TestRollsAreMadeAsTheyAreAskedFor(t *testing.T) {
	w := after(t, "boxing", 200, event.Spec{Rounds: 2}, event.Autoplay{Random: eventtest.Seeded(1)})
	sheet, err := report.RollSheet(w.Event)
	same(t, "error", err, nil)
	take := func(most int) float64 {
		return testing.AllocsPerRun(1, func() {
			taken := 0
			sheet.Rows(func([]string) bool { taken++; return taken < most })
		})
	}
	same(t, "three rows cost a small part of the whole", take(3) < take(1<<30)/50, true)
}
