package terminal

import (
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
)

// seat makes a table from rules written as "boxing rounds=3 team", and names as typed.
func seat(t *testing.T, rules, names string, setup Setup) *Table {
	t.Helper()
	words := strings.Fields(rules)
	var settings []sport.Setting
	for _, word := range words[1:] {
		name, value, given := strings.Cut(word, "=")
		if !given {
			value = "true"
		}
		settings = append(settings, sport.Setting{Name: name, Value: value})
	}
	s, err := sport.Find(words[0])
	must(t, err)
	setup.Rules, err = s.Rules(settings...)
	must(t, err)
	setup.Players, err = setup.Rules.ParsePlayers(names)
	must(t, err)
	table, err := NewTable(t.Context(), setup)
	must(t, err)
	return table
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheTossDecidesWhoIsFirst(t *testing.T) {
	for _, c := range []struct {
		rules   string
		answers []int
		first   string
	}{
		{"judo", []int{0}, "Ann"},
		{"judo", []int{1}, "Ben"},
		{"boxing", []int{0, 0}, "Ann"},
		{"boxing", []int{0, 1}, "Ben"},
		{"fencing", []int{1, 0}, "Ben"},
		{"fencing", []int{1, 1}, "Ann"},
	} {
		table := seat(t, c.rules, "Ann,Ben", Setup{})
		for _, answer := range c.answers {
			table.answer(answer)
		}
		if table.step() != stepThrow || table.Names()[0] != c.first {
			t.Errorf("%s after %v: %v at step %d, want %s first", c.rules, c.answers, table.Names(), table.step(), c.first)
		}
	}
}

func TestASeedGivesOneMatchInEveryWayToPlay(t *testing.T) {
	for _, rules := range []string{"judo hold-down team", "boxing rounds=2", "fencing riposte touches=5"} {
		setup := Setup{Seed: 11, NoChances: true}
		want := game.NewMatch(seat(t, rules, "", setup).setup.Rules.Game)
		for !want.Over() {
			want = want.Throw(setup.Seed)
		}
		auto, plain, full := seat(t, rules, "", setup), seat(t, rules, "", setup), seat(t, rules, "", setup)
		must(t, auto.Autoplay(t.Context()))
		must(t, plain.Plain(t.Context(), strings.NewReader(strings.Repeat("\n", 500)), &strings.Builder{}, false))
		s := newScreen(t.Context(), full, false)
		for range 500 {
			s.press("space")
		}
		for way, table := range map[string]*Table{"auto": auto, "plain": plain, "screen": full} {
			if table.match.String() != want.String() || table.Names() != auto.Names() {
				t.Errorf("%s, %s: %v played %s, want %s", rules, way, table.Names(), table.match, want)
			}
		}
	}
}

func TestTheComputerTakesBlueAndNeverChoosesTheWorse(t *testing.T) {
	rerolls := 0
	for seed := range game.Seed(12) {
		table := seat(t, "boxing rounds=2 corner-advice", "Ann", Setup{Computer: true, Seed: seed})
		table.answer(computerPlace)
		if table.advance(); table.Names() != [2]string{"Ann", "Computer"} {
			t.Fatalf("the sides are %v, but blue is the better corner", table.Names())
		}
		for table.step() != stepOver {
			before, chooses := table.match, table.step() == stepChoice && table.computersTurn()
			if table.advance(); !chooses {
				continue
			}
			advice, err := table.setup.Rules.Advise(t.Context(), before)
			must(t, err)
			if last, _ := table.match.Last(); last.Move != advice.Best {
				t.Fatalf("after %s the computer chose %s", before, last.Move)
			} else if last.Move != before.Turn().Choice[0] {
				rerolls++
			}
		}
	}
	if rerolls == 0 {
		t.Error("the computer never rolled again")
	}
}

func TestUndoSkipsTheComputersReply(t *testing.T) {
	table := seat(t, "judo", "", Setup{Computer: true, RealDice: true})
	table.answer(0)
	must(t, table.enter([]int{3, 4}))
	table.advance()
	if !table.undo() || table.match.Len() != 0 || !table.needsFaces() {
		t.Errorf("undo left %q", table.match)
	}
	if !table.undo() || table.step() != stepToss || table.undo() {
		t.Error("the toss should be the last thing to take back")
	}
}

func TestRematchesHaveNewDiceAndAreCountedByPlayer(t *testing.T) {
	table := seat(t, "judo", "Ann,Ben", Setup{Seed: 1})
	played, wins := map[string]bool{}, map[string]int{}
	const matches = 9
	for range matches {
		must(t, table.Autoplay(t.Context()))
		played[table.match.String()] = true
		wins[table.Names()[table.match.Turn().Result.Winner]]++
		table.rematch()
	}
	if want := [3]int{wins["Ann"], wins["Ben"]}; table.tally() != want || len(played) != matches {
		t.Errorf("%d different matches with tally %v, want %d with %v", len(played), table.tally(), matches, want)
	}
}
