package tune

import (
	"strings"
	"testing"
	"unicode"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

func TestEveryChangeIsDescribedInLabels(t *testing.T) {
	games, p := sport.NewCatalogue(analysis.New()), lang.Marked()
	for _, s := range append(games.All(), games.Starters()...) {
		var vary []string
		for _, o := range s.Options() {
			vary = append(vary, o.Name)
		}
		changes, err := allowedChanges(s.Standard(), vary, nil)
		if err != nil || len(changes) == 0 {
			t.Fatalf("%s has no changes: %v", s.Name, err)
		}
		for _, c := range changes {
			// Inside the sentence's own brackets, every word but its own must have brackets too.
			left := lang.Unmarked(strings.TrimPrefix(c.Describe(p, s.Standard()), lang.MarkOpen))
			left = strings.NewReplacer("Change ", "", "Turn ", "", " on.", "", " off.", "", "In ", "", "Move the total", "", "Move the gap", "", " move ", "", " from ", "", " to ", "").Replace(left)
			if strings.ContainsFunc(left, unicode.IsLetter) {
				t.Fatalf("%s: %s", s.Name, c.Describe(p, s.Standard()))
			}
		}
	}
}

func TestATunedStarterKeepsItsLanguage(t *testing.T) {
	archery, _ := sport.NewCatalogue(analysis.New()).Find("archery")
	want, _ := ParseWant("averages.rolls<20")
	out, err := Search(t.Context(), Request{Rules: archery.Standard(), Wants: []Want{want}, Vary: []string{"round.winner"}, Lang: lang.Marked()})
	if err != nil || len(out.Found) == 0 {
		t.Fatalf("found nothing: %v", err)
	}
	found := out.Found[0]
	if title := found.Rules.Words(lang.English).About().Title; title != "⟦Dice archery⟧" {
		t.Errorf("the title is %s", title)
	}
	if got := found.Changes[0].Describe(lang.English, archery.Standard()); !strings.HasPrefix(got, "Change “set points” for the winner (after a round) from 2 to ") {
		t.Errorf("got %s", got)
	}
}
