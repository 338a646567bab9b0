package terminal

import (
	"math/big"
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/lang/translations"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/odds"
)

func TestNoWordsAreCutInAnyLanguage(t *testing.T) {
	for _, p := range append(translations.All(), lang.Pseudo()) {
		t.Run(p.Code(), func(t *testing.T) {
			t.Parallel()
			for _, rules := range []string{
				"judo hold-down", "judo team rolls=2", "boxing rounds=2 corner-advice uppercut no-draws", "fencing touches=3 riposte time-limit=6",
				"fencing team touches=9", "wrestling", "darts", "handball", "archery",
			} {
				names := "Ann,Ben"
				if strings.Contains(rules, "team") {
					names = "Owls: Ann, Bo, Cy; Foxes: Di, Ed, Flo"
				}
				s := open(t, rules, names, play.Setup{Seed: 5, Lang: p})
				for move := 0; s.Step() != play.Over && !t.Failed(); move++ {
					if move%(1+move/8) == 0 {
						s.Update(forecast{match: s.Match, chances: odds.Chances{big.NewRat(5, 7), big.NewRat(1, 7), big.NewRat(1, 7)}})
						s.cutsNothing(t)
					}
					s.keys("space")
				}
				s.solve()
				s.cutsNothing(t)
				for s.keys("?"); s.helpPage > 0; s.keys("space") {
					s.cutsNothing(t)
				}
			}
		})
	}
}

// cutsNothing expects no ellipsis but those that are said, and the key that quits, in the usual window
// and a narrow one. The title may be cut, as it can list any number of rules.
func (s *screen) cutsNothing(t *testing.T) {
	t.Helper()
	said := counting(s.Lang, 10, "… ") + "…"
	for _, line := range s.shown.Lines {
		said += " " + line.Shout + " " + line.Plain
	}
	for _, size := range []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 50, Height: 24}} {
		s.Update(size)
		_, page, _ := strings.Cut(ansi.Strip(s.draw()), "\n")
		for word := range strings.FieldsSeq(page) {
			if strings.Contains(word, "…") && !strings.Contains(said, word) {
				t.Errorf("%q is cut on\n%s", word, page)
				return
			}
		}
		if s.helpPage == 0 && !strings.HasSuffix(page, "q "+s.Lang.Sprintf("quit")) {
			t.Errorf("there is no way out of\n%s", page)
		}
	}
}

// sample has the few words that the tests of typing need, so that they outlast any change of wording.
var sample = lang.Translated("fr", func() string {
	return `msgid "Keep"
msgstr "Garder"

msgid "Roll again"
msgstr "Lancer encore"

msgid "red corner"
msgstr "coin rouge"

msgid "blue corner"
msgstr "coin bleu"

msgctxt "words that a player may type"
msgid "rematch, yes, y"
msgstr "revanche, oui, o"

msgctxt "words that a player may type"
msgid "undo"
msgstr "défaire"
`
})

func TestAnswersAreTakenInThePlayersLanguageAndInEnglish(t *testing.T) {
	transcript := func(answers string) string {
		var out strings.Builder
		start := seat(t, "boxing rounds=1 punches=1 corner-advice", "Ann,Ben", play.Setup{RealDice: true, Lang: sample})
		must(t, Plain(t.Context(), start, strings.NewReader(strings.ReplaceAll(answers, "|", "\n")), &out, Options{NoChances: true}))
		return out.String()
	}
	want := transcript("1|b|34|u|11|r|55|34|k|r|q")
	if strings.Contains(want, "will not do") || strings.Count(want, "Ann against Ben") != 2 || !strings.Contains(want, "Again!") {
		t.Fatalf("the English keys gave\n%s", want)
	}
	for _, answers := range []string{
		"1|coin bleu|34|défaire|11|lancer encore|55|34|garder|oui|q", "1|BLEU|34|defaire|11|l|55|34|g|o|q", "1|blue|34|undo|11|roll again|55|34|keep|yes|quit",
	} {
		if got := transcript(answers); got != want {
			t.Errorf("%s gave\n%s\nwant\n%s", answers, got, want)
		}
	}
}

func TestKeysFollowTheLanguageAndEnglishOnesStillWork(t *testing.T) {
	for _, again := range []string{"l", "r"} {
		s := open(t, "boxing corner-advice", "Ann,Ben", play.Setup{RealDice: true, Lang: sample})
		s.keys("1")
		s.shows(t, "[r] Coin rouge", "b  Coin bleu")
		s.keys("b 1 1")
		s.shows(t, "[g] Garder", "l  Lancer encore")
		s.keys(again)
		s.shows(t, "Again!")
	}
}

// A word that one command has taken can never be typed for another.
func TestEachLanguagesWordsNameTheirOwnCommands(t *testing.T) {
	for _, p := range translations.All() {
		for _, words := range [][]string{commandWords(p), commandWords(lang.English)} {
			for want, list := range words {
				for word := range strings.SplitSeq(list, ",") {
					if got := commandIn(p, strings.ToLower(strings.TrimSpace(word))); got != command(want) {
						t.Errorf("in %s, %q of %q is taken for another command", p.Name(), word, list)
					}
				}
			}
		}
	}
}

// Players who give no names are numbered, and "Player 1 1" is hard to read and to hear.
func TestAScoreNeverRunsOnFromAName(t *testing.T) {
	for _, p := range translations.All() {
		for _, rules := range []string{"judo", "boxing rounds=1", "fencing touches=3", "archery"} {
			over, err := seat(t, rules, "", play.Setup{Seed: 3, Lang: p}).Autoplay(t.Context())
			must(t, err)
			s := newScreen(t.Context(), over, Options{})
			s.Update(tea.WindowSizeMsg{Width: 50, Height: 10})
			name := "(" + regexp.QuoteMeta(s.shown.Names[0]) + "|" + regexp.QuoteMeta(s.shown.Names[1]) + ")"
			even := odds.Chances{big.NewRat(1, 2), big.NewRat(1, 2), new(big.Rat)}
			drawish := odds.Chances{big.NewRat(1, 3), big.NewRat(1, 3), big.NewRat(1, 3)}
			one, two := s.shown.Names[0], s.shown.Names[1]
			for _, said := range append(s.spokenSheet(s.shown.Sheet), s.spokenScore(s.shown), ansi.Strip(s.draw()),
				over.Words().Chances(s.shown.Names, even, 0), over.Words().Chances(s.shown.Names, drawish, 0),
				over.After([3]int{1, 0, 0}).Series(one, two), over.After([3]int{0, 0, 1}).Series(one, two)) {
				if regexp.MustCompile(name + ` \d`).MatchString(said) {
					t.Errorf("%s in %s: %s", rules, p.Name(), said)
				}
			}
		}
	}
}
