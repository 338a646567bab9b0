package gamefile_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
)

const race = `title = "Race"
score = "steps"
#top
[counters.steps]
wins-at = 10
#counter
[[chart]]
call = "stride"
totals = ["7-12"]
player = { steps = 1 }
#row
[[chart]]
call = "rest"
#end`

func TestRefusalsNameTheLineTheKeyAndWhatWouldWork(t *testing.T) {
	for _, c := range [][3]string{
		{"#top", "version = 2\nnovelty = 1", "line 3, version: this file is of version 2"},
		{"#top", "titel = 1", "line 3, titel: there is no such key: the keys here are version, title"},
		{"#counter", `dice = "1d6"`, "line 6, counters.steps.dice: this key belongs at the top"},
		{`title = "Race"`, "", "title: the game needs a title"},
		{`"Race"`, `"Race\u001b[2J"`, "line 1, title: give one line"},
		{`"Race"`, `"Race`, "line 1: this is not TOML"},
		{`score = "steps"`, `score = "step"`, `line 2, score: there is no counter "step": the counters are steps`},
		{"#top", `dice = "5d6"`, "line 3, dice: a throw has from 1 to 4 dice"},
		{"#top", `dice = "4d20"`, "can fall in 160000 ways"},
		{"#top", `dice = "1d99999999999"`, "from 1 to 20 faces"},
		{"#top", `dice = [[1, 101]]`, "numbered from 1 to 100"},
		{"#top", `dice = []`, "from 1 to 4 dice"},
		{"#top", `sides = ["One"]`, "give two names"},
		{"#top", "rerolls = 4", "from 0 to 3"},
		{"#top", "rerolls = 1\nthrowing = 'together'", "thrown in turn can have rerolls"},
		{"#top", "dice = '3d6'\nthrowing = 'together'", "line 8, chart.1: when the sides throw together"},
		{"wins-at = 10", "wins-at = 0", "line 5, counters.steps.wins-at: give a whole number, 1 or more"},
		{"wins-at = 10", "wins-at = 1001", "from 1 to 1000"},
		{"wins-at = 10", "wins-by = 2\nexactly = true", "line 6, counters.steps.exactly"},
		{"#counter", "loses-at = 3", "but not both"},
		{"#counter", "start = [10, 0]", "over before it began"},
		{"wins-at = 10", "loses-at-zero = true", "over before it began"},
		{"#counter", `ending = "time"`, "an ending that every game has"},
		{"#counter", `[counters."a.b"]`, "cannot have a dot"},
		{"#counter", "[counters.a]\n[counters.b]\n[counters.c]\n[counters.d]", "at most 4 counters"},
		{`["7-12"]`, `["12-7"]`, "line 9, chart.1.totals: the range 12-7 runs backwards"},
		{`["7-12"]`, `[]`, "this list is empty"},
		{`["7-12"]`, `7`, "give a list of numbers"},
		{"#row", "faces = [[1]]", "one face for each die"},
		{"steps = 1 }", `steps = "sum" }`, "line 10, chart.1.player.steps: give a whole number"},
		{"steps = 1 }", `steps = -1001 }`, "from -1000 to 1000"},
		{"#row", "ends = 'win'\nthen = 'roll'", "cannot lead to another throw"},
		{"#row", "ends = 'win'\ncannot-end = true", "line 12, chart.1.cannot-end"},
		{"#row", "by = 'player'", "name that throw with then"},
		{"#row", "then = 'count'", `there is no throw "count"`},
		{"#end", "totals = ['2-5']", "line 7, chart: no row takes the throw 1-5"},
		{"#end", "[throws.roll]\ndice = '1d6'", "the name of the main throw"},
		{"#end", "[throws.x]\ndice = '1d6'\n[[throws.x.chart]]\ncall = 'a'\n[[throws.x.chart]]\ncall = 'draw'\nends = 'win'", "line 19, throws.x.chart.2.call"},
		{"#end", "[time]\nrounds = 3", "this game has no rounds"},
		{"#end", "[time]\nturns = 201", "from 1 to 200"},
		{"#end", "[round]\nturns = 2\nwon-on = 'steps'\n[time]\nrounds = 3", "line 16, round.won-on: this counter goes back to 0"},
		{"#end", "[round]\nturns = 20\nwon-on = 'steps'\nwinner.steps = 'total'", "a round has no dice"},
		{"wins-at = 10", "", "can never end"},
		{"steps = 1 }", "steps = 3 }\n[counters.x]\n", ""},
		{"wins-at = 10", "wins-at = 1\n[counters.x]\nstart = [0, 0]\nexactly = false", ""},
		{"#row", "cannot-end = true", "can never end"},
		{"#end", "#" + strings.Repeat("x", 70_000), "at most 64 kB"},
	} {
		_, err := gamefile.Read(strings.Replace(race, c[0], c[1], 1))
		if _, typed := errors.AsType[gamefile.Problems](err); (err == nil) != (c[2] == "") || err != nil && (!typed || !strings.Contains(err.Error(), c[2])) {
			t.Errorf("with %.60q: got %v, want %q", c[1], err, c[2])
		}
	}
}

func TestEqualDiceHaveNoPlayer(t *testing.T) {
	const text = "title = 'T'\nscore = 'x'\nthrowing = 'together'\ncounters.x = {}\nchart = [ROW { call = 'wins', ends = 'win' }]"
	if _, err := gamefile.Read(strings.Replace(text, "ROW", "", 1)); err == nil || !strings.Contains(err.Error(), "line 5, chart.1: on equal dice, such as 1-1") {
		t.Errorf("got %v", err)
	}
	if _, err := gamefile.Read(strings.Replace(text, "ROW", "{ call = 'tie', gaps = [0] },", 1)); err != nil {
		t.Error(err)
	}
}

func TestWhatIsNeverReachedGetsAWarning(t *testing.T) {
	r := must(gamefile.Read(race + "\n[[chart]]\ncall = 'late'\nthen = 'x'\n[throws.x]\ndice = '1d2'\nchart = [{ call = 'y' }]"))
	if w := r.Warnings(); len(w) != 2 || w[0].Key != "chart.3" || w[0].Line != 15 || w[1].Key != "throws.x" {
		t.Errorf("got %v", w)
	}
}

func TestAFileReadsAlikeHoweverItWasSaved(t *testing.T) {
	for name, text := range map[string]string{
		"Notepad":          "\ufeff" + strings.ReplaceAll(race, "\n", "\r\n"),
		"a word processor": strings.NewReplacer(`"Race"`, "“Race”", `"7-12"`, "“7–12”", " = ", "\u00a0= ").Replace(race),
	} {
		if r, err := gamefile.Read(text); err != nil || r.Text() != must(gamefile.Read(race)).Text() {
			t.Errorf("from %s: %v", name, err)
		}
	}
}

// Whatever is read must play, and be written as it was read.
func FuzzRead(f *testing.F) {
	for _, text := range []string{race, judoFile, fencingFile, boxingFile, string(must(os.ReadFile("testdata/version-1.toml")))} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := gamefile.Read(text)
		if err != nil {
			if strings.ContainsAny(err.Error(), "\x1b\r") {
				t.Fatalf("the refusal has control characters: %q", err)
			}
			return
		}
		if again, err := gamefile.Read(r.Text()); err != nil || again.Text() != r.Text() {
			t.Fatalf("written again, it is refused or differs (%v):\n%s", err, r.Text())
		}
		for m := game.NewMatch(r.Game()); !m.Over() && m.Len() < 50; m = m.Throw(1) {
			if choice := m.Turn().Choice; choice != nil {
				m = must(m.Play(choice[m.Len()%2]))
			}
		}
	})
}
