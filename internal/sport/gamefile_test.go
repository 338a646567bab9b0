package sport_test

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"fmt"
	"math"
	"net/url"
	"os"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/sim"
)

func readGame(t testing.TB, source string) *sport.Rules {
	t.Helper()
	s, err := catalogue.ReadGame([]byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return s.Standard()
}

func gameText(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/games/" + name + ".toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// fileGames are the starters, and two files that use the rest of the format.
func fileGames(t testing.TB) map[string]*sport.Rules {
	all := map[string]*sport.Rules{"dragons": readGame(t, gameText(t, "dragons")), "sprint": readGame(t, gameText(t, "sprint"))}
	for _, s := range catalogue.Starters() {
		all[s.Name] = s.Standard()
	}
	return all
}

// TestGameFilesInWords pins each file's guide and odds, and the shortest of some matches to each ending.
func TestGameFilesInWords(t *testing.T) {
	for name, r := range fileGames(t) {
		w := r.Words(lang.English)
		var out strings.Builder
		fmt.Fprintf(&out, "%s\n\n%s\n", strings.Join(guideParagraphs(t, w), "\n"), oddsText(t, w))
		shortest := map[string]game.Match{}
		for seed := range game.Seed(100) {
			m, err := r.Odds().Autoplay(t.Context(), game.NewMatch(r.Game), seed)
			if err != nil {
				t.Fatal(err)
			}
			result := sport.Result(m)
			if known, ok := shortest[result.Ending]; !ok || m.Len() < known.Len() {
				shortest[result.Ending] = m
			}
			score := result.Under(result.Winner).Score
			if _, err := r.Competition().CheckResult(t.Context(), result.Winner == game.Nobody, result.Ending, &score); err != nil {
				t.Errorf("%s: the result of %s is refused: %v", name, m, err)
			}
		}
		for _, ending := range r.Competition().Endings() {
			m, ok := shortest[ending]
			if !ok {
				t.Fatalf("no match of %s ends by %s", name, ending)
			}
			fmt.Fprintf(&out, "== %s\n", ending)
			writeTranscript(t, &out, w, m.String())
		}
		golden.Check(t, "testdata/games/"+name+".txt", out.String())
	}
}

func TestVoidThrowsAreExplained(t *testing.T) {
	all := fileGames(t)
	for _, c := range [][3]string{
		{"darts", "6-6 1-2 6-6", "That would take Ann past 41, so it does not count."},
		{"sprint", "1-1 1-1 1-1", "This throw cannot end the match, so it does not count."},
	} {
		r := all[c[0]]
		m, err := game.Replay(r.Game, c[1])
		v := r.Words(lang.English).View(m, sport.Players{{Name: "Ann"}, {Name: "Ben"}})
		if err != nil || !strings.HasSuffix(v.Lines[0].Plain, c[2]) || v.Score != m.Rewind(2).Score() {
			t.Errorf("%s: got %v, %v", c[0], v.Lines, err)
		}
	}
}

func TestTheStartersAreFairAndTakeFiveToTenMinutes(t *testing.T) {
	for _, s := range catalogue.Starters() {
		r := s.Standard()
		figures := report(t, r)
		gap := figure.Float(figures.Figure("result.first")) - figure.Float(figures.Figure("result.second"))
		if minutes := r.Words(lang.English).About().Minutes; math.Abs(gap) > 0.02 || minutes < 5 || minutes > 10 {
			t.Errorf("%s: the first side leads by %.3f, and it takes %d minutes", s.Name, gap, minutes)
		}
		if found, _ := catalogue.Find(strings.ToUpper(s.Name)); found != s || len(r.Query()) > 0 || len(s.File().Warnings()) > 0 {
			t.Errorf("%s is not found by its name alone, or has warnings", s.Name)
		}
		if again := readGame(t, "# A copy.\n"+r.File()); again != r {
			t.Errorf("a copy of %s is %s", s.Name, again)
		}
	}
}

func TestAGameIsItsContent(t *testing.T) {
	source := gameText(t, "dragons")
	r, other := readGame(t, source), sport.NewCatalogue(analysis.New())
	if notepad := readGame(t, "\ufeff# Saved again.\r\n"+strings.ReplaceAll(source, "\n", "\r\n")); notepad.String() != r.String() {
		t.Error("a comment and line ends made another game")
	}
	if edited := readGame(t, strings.Replace(source, "[9, 11]", "[9, 12]", 1)); edited.String() == r.String() {
		t.Error("another start is the same game")
	}
	linked, err := other.Open(r.Sport.Name, r.Query())
	if err != nil || linked.Standard().String() != r.String() || !r.FitsLink() {
		t.Errorf("by link: %v", err)
	}
	for _, stored := range []*sport.Rules{r, rules(t, "darts"), rules(t, "judo --rolls 8")} {
		if restored, err := other.Restore(stored.Sport.Name, stored.Resolved()); err != nil || restored.String() != stored.String() {
			t.Errorf("%s was restored as %v, %v", stored, restored, err)
		}
	}
	f := r.Sport.File().File()
	for i := range f.Chart {
		for random := game.Seed(i).Rand(0); len(f.Chart[i].Says) < 590; {
			f.Chart[i].Says += strconv.FormatUint(random.Uint64()>>40, 36)
		}
	}
	if long, err := other.FromFile(f); err != nil || long.Standard().FitsLink() {
		t.Errorf("a long file fits a link: %v", err)
	}
}

// A link that was handed out must keep opening.
func TestAStoredLinkOpens(t *testing.T) {
	const link = "1LM0xqoIxEMTxfk4xpH8PtM8lbEOKJQQMLMnH7qqIeHeJWM7Aj_-9m481mXlCjNDOzHSR1hO8LftOlcMTUNq6zejm__uoeIzpfxLMPAOltKtY1Iomqj-VcKg8uzHzxY12hm98AgAA__8"
	s, err := catalogue.Open(sport.FileName, url.Values{sport.FileField: {link}})
	if err != nil || s.Standard().Words(lang.English).About().Title != "Race" {
		t.Errorf("got %v", err)
	}
}

func TestBadLinksAndFilesAreRefused(t *testing.T) {
	good := readGame(t, gameText(t, "sprint")).Query().Get(sport.FileField)
	var huge bytes.Buffer
	w, _ := flate.NewWriter(&huge, flate.BestSpeed)
	_, _ = w.Write(bytes.Repeat([]byte("#"), 8<<20))
	_ = w.Close()
	for packed, want := range map[string]string{
		"": "no game in it", good[:len(good)/2]: "cut short", "1!!": "damaged", "2" + good[1:]: "newer",
		"1" + base64.RawURLEncoding.EncodeToString(huge.Bytes()): "64 kB",
	} {
		if _, err := catalogue.Open(sport.FileName, url.Values{sport.FileField: {packed}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20s: got %v, want %s", packed, err, want)
		}
	}
	_, err := catalogue.ReadGame([]byte(strings.Replace(gameText(t, "sprint"), "wins-at", "wins-on", 1)))
	if _, ok := errors.AsType[*sport.GameFileError](err); !ok || !strings.HasPrefix(err.Error(), "line 8, counters.laps.wins-on: ") ||
		lang.Unmarked(lang.Marked().Error(err)) != "" {
		t.Errorf("got %v", err)
	}
	if _, err := parse("darts --rolls 8"); err == nil || !strings.Contains(err.Error(), "edit its game file") {
		t.Errorf("got %v", err)
	}
}

// The lead wanders up and down by one, so a lead of 1,000 takes millions of throws.
const wandering = `title = "Wandering"
score = "points"
dice = "1d20"
throwing = "together"
[counters.points]
wins-by = 1000
[[chart]]
call = "up"
totals = [1]
first = { points = 1 }
[[chart]]
call = "down"
totals = [2]
second = { points = 1 }
[[chart]]
call = "still"
`

func TestAMatchThatGoesOnAndOnIsStopped(t *testing.T) {
	r := readGame(t, wandering)
	_, err := r.Odds().Autoplay(t.Context(), game.NewMatch(r.Game), 1)
	if _, ok := errors.AsType[*sport.UnendingError](err); !ok {
		t.Errorf("unattended: got %v", err)
	}
	_, err = r.Odds().Simulate(t.Context(), 1, 3)
	if _, ok := errors.AsType[*sport.UnendingError](err); !ok {
		t.Errorf("simulated: got %v", err)
	}
	notes := r.Words(lang.English).SimulationNotes(t.Context(), sim.Tally{Unfinished: 2})
	if len(notes) != 1 || !strings.HasPrefix(notes[0], "2 matches had not ended after 20,000 throws.") {
		t.Errorf("got %q", notes)
	}
}

func TestAKnockoutCanReplayOnlyAGameThatIsSometimesWon(t *testing.T) {
	handball := rules(t, "handball")
	if c := handball.Competition(); !c.CanDraw() || c.HasTieBreak() || handball.Odds().CheckReplays(t.Context()) != nil {
		t.Error("handball should be replayed")
	}
	dull := readGame(t, "title='Dull'\nscore='goals'\n[counters.goals]\n[time]\nturns=2\n[[chart]]\ncall='goal'\ntotals=[2]\nplayer={goals=1}\n[[chart]]\ncall='miss'")
	if err := dull.Odds().CheckReplays(t.Context()); err == nil || !strings.Contains(err.Error(), "nearly always drawn") {
		t.Errorf("got %v", err)
	}
}

func TestAFilesSentencesGoThroughThePrinter(t *testing.T) {
	for name, r := range fileGames(t) {
		own := style.If(r.Sport.Name == sport.FileName, strings.ToLower(style.Words(r.File())))
		for _, text := range worded(t, r.Words(lang.Marked())) {
			for _, word := range strings.FieldsFunc(strings.ToLower(lang.Unmarked(text)), func(r rune) bool { return !unicode.IsLetter(r) }) {
				if !strings.Contains(own, word) {
					t.Fatalf("%s: %q", name, text)
				}
			}
			if strings.Contains(text, "%!") {
				t.Fatalf("%s: %q", name, text)
			}
		}
	}
}

func TestOnlyARoundsAwardPassesAnExactTarget(t *testing.T) {
	const race = "title='Race'\nscore='laps'\n[counters.laps]\nwins-at=4\nexactly=true\n[counters.pace]\n[[chart]]\ncall='lap'\nplayer={laps=1,pace=1}\n"
	for source, possible := range map[string]bool{race: false, race + "[round]\nturns=1\nwon-on='pace'\nwinner={laps=2}": true} {
		if _, err := readGame(t, source).Competition().CheckResult(t.Context(), false, "laps", &[2]int{6, 0}); (err == nil) != possible {
			t.Errorf("6–0 gave %v in\n%s", err, source)
		}
	}
}
