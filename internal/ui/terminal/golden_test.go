package terminal

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/play"
)

// TestScreens pins the full screen after each group of keys.
func TestScreens(t *testing.T) {
	typed := play.Setup{RealDice: true}
	for name, c := range map[string]struct {
		rules, names  string
		setup         play.Setup
		width, height int
		keys          []string
	}{
		"judo":      {"judo hold-down", "Ann,Ben", typed, 80, 24, []string{"", "2", "1 1", "3 1 2", "7", "?", "? 3 4 5 5", "r 1 6 6"}},
		"boxing":    {"boxing rounds=2 corner-advice", "Ann,Ben", typed, 80, 24, []string{"1", "b", "6 6 a", "k", "4 1 1 r 3 4 3 4 3 4 3 4 3 4", "3 4 5 5 3 4 3 4 3 4 3 4"}},
		"fencing":   {"fencing touches=3 riposte time-limit=6", "Ann,Ben", typed, 80, 24, []string{"2 l", "6 1 3", "3 3 4", "5", "1 6"}},
		"teams":     {"boxing team rounds=1", "Owls: Ann, Bo, Cy; Foxes: Di, Ed, Flo", typed, 80, 24, []string{"", "2 5 5", "6 6 1", "1 6 6 1 1 6 6 1"}},
		"large":     {"fencing team", "Owls: Ann, Bo, Cy; Foxes: Di, Ed, Flo", typed, 124, 36, []string{"1 l 6 1 6 1 1 6 3 3 6 1 6 1"}},
		"seeded":    {"judo", "", play.Setup{Seed: 7, Computer: true}, 100, 34, []string{"space", "space space space"}},
		"archery":   {"archery", "Ann,Ben", typed, 80, 24, []string{"1", "3 3 1 2 1 6 1 3 2 2 1 4 5 5"}},
		"wrestling": {"wrestling", "Ann,Ben", typed, 80, 24, []string{"1 5 5", "k 1"}},
		"small":     {"boxing", "Ann,Ben", typed, 44, 14, []string{"1 r 5 5"}},
	} {
		s := open(t, c.rules, c.names, c.setup)
		s.Update(tea.WindowSizeMsg{Width: c.width, Height: c.height})
		var out strings.Builder
		for _, keys := range c.keys {
			for key := range strings.FieldsSeq(keys) {
				if cmd := s.press(key); key == "a" {
					s.Update(cmd())
				}
				s.solve()
			}
			fmt.Fprintf(&out, "== %s\n%s\n\n", strings.TrimSpace(c.rules+", keys: "+keys), ansi.Strip(s.draw()))
		}
		golden.Check(t, "testdata/screens/"+name+".txt", out.String())
	}
}

// TestDialogues pins the line-by-line game. Its answers are written with | between them.
func TestDialogues(t *testing.T) {
	typed := play.Setup{RealDice: true}
	var out strings.Builder
	for _, c := range []struct {
		rules, names string
		setup        play.Setup
		answers      string
	}{
		{"judo hold-down", "Ann,Ben", typed, "x|tails|h|1 1|7|3|u|3|1-2|s|c|c|34|55|r|1|66|"},
		{"boxing rounds=2 punches=1 corner-advice", "Ann,Ben", typed, "1|blue|a|66|a|k|4|11|r|3 4|34|55|s|q"},
		{"boxing rounds=1 punches=1", "Ann,Ben", typed, "1|r|34|34|r|2|r|66|1|"},
		{"fencing touches=2 riposte", "Ann,Ben", typed, "2|right|34|6|33|16|"},
		{"boxing team rounds=1 punches=1", "Owls: Ann, Bo, Cy; Foxes: Di, Ed, Flo", typed, "2|55|34|1|34|34|s|1|66|1|"},
		{"fencing team touches=9", "Owls: Ann, Bo, Cy; Foxes: Di, Ed, Flo", typed, "1|l|61|16|s|q"},
		{"boxing rounds=1 corner-advice", "Ann", play.Setup{Seed: 4, Computer: true}, "||35|u||||||||||"},
	} {
		fmt.Fprintf(&out, "== %s: %s\n", c.rules, c.answers)
		in := strings.NewReader(strings.ReplaceAll(c.answers, "|", "\n") + "\n")
		must(t, Plain(t.Context(), seat(t, c.rules, c.names, c.setup), in, &out, Options{}))
		out.WriteString("\n")
	}
	golden.Check(t, "testdata/dialogues.txt", out.String())
}
