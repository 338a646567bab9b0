package sport_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/sim"
)

// strays plays g and reports a count that is over five standard deviations from the rules' odds.
func strays(t *testing.T, r *sport.Rules, g *game.Game) error {
	t.Helper()
	const matches, deviations = 40_000, 5
	s, err := r.Solve(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	tally, err := sim.Run(t.Context(), sim.Plan{Game: g, Matches: matches, Seed: 1, Choose: s.Best})
	if err != nil || tally.Matches != matches {
		t.Fatal(tally.Matches, err)
	}
	for _, group := range r.Groupings(s.Results()) {
		for _, term := range group.Terms {
			in := func(res game.Result) bool { return group.Of(res) == term.Key }
			p, seen := figure.Float(s.Chance(in)), 0.0
			for res, n := range tally.Results {
				if in(res) {
					seen += float64(n)
				}
			}
			if math.Abs(seen-matches*p) > deviations*math.Sqrt(matches*p*(1-p))+1 {
				return fmt.Errorf("%s came %v times, against %.1f", term.Key, seen, matches*p)
			}
		}
	}
	if exact := figure.Float(s.Throws(game.Roll)); math.Abs(float64(tally.Rolls)/matches/exact-1) > 0.02 {
		return fmt.Errorf("%d rolls, against %.0f", tally.Rolls, exact*matches)
	}
	return nil
}

func TestSimulatorAgreesWithTheSolver(t *testing.T) {
	for _, r := range everyCombination(t) {
		if err := strays(t, r, r.Game); err != nil {
			t.Errorf("%s: %v", r, err)
		}
	}
}

// loaded gives the left die a seventh face, which is another 6.
type loaded struct {
	*game.Game
	dice *game.Throw
}

func (l loaded) Turn(p game.Position) game.Turn {
	t := p.Turn()
	if t.Throw != nil && t.Throw.Dice() == 2 {
		t.Throw = l.dice
	}
	return t
}

func (loaded) Step(p game.Position, m game.Move, ref *game.Referee) game.Position {
	if m.Dice() == 2 {
		m = game.Faces(min((m.Die(0)-1)%7+1, 6), (m.Die(1)-1)%6+1)
	}
	return p.Step(m, ref)
}

func TestALoadedDieIsCaught(t *testing.T) {
	for _, typed := range []string{"judo --rolls 4", "boxing --rounds 1", "fencing --touches 5"} {
		r := rules(t, typed)
		if strays(t, r, game.New[game.Position](loaded{r.Game, game.NewThrow(game.Roll, 2, 42)})) == nil {
			t.Errorf("%s: a loaded die passed", typed)
		}
	}
}
