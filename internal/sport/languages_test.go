package sport_test

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/lang/translations"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func TestOnlyAStarterIsTranslated(t *testing.T) {
	p, darts := lang.Marked(), rules(t, "darts")
	stored, err := sport.NewCatalogue(analysis.New()).Restore(darts.Sport.Name, darts.Resolved())
	if err != nil {
		t.Fatal(err)
	}
	own := readGame(t, strings.Replace(darts.File(), "wins-at = 41", "wins-at = 31", 1))
	for r, want := range map[*sport.Rules]string{stored: "⟦Dice darts⟧ bullseye ⟦bullseye⟧", own: "Dice darts bullseye bullseye"} {
		w := r.Words(p)
		if got := w.About().Title + " " + w.Chart()[0].Key + " " + w.Chart()[0].Label; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if draft := own.Sport.Draft(p); draft.Text() != own.File() {
		t.Errorf("a draft of someone's own file is\n%s", draft.Text())
	}
}

// A translation could give two counters one name, or put a dot in one.
func TestAStartersDraftIsTheSameGameInEveryLanguage(t *testing.T) {
	figures := func(r *sport.Rules) (all []string) {
		for _, table := range report(t, r) {
			for _, row := range table.Rows {
				all = append(all, row.Value.String())
			}
		}
		return slices.Sorted(slices.Values(all))
	}
	for _, starter := range catalogue.Starters() {
		for _, p := range translations.All() {
			made, err := catalogue.FromFile(starter.Draft(p))
			if err != nil {
				t.Errorf("%s in %s: %v", starter.Name, p.Name(), err)
				continue
			}
			if p == lang.English && made != starter {
				t.Errorf("an English draft of %s is another game", starter.Name)
			}
			// A draft's names lose their hyphens when they are shown.
			guide := func(s *sport.Sport) string {
				return style.Words(strings.Join(s.Standard().Words(p).InForce(), "\n") + s.Standard().Words(p).About().Tagline)
			}
			if got, want := guide(made), guide(starter); got != want || !slices.Equal(figures(made.Standard()), figures(starter.Standard())) {
				t.Errorf("a draft of %s in %s has other odds, or reads\n%s\nwant\n%s", starter.Name, p.Name(), got, want)
			}
		}
	}
}

func TestRefusalsLeaveNoEnglishUnexplained(t *testing.T) {
	p := lang.Translated("fr", func() string {
		return `msgid "rolls"
msgstr "lancers"

msgid "check the quotes, brackets and = signs, and that no key is there twice"
msgstr "vérifie les guillemets"
`
	})
	_, odd := parse("judo --rolls 7")
	_, badGame := catalogue.ReadGame([]byte("title = Dice"))
	_, badRules := rules(t, "judo").Sport.ReadFile([]byte("rolls = = 8"))
	for err, want := range map[error]string{odd: "lancers (rolls) cannot be 7", badGame: ": vérifie les guillemets", badRules: ": vérifie les guillemets"} {
		if got := p.Error(err); !strings.Contains(got, want) || strings.Contains(err.Error(), "check the quotes") {
			t.Errorf("got %q, and %q in English; want %q", got, err, want)
		}
	}
}

func TestADifferenceHasTheLanguagesDecimalMark(t *testing.T) {
	b := sport.Beside{Row: style.Row{Value: big.NewRat(1, 8)}, Other: style.Row{Value: big.NewRat(1, 10)}}
	if got := b.Difference(lang.Translated("de", func() string { return "" })); got != "+2,5" {
		t.Errorf("got %s", got)
	}
}
