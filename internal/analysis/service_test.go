package analysis

import (
	"errors"
	"fmt"
	"maps"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/judo"
	"github.com/dicebout/dicebout/odds"
	"github.com/dicebout/dicebout/sim"
)

func fencingTo(t *testing.T, touches int) *game.Game {
	t.Helper()
	o := fencing.Standard()
	o.Touches = touches
	g, err := o.Game()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// counting is a game of so many positions in a row. It counts how often it is explored.
type counting struct {
	positions int
	die       *game.Throw
	explored  *atomic.Int64
}

func newCounting(positions int) counting {
	return counting{positions, game.NewThrow(game.Roll, 1, 1), &atomic.Int64{}}
}

func (counting) Start() int { return 0 }

func (c counting) Turn(n int) game.Turn {
	if n == c.positions {
		return game.Turn{Result: game.Result{Ending: "home"}}
	}
	return game.Turn{Throw: c.die}
}

func (c counting) Step(n int, _ game.Move, _ *game.Referee) int {
	if n == 0 {
		c.explored.Add(1)
	}
	return n + 1
}

func TestASolveMovesOnUntilItFits(t *testing.T) {
	s, rules := New(), newCounting(QuickStates+1)
	solution, err := s.Solve(t.Context(), "long", game.New[int](rules))
	if err != nil || figure.Float(solution.Throws(game.Roll)) != QuickStates+1 {
		t.Fatalf("got %v", err)
	}
	if in := s.jobs[question{"solve", "long"}].lane; in != medium {
		t.Errorf("it was solved in lane %d", in)
	}
}

func TestACallerWhoIsAloneExploresOnce(t *testing.T) {
	rules := newCounting(QuickStates + 1)
	if _, err := New().Solve(Alone(t.Context()), "long", game.New[int](rules)); err != nil || rules.explored.Load() != 1 {
		t.Errorf("the rules were explored %d times: %v", rules.explored.Load(), err)
	}
}

func TestARefusalIsCached(t *testing.T) {
	s, rules := New(), newCounting(1000)
	for range 3 {
		if _, err := s.Try(t.Context(), "long", game.New[int](rules), odds.Solver{States: 100, Words: 1000}); !errors.Is(err, odds.ErrTooLarge) {
			t.Fatalf("got %v", err)
		}
	}
	if n := rules.explored.Load(); n != 1 {
		t.Errorf("the rules were explored %d times", n)
	}
}

func TestLengthsAndSimulationsAreSharedAndRight(t *testing.T) {
	s, g := New(), fencingTo(t, 5)
	var lengths [4][]float64
	var runs [4][]sim.Tally
	var wg sync.WaitGroup
	for i := range lengths {
		wg.Go(func() {
			lengths[i], _ = s.Length(t.Context(), "pool", g)
			runs[i], _ = s.Simulate(t.Context(), "pool", sim.Plan{Game: g, Seed: 7}, []int64{10, 2000})
		})
	}
	wg.Wait()
	for i := range lengths {
		if len(lengths[i]) == 0 || len(runs[i]) != 2 || &lengths[i][0] != &lengths[0][0] || &runs[i][0] != &runs[0][0] {
			t.Fatal("the callers did not share one answer")
		}
	}
	want, err := sim.Run(t.Context(), sim.Plan{Game: g, Matches: 2000, Seed: 7})
	if err != nil || !maps.Equal(runs[0][1].Results, want.Results) {
		t.Errorf("simulated %v, want %v (%v)", runs[0][1], want, err)
	}
	if other, _ := s.Simulate(t.Context(), "pool", sim.Plan{Game: g, Seed: 8}, []int64{10, 2000}); maps.Equal(other[1].Results, want.Results) {
		t.Error("another seed gave the same matches")
	}
}

func TestTheStandardRulesStayInTheQuickLane(t *testing.T) {
	s := New()
	for _, o := range []game.Options{judo.Standard(), boxing.Standard(), fencing.Standard()} {
		g, _ := o.Game()
		name := fmt.Sprintf("%T", o)
		_, lengthErr := s.Length(t.Context(), name, g)
		_, runErr := s.Simulate(t.Context(), name, sim.Plan{Game: g}, []int64{1000})
		if err := errors.Join(lengthErr, runErr); err != nil {
			t.Fatal(err)
		}
	}
	for q, j := range s.jobs {
		if j.lane != quick {
			t.Errorf("%v ran in lane %d", q, j.lane)
		}
	}
}
