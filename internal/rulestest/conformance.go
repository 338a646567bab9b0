package rulestest

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/game/gametest"
	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/odds"
	"github.com/dicebout/dicebout/sim"
)

func solve(t testing.TB, g *game.Game) *odds.Solution {
	t.Helper()
	solution, err := odds.Solve(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

// Conformance runs gametest on every combination of switches, and has the simulator check the solver.
func (s Suite) Conformance(t *testing.T) {
	for _, flags := range s.combinations() {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			g := s.Game(t, flags)
			if err := gametest.Check(t.Context(), g, s.OnScore...); err != nil {
				t.Fatal(err)
			}
			if err := Simulate(t, g, solve(t, g)); err != nil {
				t.Error(err)
			}
		})
	}
}

// Simulate plays a game many times, and reports a count that is too far from a solution's odds.
func Simulate(t testing.TB, g *game.Game, solution *odds.Solution) error {
	t.Helper()
	const matches, deviations = 20_000, 5
	tally, err := sim.Run(t.Context(), sim.Plan{Game: g, Matches: matches, Seed: 1, Cores: 1, Choose: solution.Best})
	if err != nil || tally.Matches != matches {
		t.Fatal(tally.Matches, err)
	}
	for result, chance := range odds.Table(solution, func(r game.Result) game.Result { return r }) {
		p, _ := chance.Float64()
		const slack = 2 // a rare result may come up once or twice
		if seen := tally.Results[result]; math.Abs(float64(seen)-matches*p) > deviations*math.Sqrt(matches*p*(1-p))+slack {
			return fmt.Errorf("%+v came %d times, against %.1f", result, seen, matches*p)
		}
	}
	if rolls, _ := solution.Throws(game.Roll).Float64(); math.Abs(float64(tally.Rolls)/matches-rolls) > 0.02*rolls {
		return fmt.Errorf("%d rolls, against %.0f", tally.Rolls, rolls*matches)
	}
	return nil
}

// Odds holds the exact odds under each set of flags to testdata/odds.txt.
func (s Suite) Odds(t *testing.T, flagSets ...string) {
	var text strings.Builder
	for _, flags := range flagSets {
		solution := solve(t, s.Game(t, flags))
		fmt.Fprintf(&text, "== %s\nrolls %s\n", flags, solution.Throws(game.Roll).RatString())
		table := odds.Table(solution, func(r game.Result) string { return r.Winner.String() + " " + r.Ending })
		for _, key := range slices.Sorted(maps.Keys(table)) {
			fmt.Fprintln(&text, key, table[key].RatString())
		}
	}
	golden.Check(t, "testdata/odds.txt", text.String())
}
