package play

import (
	"errors"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/odds"
)

var games = sport.NewCatalogue(analysis.New())

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// begin makes a session from rules written as "boxing rounds=3 team", and names as typed.
func begin(rules, names string, setup Setup) Session {
	words := strings.Fields(rules)
	var settings []sport.Setting
	for _, word := range words[1:] {
		name, value, _ := strings.Cut(word, "=")
		settings = append(settings, sport.Setting{Name: name, Value: value})
	}
	setup.Rules, setup.Lang = must(must(games.Find(words[0])).Rules(settings...)), lang.English
	setup.Players = must(setup.Rules.ParsePlayers(names))
	return New(setup)
}

func do(t *testing.T, s Session, actions ...Action) Session {
	t.Helper()
	for _, action := range actions {
		var err error
		if s, err = s.Apply(t.Context(), action); err != nil {
			t.Fatalf("%#v: %v", action, err)
		}
	}
	return s
}

func TestTheTossDecidesWhoIsFirst(t *testing.T) {
	for _, c := range []struct {
		rules string
		picks []Action
		first string
	}{
		{"judo", []Action{Pick{0}}, "Ann"},
		{"judo", []Action{Pick{1}}, "Ben"},
		{"boxing", []Action{Pick{0}, Pick{0}}, "Ann"},
		{"boxing", []Action{Pick{0}, Pick{1}}, "Ben"},
		{"fencing", []Action{Pick{1}, Pick{0}}, "Ben"},
		{"fencing", []Action{Pick{1}, Pick{1}}, "Ann"},
	} {
		if s := do(t, begin(c.rules, "Ann,Ben", Setup{}), c.picks...); s.Step() != Throw || s.View().Names[0] != c.first {
			t.Errorf("%s after %v: %v at step %d, want %s first", c.rules, c.picks, s.View().Names, s.Step(), c.first)
		}
	}
}

func TestNames(t *testing.T) {
	for _, c := range []struct {
		rules, names string
		setup        Setup
		want         [2]string
	}{
		{"judo", "", Setup{}, [2]string{"Player 2", "Player 1"}},
		{"judo", "", Setup{SideNames: true}, [2]string{"White", "Blue"}},
		{"judo", "Ann", Setup{SideNames: true}, [2]string{"Player 2", "Ann"}},
		{"judo", "", Setup{SideNames: true, Computer: true}, [2]string{"Computer", "Player"}},
	} {
		if got := do(t, begin(c.rules, c.names, c.setup), Pick{int(Two)}).View().Names; got != c.want {
			t.Errorf("%q with %+v: got %v, want %v", c.names, c.setup, got, c.want)
		}
	}
}

func TestTheComputerTakesTheBetterCornerAndTheBestChoices(t *testing.T) {
	rerolls := 0
	for seed := range game.Seed(12) {
		s := do(t, begin("boxing rounds=2 corner-advice", "Ann", Setup{Computer: true, Seed: seed}), Pick{int(Two)}, Advance{})
		if names := s.View().Names; names != [2]string{"Ann", "Computer"} {
			t.Fatalf("the sides are %v, but blue is the better corner", names)
		}
		for s.Step() != Over {
			before := s
			if s = do(t, s, Advance{}); before.Step() != Choice || !before.ComputersTurn() {
				continue
			}
			if last, _ := s.Match.Last(); last.Move != must(s.Rules.Odds().Advise(t.Context(), before.Match)).Best {
				t.Fatalf("after %s the computer chose %s", before.Match, last.Move)
			} else if last.Move != before.Match.Turn().Choice[0] {
				rerolls++
			}
		}
	}
	if rerolls == 0 {
		t.Error("the computer never rolled again")
	}
}

func TestTheComputerRefusesToGuess(t *testing.T) {
	s := begin("boxing rounds=60 punches=10 corner-advice", "", Setup{Computer: true})
	if err := s.Check(t.Context()); !errors.Is(err, odds.ErrTooLarge) {
		t.Errorf("before the match: %v", err)
	}
	s.Toss = Toss{Settled: true, First: Two}
	s = do(t, s, Enter{game.Faces(1, 2)})
	if after, err := s.Apply(t.Context(), Advance{}); !errors.Is(err, odds.ErrTooLarge) || after.Match.Len() != 1 {
		t.Errorf("at a choice it made the moves %s: %v", after.Match, err)
	}
}

func TestUndoRetracesWhatPeopleDid(t *testing.T) {
	s := begin("boxing", "", Setup{Computer: true, RealDice: true})
	var before []State
	for _, action := range []Action{Pick{0}, Pick{1}, Advance{}, Enter{game.Faces(3, 4)}, Advance{}, Enter{game.Faces(5, 5)}, Advance{}} {
		if !s.ComputersTurn() {
			before = append(before, s.State)
		}
		s = do(t, s, action)
	}
	for i := len(before) - 1; i >= 0; i-- {
		if s = do(t, s, Undo{}); s.State != before[i] {
			t.Fatalf("undo gave %q with %+v, want %q with %+v", s.Match, s.Toss, before[i].Match, before[i].Toss)
		}
	}
	if _, err := s.Apply(t.Context(), Undo{}); len(before) != 4 || !errors.Is(err, ErrNothingToUndo) || s.CanUndo() {
		t.Errorf("after %d undos: %v", len(before), err)
	}
	if _, err := do(t, begin("judo", "", Setup{}), Advance{}, Advance{}).Apply(t.Context(), Undo{}); !errors.Is(err, ErrAppsDice) {
		t.Errorf("with the app's dice: %v", err)
	}
}

func TestSumsHideTheCallUntilAnswered(t *testing.T) {
	s := do(t, begin("judo", "Ann,Ben", Setup{Sums: true}), Pick{0}, Enter{game.Faces(6, 6)})
	if v := s.View(); v.Sum == nil || v.Verdict != "" || v.Hit != "" || len(v.Dice) != 2 || s.Revealed().Len() != 0 {
		t.Errorf("the sum comes with %+v", v)
	}
	for _, c := range []struct {
		action   Action
		feedback string
		asking   bool
	}{
		{Answer{"a dozen"}, "Give a number.", true}, {Answer{"11"}, "Not 11. Try again!", true},
		{Answer{" 12 "}, "Yes! 6 + 6 = 12.", false}, {Reveal{}, "6 + 6 = 12.", false},
	} {
		if after := do(t, s, c.action); after.View().Feedback != c.feedback || after.Asking() != c.asking {
			t.Errorf("%v: %q, asking %t", c.action, after.View().Feedback, after.Asking())
		}
	}
}

func TestRematchesHaveNewDiceAndAreCountedByPlayer(t *testing.T) {
	s, played, wins := begin("judo", "Ann,Ben", Setup{Seed: 1}), map[string]bool{}, map[string]int{}
	const matches = 9
	for range matches {
		for s.Step() != Over {
			s = do(t, s, Advance{})
		}
		played[s.Match.String()] = true
		wins[s.View().Names[s.Match.Turn().Result.Winner]]++
		s = do(t, s, Rematch{})
	}
	if want := [3]int{wins["Ann"], wins["Ben"]}; s.Wins() != want || len(played) != matches {
		t.Errorf("%d different matches with wins %v, want %d with %v", len(played), s.Wins(), matches, want)
	}
}
