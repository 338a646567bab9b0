package terminal

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport"
)

var catalogue = sport.NewCatalogue(analysis.New())

// seat starts a session from rules written as "boxing rounds=3 team", and names as typed.
func seat(t *testing.T, rules, names string, setup play.Setup) play.Session {
	t.Helper()
	words := strings.Fields(rules)
	var settings []sport.Setting
	for _, word := range words[1:] {
		name, value, _ := strings.Cut(word, "=")
		settings = append(settings, sport.Setting{Name: name, Value: value})
	}
	s, err := catalogue.Find(words[0])
	must(t, err)
	setup.Rules, err = s.Rules(settings...)
	must(t, err)
	setup.Players, err = setup.Rules.ParsePlayers(names)
	must(t, err)
	setup.Lang = cmp.Or(setup.Lang, lang.English)
	return play.New(setup)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestASeedGivesOneMatchInEveryWayToPlay(t *testing.T) {
	for _, rules := range []string{"judo hold-down team", "boxing rounds=2", "fencing riposte touches=5"} {
		start := seat(t, rules, "", play.Setup{Seed: 11})
		want := start.Match
		for !want.Over() {
			want = want.Throw(start.Seed)
		}
		auto, err := start.Autoplay(t.Context())
		must(t, err)
		full := newScreen(t.Context(), start, Options{})
		full.keys(strings.Repeat("space ", 500))
		for way, s := range map[string]play.Session{"auto": auto, "screen": full.Session} {
			if s.Match.String() != want.String() || s.Toss != auto.Toss {
				t.Errorf("%s, %s: after %+v it played %s, want %s", rules, way, s.Toss, s.Match, want)
			}
		}
		var plain, told strings.Builder
		must(t, Plain(t.Context(), start, strings.NewReader(strings.Repeat("\n", 500)), &plain, Options{NoChances: true}))
		must(t, Narrate(t.Context(), auto, &told))
		if questions := regexp.MustCompile(`(?m)^.*Enter.*\n`); questions.ReplaceAllString(plain.String(), "") != told.String() {
			t.Errorf("%s went line by line as\n%s\nand unattended as\n%s", rules, &plain, &told)
		}
	}
}

func TestEveryLineGoesThroughThePrinter(t *testing.T) {
	for _, rules := range []string{"judo team", "boxing rounds=1 corner-advice", "fencing team touches=9 time-limit=9", "wrestling", "archery"} {
		start := seat(t, rules, "1;2", play.Setup{Lang: lang.Marked(), RealDice: true})
		var out strings.Builder
		_ = Plain(t.Context(), start, strings.NewReader("u\n1\n1\nh\nx\n66\na\nc\nc\n1\n61\nu\ns\nq\n"), &out, Options{})
		s := newScreen(t.Context(), start, Options{Still: true})
		s.Update(tea.WindowSizeMsg{Width: 400, Height: 60})
		for key := range strings.FieldsSeq("u 1 space 9 6 6 a 1 6 1") {
			s.press(key)
			s.solve()
			s.helpPage = 1
			// Side by side, a wrapped sentence's brackets would mix with its neighbour's.
			parts := slices.Concat(s.scoreboard(400), s.outcome(400), s.speech(400, 20, 20), s.chartPanel(400, 20),
				s.sheetPanel(400, 20), s.swingsPanel(400, 20), s.help(400), block{s.titleBar(400), s.promptLine()}, s.keyBar(400))
			s.helpPage = 0
			out.WriteString(ansi.Strip(strings.Join(parts, "\n")))
		}
		// Single letters are keys.
		if left := regexp.MustCompile(`\pL{2,}`).FindAllString(lang.Unmarked(out.String()), -1); left != nil {
			t.Errorf("%s: %q bypassed the printer", rules, left)
		}
	}
}

func TestDiceOfAnySizeCanBeTyped(t *testing.T) {
	for _, c := range []struct {
		dice, faces int
		line, want  string
	}{
		{2, 6, "35", "3-5"}, {2, 6, "3 – 5", "3-5"}, {2, 6, "3 7", ""}, {2, 6, "3", ""}, {2, 6, "3x5", ""},
		{1, 12, "10", "10"}, {2, 12, "10,2", "10-2"}, {2, 12, "102", ""}, {1, 6, strings.Repeat("9", 30), ""},
	} {
		move, ok := readDice(readNumbers(c.line), game.NewThrow(game.Roll, c.dice, c.faces))
		if ok != (c.want != "") || ok && move.String() != c.want {
			t.Errorf("%q for %d dice of %d: got %v, want %q", c.line, c.dice, c.faces, move, c.want)
		}
	}
}
