package odds_test

import (
	"errors"
	"testing"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/rulestest"
	"github.com/dicebout/dicebout/judo"
	"github.com/dicebout/dicebout/odds"
)

var (
	judoRules    = rulestest.Suite{Standard: func() game.Options { return judo.Standard() }}
	boxingRules  = rulestest.Suite{Standard: func() game.Options { return boxing.Standard() }}
	fencingRules = rulestest.Suite{Standard: func() game.Options { return fencing.Standard() }}
)

// BenchmarkSolve goes from the options to the chance of each winner and ending.
func BenchmarkSolve(b *testing.B) {
	for _, c := range []struct {
		name, flags string
		rules       rulestest.Suite
	}{
		{"judo", "", judoRules},
		{"fencing", "", fencingRules},
		{"boxing", "", boxingRules},
		{"boxing", " --rounds 12", boxingRules},
		{"boxing", " --corner-advice", boxingRules},
		{"boxing", " --corner-advice --rounds 12", boxingRules},
	} {
		b.Run(c.name+c.flags, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				odds.Table(solve(b, c.rules.Game(b, c.flags)), func(r game.Result) game.Result {
					return game.Result{Winner: r.Winner, Ending: r.Ending}
				})
			}
		})
	}
}

func BenchmarkLength(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := solve(b, boxingRules.Game(b, "--team --rounds 60 --punches 10")).Length(b.Context(), game.Roll); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkLengthPastTheBudget has a game that is quick to solve, but whose matches can run for very long.
func BenchmarkLengthPastTheBudget(b *testing.B) {
	s := solve(b, walk(800))
	for b.Loop() {
		if _, err := s.Length(b.Context(), coin.Name()); !errors.Is(err, odds.ErrTooLarge) {
			b.Fatal(err)
		}
	}
}

func BenchmarkPigTo20(b *testing.B) {
	for b.Loop() {
		solve(b, game.New[pigState](pig{goal: 20, die: d6}))
	}
}

// BenchmarkRefusal has a game past each limit of the budget.
func BenchmarkRefusal(b *testing.B) {
	for _, c := range []struct {
		name string
		game *game.Game
	}{
		{"snakes and ladders for two", game.New[snakesState](snakes{2})},
		{"pig to 50", game.New[pigState](pig{goal: 50, die: d6})},
		{"pig to 100", game.New[pigState](pig{goal: 100, die: d6})},
		{"ruin from 50000", ruin(50_000)},
		{"counting with 2d6", game.New[int](counting{game.NewThrow(game.Roll, 2, 6)})},
		{"counting with 4d16", game.New[int](counting{game.NewThrow(game.Roll, 4, 16)})},
		{"longest advised fight", boxingRules.Game(b, "--corner-advice --rounds 60 --punches 10")},
		{"longest plain timed bout", fencingRules.Game(b, "--touches 500 --time-limit 200")},
		{"longest timed bout", fencingRules.Game(b, "--touches 500 --time-limit 200 --riposte --right-of-way")},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := odds.Solve(b.Context(), c.game); !errors.Is(err, odds.ErrTooLarge) {
					b.Fatal(err)
				}
			}
		})
	}
}
