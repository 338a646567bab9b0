package gamefile_test

import (
	"context"
	"fmt"
	"math/big"
	"os"
	"testing"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/judo"
	"github.com/dicebout/dicebout/odds"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func solve(g *game.Game) *odds.Solution { return must(odds.Solve(context.Background(), g)) }

func wins(s *odds.Solution, side game.Side) *big.Rat {
	return s.Chance(func(r game.Result) bool { return r.Winner == side })
}

const (
	judoFile = `title = "Judo"
score = "throws"
counters = { throws.wins-at = 2, penalties.loses-at = 3 }
time = { turns = 12, level = "play-on" }
chart = [
  { call = "ippon", totals = [12], ends = "win" },
  { call = "waza-ari", totals = ["10-11"], player.throws = 1 },
  { call = "counter", totals = [2], opponent.throws = 1 },
  { call = "shido", totals = ["2-4"], player.penalties = 1 },
  { call = "nothing" },
]`
	fencingFile = `title = "Fencing"
score = "hits"
throwing = "together"
counters.hits.wins-at = 15
chart = [{ call = "parry", gaps = [1] }, { call = "hit", gaps = [0], opponent.hits = 1, cannot-end = true }, { call = "hit", player.hits = 1 }]`
	boxingFile = `title = "Boxing"
score = "card"
counters = { card = {}, landed = {} }
round = { turns = 6, won-on = "landed", winner.card = 1 }
time.rounds = 3
throws.count = { dice = "d6", chart = [{ call = "out", totals = [1], ends = "lose" }, { call = "up" }] }
chart = [
  { call = "jab", totals = ["5-9"], player.landed = 1 },
  { call = "hook", totals = [10, 11], player.landed = 2 },
  { call = "down", faces = [[6, 6]], player = { landed = 2, card = 1 }, then = "count", by = "opponent" },
  { call = "miss" },
]`
)

func TestTheSportsAsFilesHaveTheSportsOdds(t *testing.T) {
	fight, advised := boxing.Standard(), boxing.Standard()
	fight.Rounds, advised.Rounds, advised.CornerAdvice = 3, 3, true
	for text, options := range map[string]game.Options{
		judoFile: judo.Standard(), fencingFile: fencing.Standard(), boxingFile: fight, "rerolls = 1\n" + boxingFile: advised,
	} {
		got, want := solve(must(gamefile.Read(text)).Game()), solve(must(options.Game()))
		for _, side := range []game.Side{game.First, game.Second, game.Nobody} {
			if wins(got, side).Cmp(wins(want, side)) != 0 {
				t.Errorf("%.30q: %s wins %s, want %s", text, side, wins(got, side).FloatString(6), wins(want, side).FloatString(6))
			}
		}
		if got.Throws(game.Roll).Cmp(want.Throws(game.Roll)) != 0 {
			t.Errorf("%.30q takes %s rolls, want %s", text, got.Throws(game.Roll).FloatString(6), want.Throws(game.Roll).FloatString(6))
		}
	}
}

func TestVersion1KeepsOpening(t *testing.T) {
	r := must(gamefile.Read(string(must(os.ReadFile("testdata/version-1.toml")))))
	if got, want := wins(solve(r.Game()), game.First).RatString(), "73453/294912"; got != want || r.Warnings() != nil {
		t.Errorf("first wins %s, want %s; warnings: %v", got, want, r.Warnings())
	}
	if again := must(gamefile.Read(r.Text())); again.Text() != r.Text() {
		t.Errorf("written and read again, it is\n%s\nand not\n%s", again.Text(), r.Text())
	}
}

func TestTheFirstCounterInTheFileNamesTheEnding(t *testing.T) {
	for _, names := range [][2]string{{"zebras", "ants"}, {"ants", "zebras"}} {
		r := must(gamefile.Read(fmt.Sprintf("title = 'T'\nscore = 'ants'\n[counters.%s]\nwins-at = 1\n[counters.%s]\nwins-at = 1\n"+
			"[[chart]]\ncall = 'both'\nplayer = { ants = 1, zebras = 1 }", names[0], names[1])))
		if got := game.NewMatch(r.Game()).Throw(1).Turn().Result.Ending; got != names[0] {
			t.Errorf("with the counters %v the ending is %s", names, got)
		}
	}
}

func ExampleRead() {
	rules, err := gamefile.Read(`
title = "First to three sixes"
dice = "1d6"
score = "sixes"

[counters.sixes]
wins-at = 3

[[chart]]
call = "six"
totals = [6]
player = { sixes = 1 }

[[chart]]
call = "miss"`)
	if err != nil {
		fmt.Println(err)
		return
	}
	solution, _ := odds.Solve(context.Background(), rules.Game())
	fmt.Println(solution.Chance(func(r game.Result) bool { return r.Winner == game.First }).FloatString(3))
	// Output: 0.517
}

func BenchmarkReadAndSolve(b *testing.B) {
	for name, text := range map[string]string{"judo": judoFile, "fencing": fencingFile, "boxing": boxingFile} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				solve(must(gamefile.Read(text)).Game())
			}
		})
	}
}
