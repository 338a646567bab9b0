package game_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/judo"
)

func must(g *game.Game, err error) *game.Game {
	if err != nil {
		panic(err)
	}
	return g
}

func teamBoxing() *game.Game {
	o := boxing.Standard()
	o.Rounds, o.Punches, o.Team, o.CornerAdvice = 1, 1, true, true
	return must(o.Game())
}

func ExampleReplay() {
	m, _ := game.Replay(must(judo.Standard().Game()), "5-5, 3-4, 6-5")
	fmt.Println(m.Turn().Result.Winner, m.Turn().Result.Ending, m.Score())
	// Output: first two-waza-ari [2 0]
}

func TestReplayRefusesWithThePlace(t *testing.T) {
	for moves, want := range map[string]string{
		"3-3":                         `move 1 ("3-3"): the toss comes next: first or second`,
		"first 7-1":                   `move 2 ("7-1"): a roll comes next: 2 dice, each from 1 to 6`,
		"first 4":                     `move 2 ("4"): a roll comes next`,
		"first 1-2-3":                 `move 2 ("1-2-3"): a roll comes next`,
		"first 0-1":                   `move 2 ("0-1"): a roll comes next`,
		"first keep":                  `move 2 ("keep"): a roll comes next`,
		"first 6-6 3-3":               `move 3 ("3-3"): the count comes next: one die, from 1 to 6`,
		"first 6-6 again":             `move 3 ("again"): a choice comes next: keep or reroll`,
		"first \x1b[2J":               `move 2 ("\x1b[2J")`,
		"first 1-1 reroll 1-1 reroll": `move 5 ("reroll"): a roll comes next`,
		strings.Repeat("first 6-6 1 ", 3) + "2-2": `move 10 ("2-2"): the match is already over`,
	} {
		if _, err := game.Replay(teamBoxing(), moves); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", moves, err, want)
		}
	}
}

func TestReplayFillsInKeep(t *testing.T) {
	m, err := game.Replay(teamBoxing(), "SECOND,5–5\n1-1  first")
	if want := "second 5-5 keep 1-1 keep first"; err != nil || m.String() != want {
		t.Fatalf("got %q, %v; want %q", m, err, want)
	}
	bouts := m.Bouts()
	if m.Score() != [2]int{0, 1} || len(bouts) != 2 || bouts[0].Opener != game.Second || bouts[0].Score() != [2]int{10, 9} {
		t.Errorf("team score %v, bouts %v", m.Score(), bouts)
	}
}

func TestRewindLeavesTheMatchAlone(t *testing.T) {
	m, _ := game.Replay(must(judo.Standard().Game()), "5-5 1-2 3-3")
	other, _ := m.Rewind(1).Play(game.Faces(6, 6))
	if m.String() != "5-5 1-2 3-3" || other.String() != "5-5 6-6" || m.Over() || !other.Over() {
		t.Errorf("got %q and %q", m, other)
	}
}

// Links and stored seeds rely on these dice never changing.
func TestSeedKeepsItsDice(t *testing.T) {
	m := game.NewMatch(must(judo.Standard().Game()))
	for !m.Over() {
		m = m.Throw(7)
	}
	if want := "1-2 6-4 4-1 2-4 3-1 1-3 1-1"; m.String() != want {
		t.Errorf("got %q, want %q", m, want)
	}
}

func FuzzReplay(f *testing.F) {
	for _, moves := range []string{"first 6-6 reroll 6-6 1", "second 1-1,keep 5—5", "1-2-3-4-5-6-7-8-9", "-"} {
		f.Add(moves)
	}
	g := teamBoxing()
	f.Fuzz(func(t *testing.T, moves string) {
		m, err := game.Replay(g, moves)
		if err != nil && (strings.ContainsAny(err.Error(), "\n\r\x1b") || len(err.Error()) > 400) {
			t.Fatalf("the refusal is not one clean line: %q", err)
		}
		if again, err := game.Replay(g, m.String()); err != nil || again.Position() != m.Position() {
			t.Fatalf("%q does not replay: %v", m, err)
		}
	})
}
