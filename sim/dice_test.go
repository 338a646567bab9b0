package sim_test

import (
	"context"
	"errors"
	"reflect"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/rulestest"
	"github.com/dicebout/dicebout/odds"
	"github.com/dicebout/dicebout/sim"
)

// race throws until the totals add up to the goal. The side whose number the last die matches wins.
type race struct {
	dice *game.Throw
	goal int
}

type raceState struct{ sum, last int }

func (race) Start() raceState { return raceState{} }

func (r race) Turn(s raceState) game.Turn {
	if s.sum < r.goal {
		return game.Turn{Throw: r.dice}
	}
	return game.Turn{Result: game.Result{Winner: game.Side(s.last % 2), Ending: "goal", Score: [2]int{s.last}}}
}

func (r race) Step(s raceState, m game.Move, _ *game.Referee) raceState {
	if s.sum += m.Total(); s.sum >= r.goal {
		s = raceState{r.goal, m.Die(0)}
	}
	return s
}

func newRace(t *testing.T, goal int, dice ...[]int) *game.Game {
	t.Helper()
	throw, err := game.NewDice(game.Roll, dice...)
	if err != nil {
		t.Fatal(err)
	}
	return game.New[raceState](race{throw, goal})
}

var (
	loaded = []int{1, 2, 3, 4, 6, 6}
	d6     = []int{1, 2, 3, 4, 5, 6}
	d8     = []int{1, 2, 3, 4, 5, 6, 7, 8}
)

func TestAnyDiceFallAsTheOddsSay(t *testing.T) {
	for name, dice := range map[string][][]int{"few ways": {loaded, d8}, "too many ways to link": {loaded, d8, d8, d8}} {
		g := newRace(t, 20, dice...)
		solution, err := odds.Solve(t.Context(), g)
		if err != nil {
			t.Fatal(err)
		}
		if err := rulestest.Simulate(t, g, solution); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		dice[0] = d6
		if rulestest.Simulate(t, newRace(t, 20, dice...), solution) == nil {
			t.Errorf("%s: a fair die passed for the loaded one", name)
		}
	}
}

func TestOneMatchMayOutgrowTheTable(t *testing.T) {
	const goal = 140_000
	tally, err := sim.Run(t.Context(), sim.Plan{Game: newRace(t, goal, []int{1}), Matches: 1})
	if err != nil || tally.Matches != 1 || tally.Rolls != goal {
		t.Errorf("got %+v, %v", tally, err)
	}
}

func TestStagesAreTheShorterRuns(t *testing.T) {
	plan, sizes := sim.Plan{Game: newRace(t, 20, loaded), Seed: 3}, []int64{0, 1, 30, 30, 1024, 1025, 5000}
	stages, err := sim.RunStages(t.Context(), plan, sizes)
	if err != nil || len(stages) != len(sizes) {
		t.Fatal(len(stages), err)
	}
	for i, size := range sizes {
		plan.Matches = size
		if run, _ := sim.Run(t.Context(), plan); !reflect.DeepEqual(stages[i], run) {
			t.Errorf("after %d matches the stage is %v, and the run %v", size, stages[i], run)
		}
	}
	if _, err := sim.RunStages(t.Context(), plan, []int64{2, 1}); err == nil {
		t.Error("falling sizes were accepted")
	}
}

func TestAPlanNeedsAGame(t *testing.T) {
	if _, err := sim.Run(t.Context(), sim.Plan{Matches: 1}); !errors.Is(err, game.ErrNoGame) {
		t.Errorf("got %v", err)
	}
}

// passing is a game in which nobody ever does anything but pass.
type passing struct{}

func (passing) Start() int                             { return 0 }
func (passing) Turn(int) game.Turn                     { return game.Turn{Choice: []game.Move{game.Word("pass")}} }
func (passing) Step(int, game.Move, *game.Referee) int { return 0 }

func TestEndlessChoicesStopWithTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	pass := func(game.Position) game.Move { cancel(); return game.Word("pass") }
	if _, err := sim.Run(ctx, sim.Plan{Game: game.New[int](passing{}), Matches: 1, Choose: pass}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestLongMatchesAreGivenUp(t *testing.T) {
	// Reaching 4 with a die of 1 and 2 takes two throws 1 time in 4, and otherwise more.
	plan := sim.Plan{Game: newRace(t, 4, []int{1, 2}), Matches: 4000, MaxThrows: 2}
	tally, err := sim.Run(t.Context(), plan)
	finished := tally.Results[game.Result{Ending: "goal", Score: [2]int{2}}]
	if err != nil || tally.Matches != 4000 || tally.Rolls != 8000 || finished+tally.Unfinished != 4000 || finished < 900 || finished > 1100 {
		t.Errorf("got %+v, %v", tally, err)
	}
	plan.MaxThrows = 4
	capped, _ := sim.Run(t.Context(), plan)
	plan.MaxThrows = 0
	if free, _ := sim.Run(t.Context(), plan); !reflect.DeepEqual(capped, free) {
		t.Errorf("a limit that is never passed gave %+v, and none %+v", capped, free)
	}
}
