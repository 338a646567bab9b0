package odds_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/game/gametest"
	"github.com/dicebout/dicebout/odds"
)

func dice(faces ...[]int) *game.Throw {
	throw, err := game.NewDice(game.Roll, faces...)
	if err != nil {
		panic(err)
	}
	return throw
}

var randomDice = []*game.Throw{
	coin, coin, d3, game.NewThrow(game.Roll, 1, 17), dice([]int{1}), dice([]int{1, 2, 2}),
	dice([]int{1, 2, 3, 4, 6, 6}), dice([]int{1, 1, 4}, []int{1, 2}),
}

// randomBoard is a tangle of throws and choices, with loops of every size.
func randomBoard(rng *rand.Rand, size, choices int) board {
	b := make(board, 1+rng.IntN(size))
	for i := range b {
		if b[i] = throws(randomDice[rng.IntN(len(randomDice))]); choices > 0 && rng.IntN(2) == 0 {
			b[i], choices = chooses(game.Side(rng.IntN(2)), make([]int, 2+rng.IntN(4)/3)...), choices-1
		}
		b[i].next = make([]int, 17)
		reach := len(b) + 3*rng.IntN(3) // some squares lead to no result, and some to many
		for total := range b[i].next {
			if b[i].next[total] = rng.IntN(reach); b[i].next[total] >= len(b)+3 {
				b[i].next[total] -= 3
			}
		}
	}
	return append(b, ends(game.First, "a"), ends(game.Second, "b"), ends(game.Nobody, "c"))
}

// positions finds a position for each square that can be reached.
func (b board) positions(g *game.Game) map[int]game.Position {
	found := map[int]game.Position{0: g.Start()}
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		moves := b[queue[0]].turn.Choice
		if moves == nil {
			moves = b.moves(queue[0], nil)
		}
		for _, m := range moves {
			if to := b.Step(queue[0], m, nil); found[to] == (game.Position{}) {
				found[to], queue = found[queue[0]].Step(m, nil), append(queue, to)
			}
		}
	}
	return found
}

// agree holds the solver to the reference, from its own first picks and from some random ones.
// It returns the refusal that both give, if any.
func agree(t *testing.T, name string, b board, randomStarts uint64) error {
	t.Helper()
	g := game.New[int](b)
	positions := b.positions(g)
	best, refusal := b.bestPlay(slices.Collect(maps.Keys(positions)))
	for start := range 1 + randomStarts {
		s, err := odds.Solve(t.Context(), g)
		if start > 0 {
			s, err = odds.SolveFromRandomPicks(t.Context(), g, start)
		}
		if !errors.Is(err, refusal) {
			t.Fatalf("%s, start %d: got %v, want %v", name, start, err, refusal)
		}
		if err == nil {
			compare(t, fmt.Sprintf("%s, start %d: ", name, start), b, best, s, positions)
		}
	}
	return refusal
}

func TestRandomGamesAgreeWithTheReference(t *testing.T) {
	outcomes := map[error]int{}
	for seed := range uint64(600) {
		outcomes[agree(t, fmt.Sprint("seed ", seed), randomBoard(rand.New(rand.NewPCG(seed, 1)), 7, 4), 1)]++
	}
	if outcomes[nil] < 300 || outcomes[odds.ErrEndless] < 20 || outcomes[odds.ErrChoiceOnLoop] < 20 {
		t.Errorf("the games are not varied enough: %v", outcomes)
	}
}

func compare(t *testing.T, name string, b board, best plan, s *odds.Solution, positions map[int]game.Position) {
	t.Helper()
	expect := func(counts func(turn game.Turn, m game.Move) bool) []*big.Rat {
		return b.expect(best, func(square int, m game.Move) int64 {
			if counts(b[square].turn, m) {
				return 1
			}
			return 0
		})
	}
	for side := range game.Nobody + 1 {
		wins := expect(func(turn game.Turn, _ game.Move) bool { return turn.Over() && turn.Result.Winner == side })
		want(t, name+"Chance", s.Chance(func(r game.Result) bool { return r.Winner == side }), wins[0].RatString())
		for square, p := range positions {
			want(t, name+"Chances", s.Chances(p)[side], wins[square].RatString())
		}
	}
	for square, p := range positions {
		if choice := b[square].turn.Choice; choice != nil && s.Best(p) != choice[best[square]] {
			t.Errorf("%sthe best move at square %d is %s, not %s", name, square, choice[best[square]], s.Best(p))
		}
	}
	want(t, name+"Calls", s.Calls("odd"), expect(func(_ game.Turn, m game.Move) bool { return m.Total()%2 == 1 })[0].RatString())
	rolls := expect(func(turn game.Turn, _ game.Move) bool { return turn.Throw != nil && turn.Throw.Name() == game.Roll })
	want(t, name+"Throws", s.Throws(game.Roll), rolls[0].RatString())
	checkLength(t, name, s)
}

// checkLength holds the lengths to the exact average.
func checkLength(t *testing.T, name string, s *odds.Solution) {
	t.Helper()
	length, err := s.Length(t.Context(), game.Roll)
	all, mean := 0.0, 0.0
	for rolls, chance := range length {
		all, mean = all+chance, mean+float64(rolls)*chance
	}
	if exact, _ := s.Throws(game.Roll).Float64(); err != nil || math.Abs(all-1) > 1e-8 || math.Abs(mean-exact) > 1e-6*(1+exact) {
		t.Errorf("%sthe lengths add up to %v and average %v, not %v (%v)", name, all, mean, exact, err)
	}
}

// gametest holds each position's chances to those one move on, and a series to the same game written flat.
func TestLargerRandomGamesAndSeriesPassGametest(t *testing.T) {
	solved := 0
	for seed := range uint64(90) {
		rng := rand.New(rand.NewPCG(seed, 2))
		g := game.New[int](randomBoard(rng, 24, 5))
		switch seed % 3 {
		case 1:
			g = game.New[endings](twice{g})
		case 2:
			g = game.New[int](winByTwo{g})
		}
		s, err := odds.Solve(t.Context(), g)
		if errors.Is(err, odds.ErrEndless) || errors.Is(err, odds.ErrChoiceOnLoop) {
			continue
		}
		if err := errors.Join(err, gametest.Check(t.Context(), g)); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		checkLength(t, fmt.Sprintf("seed %d: ", seed), s)
		solved++
	}
	if solved < 45 {
		t.Errorf("only %d games could end", solved)
	}
}

// winByTwo repeats a part until one side has won it twice more than the other: a loop of parts.
type winByTwo struct{ part *game.Game }

func (winByTwo) Start() int { return 0 }

func (w winByTwo) Turn(lead int) game.Turn {
	if lead*lead < 4 {
		return game.Turn{Part: w.part}
	}
	return game.Turn{Result: game.Result{Winner: game.Ahead(lead, 0), Ending: "lead"}}
}

func (winByTwo) Step(lead int, _ game.Move, _ *game.Referee) int { return lead }

func (winByTwo) After(lead int, r game.Result, _ *game.Referee) int {
	return lead + [...]int{1, -1, 0}[r.Winner]
}

// twice plays a part two times, and keeps both endings: more than the part's winner matters.
type twice struct{ part *game.Game }

type endings struct {
	so   string
	done int
}

func (twice) Start() endings { return endings{} }

func (w twice) Turn(s endings) game.Turn {
	if s.done < 2 {
		return game.Turn{Side: game.Side(s.done), Part: w.part}
	}
	return game.Turn{Result: game.Result{Winner: game.Ahead(int(s.so[0]), int(s.so[len(s.so)-1])), Ending: s.so}}
}

func (twice) Step(s endings, _ game.Move, _ *game.Referee) endings { return s }

func (twice) After(s endings, r game.Result, _ *game.Referee) endings {
	return endings{s.so + r.Ending, s.done + 1}
}

func TestPartsWithinParts(t *testing.T) {
	g := game.New[endings](twice{game.New[endings](twice{knuthYao()})})
	if err := gametest.Check(t.Context(), g); err != nil {
		t.Fatal(err)
	}
	want(t, "flips", solve(t, g).Throws("flip"), big.NewRat(4*11, 3).RatString())
}
