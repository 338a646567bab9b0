package odds_test

import (
	"context"
	"errors"
	"math"
	"math/big"
	"strconv"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
)

// A board is a game whose state is a square: each has a turn, and where each of its moves leads.
type board []square

type square struct {
	turn game.Turn
	next []int
}

func (board) Start() int             { return 0 }
func (b board) Turn(s int) game.Turn { return b[s].turn }

func (b board) Step(s int, m game.Move, ref *game.Referee) int {
	if m.Total()%2 == 1 {
		ref.Call("odd", game.Nobody)
	}
	return b[s].next[m.Total()-1]
}

func throws(t *game.Throw, next ...int) square { return square{game.Turn{Throw: t}, next} }

func chooses(side game.Side, next ...int) square {
	options := []game.Move{game.Faces(1), game.Faces(2), game.Faces(3)}
	return square{game.Turn{Side: side, Choice: options[:len(next)]}, next}
}

func ends(winner game.Side, ending string) square {
	return square{turn: game.Turn{Result: game.Result{Winner: winner, Ending: ending}}}
}

var (
	coin = game.NewThrow("flip", 1, 2)
	d3   = game.NewThrow("d3", 1, 3)
)

func solve(t testing.TB, g *game.Game) *odds.Solution {
	t.Helper()
	s, err := odds.Solve(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func want(t *testing.T, what string, got *big.Rat, exact string) {
	t.Helper()
	if got.RatString() != exact {
		t.Errorf("%s is %s, want %s", what, got.RatString(), exact)
	}
}

func knuthYao() *game.Game {
	b := board{
		throws(coin, 1, 2), throws(coin, 3, 4), throws(coin, 5, 6),
		throws(coin, 1, 7), throws(coin, 8, 9), throws(coin, 10, 11), throws(coin, 12, 2),
	}
	for face := 1; face <= 6; face++ {
		b = append(b, ends(game.Nobody, strconv.Itoa(face)))
	}
	return game.New[int](b)
}

func TestKnuthYaoDie(t *testing.T) {
	s := solve(t, knuthYao())
	faces := odds.Table(s, func(r game.Result) string { return r.Ending })
	for face := 1; face <= 6; face++ {
		want(t, "a face", faces[strconv.Itoa(face)], "1/6")
	}
	want(t, "flips", s.Throws("flip"), "11/3")

	// Three flips settle it 3 times in 4; otherwise two more have the same chance.
	length, err := s.Length(t.Context(), "flip")
	if err != nil {
		t.Fatal(err)
	}
	for flips, chance := range []float64{0, 0, 0, 0.75, 0, 0.1875, 0, 0.046875} {
		if math.Abs(length[flips]-chance) > 1e-12 {
			t.Errorf("%d flips have a chance of %v, want %v", flips, length[flips], chance)
		}
	}
}

func TestCrapsPassLine(t *testing.T) {
	const won, lost = 1, 2 // squares 4 to 10 are the points
	dice, b := game.NewThrow(game.Roll, 2, 6), make(board, 11)
	b[won], b[lost] = ends(game.First, "pass"), ends(game.Second, "miss")
	b[0] = throws(dice, 0, lost, lost, 4, 5, 6, won, 8, 9, 10, won, lost)
	for point := 4; point <= 10; point++ {
		b[point] = throws(dice, point, point, point, point, point, point, point, point, point, point, point, point)
		b[point].next[point-1], b[point].next[7-1] = won, lost
	}
	want(t, "pass", solve(t, game.New[int](b)).Chance(func(r game.Result) bool { return r.Ending == "pass" }), "244/495")
}

// ruin is the gambler's ruin from 1 of n coins, winning a coin 2 times in 3: one large loop.
func ruin(n int) *game.Game {
	b := make(board, n+1)
	for coins := 1; coins < n; coins++ {
		b[coins-1] = throws(d3, (coins+n-1)%(n+1), coins, coins)
	}
	b[n-1], b[n] = ends(game.First, "rich"), ends(game.Second, "ruined")
	return game.New[int](b)
}

func TestGamblersRuin(t *testing.T) {
	g := ruin(60)
	s, exact := solve(t, g), big.NewRat(1<<59, 1<<60-1).RatString()
	want(t, "pushed", s.Chance(func(r game.Result) bool { return r.Winner == game.First }), exact)
	want(t, "pulled", s.Chances(g.Start())[game.First], exact)
}

func TestBestPlay(t *testing.T) {
	const first, second, draw, evens, twoToOne = 1, 2, 3, 4, 5
	rest := board{ends(game.First, "x"), ends(game.Second, "x"), ends(game.Nobody, "x"),
		throws(coin, first, second), throws(d3, first, first, second)}
	for name, c := range map[string]struct {
		choice square
		best   int
		first  string
	}{
		"first takes the better chance": {chooses(game.First, evens, twoToOne), 2, "2/3"},
		"second takes the other":        {chooses(game.Second, twoToOne, evens), 2, "1/2"},
		"a draw ties with evens":        {chooses(game.First, draw, evens), 1, "0"},
		"a tie goes to the default":     {chooses(game.Second, evens, draw), 1, "1/2"},
		"a draw is better than a loss":  {chooses(game.First, second, draw), 2, "0"},
	} {
		g := game.New[int](append(board{c.choice}, rest...))
		s := solve(t, g)
		if best := s.Best(g.Start()); best != game.Faces(c.best) {
			t.Errorf("%s: picked %s", name, best)
		}
		want(t, name, s.Chance(func(r game.Result) bool { return r.Winner == game.First }), c.first)
	}
}

func TestRefusals(t *testing.T) {
	end := ends(game.First, "x")
	for name, c := range map[string]struct {
		game   *game.Game
		solver odds.Solver
		want   error
	}{
		"a trap":           {game: game.New[int](board{throws(coin, 1, 2), end, throws(coin, 2, 2)}), want: odds.ErrEndless},
		"a trap of two":    {game: game.New[int](board{throws(coin, 1, 2), end, throws(coin, 3, 3), throws(coin, 2, 3)}), want: odds.ErrEndless},
		"a choice to stay": {game: game.New[int](board{chooses(game.First, 0, 1), end}), want: odds.ErrChoiceOnLoop},
		"too many states":  {knuthYao(), odds.Solver{States: 12}, odds.ErrTooLarge},
		"too many words":   {knuthYao(), odds.Solver{Words: 12}, odds.ErrTooLarge},
		"too large a loop": {game: ruin(50_000), want: odds.ErrTooLarge},
	} {
		if _, err := c.solver.Solve(t.Context(), c.game); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestSolveStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	solver := odds.Solver{Progress: func(int) { cancel() }}
	if _, err := solver.Solve(ctx, knuthYao()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
