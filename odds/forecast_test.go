package odds_test

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
)

// never is so long between forecasts that there are none.
const never = math.MaxInt32

// race is won by the first side whose throws add up to the goal. A throw of miss scores nothing, which
// puts every position on a loop.
type race struct {
	dice       *game.Throw
	goal, miss int
}

type raceState struct {
	points [2]int
	side   game.Side
}

func (race) Start() raceState { return raceState{} }

func (r race) Turn(s raceState) game.Turn {
	if max(s.points[0], s.points[1]) >= r.goal {
		return game.Turn{Result: game.Result{Winner: s.side.Other(), Ending: "goal"}}
	}
	return game.Turn{Side: s.side, Throw: r.dice}
}

func (r race) Step(s raceState, m game.Move, _ *game.Referee) raceState {
	if m.Total() != r.miss {
		s.points[s.side] += m.Total()
	}
	s.side = s.side.Other()
	return s
}

// randomCourse is a long board that mostly leads forward, so that it has long fractions and many loops.
func randomCourse(rng *rand.Rand) board {
	b := make(board, 100+rng.IntN(200))
	choices, back := rng.IntN(3), 10+rng.IntN(100)
	for i := range b {
		if b[i] = throws(randomDice[rng.IntN(len(randomDice))]); rng.IntN(20) < choices {
			b[i] = chooses(game.Side(rng.IntN(2)), 0, 0)
		}
		b[i].next = make([]int, 17)
		for total := range b[i].next {
			if b[i].next[total] = i + 1 + rng.IntN(3); rng.IntN(back) == 0 {
				b[i].next[total] = max(0, i-rng.IntN(5))
			}
		}
	}
	return append(b, ends(game.First, "a"), ends(game.Second, "b"), ends(game.Nobody, "c"))
}

func TestForecastsRefuseNothingThatFits(t *testing.T) {
	games := []*game.Game{
		game.New[raceState](race{dice: game.NewThrow(game.Roll, 2, 6), goal: 40}),
		game.New[raceState](race{dice: d6, goal: 40, miss: 1}),
		game.Team(game.New[raceState](race{dice: game.NewThrow(game.Roll, 1, 17), goal: 30}), 3, nil),
		boxingRules.Game(t, "--corner-advice --rounds 2"),
		fencingRules.Game(t, "--touches 30 --riposte"),
	}
	for seed := range uint64(200) {
		games = append(games, game.New[int](randomCourse(rand.New(rand.NewPCG(seed, 3)))))
	}
	fitted := 0
	for i, g := range games {
		cost, err := odds.SolveForecasting(t.Context(), odds.Solver{}, g, never)
		if err != nil {
			continue
		}
		// The least budget has the words that the numbers take, or more if the loops need that.
		short, enough := cost.Words-1, odds.DefaultWords
		for words := cost.Words; short+1 < enough; words = min(2*words, (short+enough)/2) {
			if _, err := odds.SolveForecasting(t.Context(), odds.Solver{Words: words}, g, never); err != nil {
				short = words
			} else {
				enough = words
			}
		}
		least := odds.Solver{States: cost.States, Words: enough}
		if _, err := odds.SolveForecasting(t.Context(), least, g, 1); err != nil {
			t.Errorf("game %d fits in %+v, but got %v", i, least, err)
		}
		if states, err := least.Check(t.Context(), g); err != nil || states != cost.States {
			t.Errorf("game %d has %d states, but the check gave %d and %v", i, cost.States, states, err)
		}
		fitted++
	}
	if fitted < 100 {
		t.Errorf("only %d games were solved", fitted)
	}
}

// chain plays so many throws of one die, and then ends. With loops, a 1 is thrown again after a pause.
func chain(throwsInAll int, loops bool) *game.Game {
	var b board
	for i := range throwsInAll {
		again := 2*i + 2
		if loops {
			again = 2*i + 1
		}
		b = append(b, throws(d3, again, 2*i+2, 2*throwsInAll+1), throws(coin, 2*i, 2*i+2))
	}
	return game.New[int](append(b, ends(game.First, "last"), ends(game.Second, "out")))
}

func TestTheForecastOfDigitsIsCloseAndNeverOver(t *testing.T) {
	for name, g := range map[string]*game.Game{
		"throws": chain(500, false), "loops": chain(500, true),
		"pig": game.New[pigState](pig{goal: 6, die: d6}),
	} {
		least, bits, err := odds.DenominatorBits(t.Context(), g)
		if err != nil || least > bits || name != "pig" && least < bits*9/10 {
			t.Errorf("%s: foretold %d bits of %d (%v)", name, least, bits, err)
		}
	}
	for seed := range uint64(300) {
		g := game.New[int](randomCourse(rand.New(rand.NewPCG(seed, 4))))
		if least, bits, err := odds.DenominatorBits(t.Context(), g); err == nil && least > bits {
			t.Errorf("seed %d: foretold %d bits of %d", seed, least, bits)
		}
	}
}

func TestForecastsRefuseLongBeforeTheListingWould(t *testing.T) {
	for name, c := range map[string]struct {
		game   *game.Game
		budget odds.Solver
	}{
		"long fractions":   {game.New[raceState](race{dice: d6, goal: 200}), odds.Solver{Words: 20_000}},
		"small loops":      {game.New[raceState](race{dice: d6, goal: 200, miss: 1}), odds.Solver{Words: 20_000}},
		"choices on loops": {game.New[pigState](pig{goal: 40, die: d6}), odds.Solver{Words: 500_000}},
		"many positions":   {game.New[raceState](race{dice: game.NewThrow(game.Roll, 1, 60), goal: 300}), odds.Solver{States: 100_000}},
		"few moves each":   {fencingRules.Game(t, "--touches 500 --time-limit 200"), odds.Solver{States: 300_000}},
		"a narrow path":    {game.New[int](counting{game.NewThrow(game.Roll, 2, 6)}), odds.Solver{States: 100_000}},
		"many moves":       {game.New[raceState](race{dice: game.NewThrow(game.Roll, 3, 20), goal: 100}), odds.Solver{States: 30_000}},
	} {
		without, _ := odds.SolveForecasting(t.Context(), c.budget, c.game, never)
		with, err := odds.SolveForecasting(t.Context(), c.budget, c.game, 1000)
		if !errors.Is(err, odds.ErrTooLarge) || with.Moves > without.Moves/4 {
			t.Errorf("%s: got %v after %d moves, against %d with no forecasts", name, err, with.Moves, without.Moves)
		}
	}
}

func TestCheckGivesTheErrorOfSolve(t *testing.T) {
	outcomes := map[string]bool{}
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 5))
		g := game.New[int](randomBoard(rng, 7, 4))
		if seed%2 == 0 {
			g = game.New[endings](twice{g})
		}
		s := odds.Solver{States: 5 + rng.IntN(30), Words: 1 + rng.IntN(2000)}
		_, solved := s.Solve(t.Context(), g)
		if _, checked := s.Check(t.Context(), g); fmt.Sprint(checked) != fmt.Sprint(solved) {
			t.Errorf("seed %d: got %v, want %v", seed, checked, solved)
		}
		outcomes[fmt.Sprint(cmp.Or(errors.Unwrap(solved), solved))] = true
	}
	if len(outcomes) != 4 {
		t.Errorf("the games are not varied enough: %v", outcomes)
	}
	if _, err := (odds.Solver{}).Check(t.Context(), nil); !errors.Is(err, game.ErrNoGame) {
		t.Errorf("got %v for no game", err)
	}
}
