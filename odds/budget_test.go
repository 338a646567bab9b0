package odds_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
)

// snakes is Snakes and Ladders for one player or two. A roll that would pass 100 is void.
type snakes struct{ players int }

type snakesState struct {
	squares [2]int
	player  int
}

var jumps = [101]int{
	1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100,
	16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78,
}

func (snakes) Start() snakesState { return snakesState{} }

func (snakes) Turn(s snakesState) game.Turn {
	if max(s.squares[0], s.squares[1]) == 100 {
		return game.Turn{Result: game.Result{Winner: game.Ahead(s.squares[0], s.squares[1]), Ending: "home"}}
	}
	return game.Turn{Side: game.Side(s.player), Throw: d6}
}

func (r snakes) Step(s snakesState, m game.Move, _ *game.Referee) snakesState {
	if to := s.squares[s.player] + m.Total(); to <= 100 {
		if s.squares[s.player] = to; jumps[to] != 0 {
			s.squares[s.player] = jumps[to]
		}
	}
	s.player = (s.player + 1) % r.players
	return s
}

func TestSnakesAndLadders(t *testing.T) {
	// The same rules solved as one dense system, by the reference solver.
	b := make(board, 101)
	for square := range 100 {
		b[square] = throws(d6)
		for _, m := range d6.Moves() {
			b[square].next = append(b[square].next, snakes{1}.Step(snakesState{squares: [2]int{square}}, m, nil).squares[0])
		}
	}
	b[100] = ends(game.First, "home")
	rolls := b.expect(nil, func(_ int, m game.Move) int64 { return int64(m.Dice()) })
	want(t, "rolls", solve(t, game.New[snakesState](snakes{1})).Throws(game.Roll), rolls[0].RatString())
}

func TestAHugeLoopIsRefusedBeforeTheBudgetIsSpent(t *testing.T) {
	if work, err := odds.Work(t.Context(), game.New[snakesState](snakes{2})); !errors.Is(err, odds.ErrTooLarge) || work > odds.DefaultWords/10 {
		t.Errorf("got %v after %d units of work", err, work)
	}
}

// counting adds up its throws for ever.
type counting struct{ dice *game.Throw }

func (counting) Start() int                                     { return 0 }
func (c counting) Turn(int) game.Turn                           { return game.Turn{Throw: c.dice} }
func (counting) Step(sum int, m game.Move, _ *game.Referee) int { return sum + m.Die(0) }

func TestLargeThrowsAreRefusedByTheirMoves(t *testing.T) {
	_, err := odds.Solver{States: 1000}.Solve(t.Context(), game.New[raceState](race{dice: game.NewThrow(game.Roll, 4, 16), goal: 20}))
	if !errors.Is(err, odds.ErrTooLarge) || !strings.Contains(err.Error(), "too many moves") {
		t.Errorf("got %v", err)
	}
}

func TestBytesCountsLargeThrows(t *testing.T) {
	b := board{throws(game.NewThrow(game.Roll, 4, 16), slices.Repeat([]int{1}, 64)...), ends(game.First, "x")}
	if bytes, least := solve(t, game.New[int](b)).Bytes(), 16*16*16*16*24; bytes < least {
		t.Errorf("got %d, but the moves alone take %d", bytes, least)
	}
}

// walk flips a coin to go up or down a row of squares, from the first until it steps off either end.
func walk(squares int) *game.Game {
	b := board{throws(coin, squares, 1)}
	for i := 1; i < squares; i++ {
		b = append(b, throws(coin, i-1, i+1))
	}
	return game.New[int](append(b, ends(game.First, "edge")))
}

func TestALengthPastTheBudgetIsRefusedAndNotCutShort(t *testing.T) {
	s := solve(t, walk(30))
	for _, throw := range []string{coin.Name(), "a throw that is never made"} {
		if length, err := s.LengthWithin(t.Context(), throw, 1000); !errors.Is(err, odds.ErrTooLarge) {
			t.Errorf("%s: got %v and %v", throw, length, err)
		}
	}
}
