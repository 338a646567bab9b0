package game_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
)

var (
	loaded = []int{1, 2, 3, 4, 6, 6}
	d8     = []int{1, 2, 3, 4, 5, 6, 7, 8}
)

func dice(t *testing.T, faces ...[]int) *game.Throw {
	t.Helper()
	throw, err := game.NewDice(game.Roll, faces...)
	if err != nil {
		t.Fatal(err)
	}
	return throw
}

// forever throws the same dice without end.
type forever struct{ dice *game.Throw }

func (forever) Start() int                             { return 0 }
func (f forever) Turn(int) game.Turn                   { return game.Turn{Throw: f.dice} }
func (forever) Step(int, game.Move, *game.Referee) int { return 0 }

func ExampleNewDice() {
	throw, _ := game.NewDice(game.Roll, []int{1, 6, 6}, []int{2, 4})
	fmt.Println(throw.Moves())
	for _, row := range throw.Rows() {
		fmt.Println(row.Moves[0], len(row.Moves), "in", len(throw.Moves()))
	}
	// Output:
	// [1-2 1-4 6-2 6-4 6-2 6-4]
	// 1-2 1 in 6
	// 1-4 1 in 6
	// 6-2 2 in 6
	// 6-4 2 in 6
}

func TestThrowsDescribeTheirDice(t *testing.T) {
	for want, throw := range map[string]*game.Throw{
		"2 dice to 6, regular true, 36 ways in 36 rows, first [1 2 3 4 5 6]":  game.NewThrow(game.Roll, 2, 6),
		"2 dice to 8, regular false, 48 ways in 40 rows, first [1 2 3 4 6 6]": dice(t, loaded, d8),
		"2 dice to 8, regular false, 16 ways in 16 rows, first [1 2]":         dice(t, d8[:2], d8),
		"1 dice to 2, regular false, 2 ways in 2 rows, first [2 1]":           dice(t, []int{2, 1}),
		"1 dice to 2, regular false, 2 ways in 2 rows, first []":              game.NewCoin("toss", "heads", "tails"),
	} {
		got := fmt.Sprintf("%d dice to %d, regular %t, %d ways in %d rows, first %v",
			throw.Dice(), throw.Faces(), throw.Regular(), len(throw.Moves()), len(throw.Rows()), throw.Die(0))
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		charted := throw.Chart(func(m game.Move) game.Call { return game.Call{Name: m.String()} })
		for way, m := range throw.Moves() {
			if throw.Rows()[throw.RowOf(way)].Moves[0] != m || charted.Call(m).Name != m.String() {
				t.Errorf("%s: %s is on the wrong row", want, m)
			}
		}
	}
}

func TestDiceKeepTheirOwnFaces(t *testing.T) {
	faces := slices.Clone(loaded)
	throw := dice(t, faces)
	if faces[0] = 9; throw.Die(0)[0] != 1 {
		t.Error("changing the list changed the die")
	}
}

func TestImpossibleDiceAreRefused(t *testing.T) {
	refusal := func(_ *game.Throw, err error) string { return fmt.Sprint(err) }
	for want, got := range map[string]string{
		"cannot have 0 dice":       refusal(game.NewDice("x")),
		"cannot have 9 dice":       refusal(game.NewDice("x", slices.Repeat([][]int{{1}}, 9)...)),
		"cannot have 0 faces":      refusal(game.NewDice("x", d8, nil)),
		"die 2 cannot show 0":      refusal(game.NewDice("x", d8, []int{0})),
		"die 1 cannot show 256":    refusal(game.NewDice("x", []int{256})),
		"cannot have -1 dice":      refusal(game.NewFairDice("x", -1, 6)),
		"cannot have 999999 faces": refusal(game.NewFairDice("x", 1, 999999)),
		"too many ways":            refusal(game.NewFairDice("x", 4, 17)),
		"<nil>":                    refusal(game.NewFairDice("x", 4, 16)),
	} {
		if !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOnlyFacesThatTheDiceHaveAreMoves(t *testing.T) {
	mixed := game.New[int](forever{dice(t, loaded, d8)})
	if _, err := game.Replay(mixed, "6-8 1-1 4-5"); err != nil {
		t.Error(err)
	}
	for _, move := range []string{"5-1", "8-1", "1-9", "1", "1-1-1", "keep"} {
		var refused *game.MoveError
		_, err := game.Replay(mixed, move)
		if want := "a roll comes next: 2 dice, written like 3-6, showing 1, 2, 3, 4 or 6; then 1 to 8"; !errors.As(err, &refused) || refused.Error() != want {
			t.Errorf("%s: got %v", move, err)
		}
	}
}

func ExampleThrow_ChartBy() {
	throw := game.NewThrow(game.Roll, 1, 4).ChartBy(func(m game.Move) (game.Call, int) {
		if m.Total() <= 2 {
			return game.Call{Name: "miss"}, 0
		}
		return game.Call{Name: "hit"}, m.Total()
	})
	for _, row := range throw.Rows() {
		fmt.Println(row.Call.Name, row.Moves)
	}
	// Output:
	// miss [1 2]
	// hit [3]
	// hit [4]
}

func TestWayFindsOnlyWhatTheDiceCanShow(t *testing.T) {
	loaded, err := game.NewDice(game.Roll, []int{2, 5, 5}, []int{1, 2})
	if err != nil {
		t.Fatal(err)
	}
	throws := []*game.Throw{game.NewThrow(game.Roll, 1, 6), game.NewThrow(game.Roll, 2, 6), game.NewThrow(game.Roll, 3, 4), loaded, game.NewCoin("toss", "heads", "tails")}
	moves := []game.Move{{}, game.Word("edge"), game.Faces(7, 1), game.Faces(1, 7), game.Faces(255, 255)}
	for _, throw := range throws {
		moves = append(moves, throw.Moves()...)
	}
	for i, throw := range throws {
		for _, m := range moves {
			if got, want := throw.Way(m), slices.Index(throw.Moves(), m); got != want {
				t.Errorf("throw %d, move %s: got %d, want %d", i, m, got, want)
			}
		}
	}
}
