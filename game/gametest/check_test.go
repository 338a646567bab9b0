package gametest_test

import (
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/game/gametest"
)

// oneThrow is a game of one die, with a hook for each way to get it wrong.
type oneThrow struct {
	die    *game.Throw
	step   func(game.Move, *game.Referee) int
	ending string
}

func (oneThrow) Start() int { return 0 }

func (o oneThrow) Turn(s int) game.Turn {
	if s == 0 {
		return game.Turn{Throw: o.die}
	}
	return game.Turn{Result: game.Result{Winner: game.Side(s % 2), Ending: o.ending}}
}

func (o oneThrow) Step(_ int, m game.Move, ref *game.Referee) int { return o.step(m, ref) }

func TestCheckFindsEachFault(t *testing.T) {
	die := game.NewThrow(game.Roll, 1, 6)
	oneRow := die.Chart(func(game.Move) game.Call { return game.Call{Name: "any"} })
	honest := func(m game.Move, ref *game.Referee) int {
		ref.Mark(game.Side(m.Total()%2), game.Score, 1)
		return m.Total()
	}
	for want, rules := range map[string]oneThrow{
		"":                {die, honest, "points"},
		"act differently": {oneRow, honest, "points"},
		"no ending":       {die, honest, ""},
		"never end":       {die, func(game.Move, *game.Referee) int { return 0 }, "points"},
		"the sheet says":  {die, func(m game.Move, _ *game.Referee) int { return m.Total() }, "points"},
		"the rules panic": {die, func(m game.Move, _ *game.Referee) int { return []int{1, 2}[m.Total()] }, "points"},
	} {
		err := gametest.Check(t.Context(), game.New[int](rules), "points")
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a fault with %q", err, want)
		}
	}
}

func TestADrawHasNoWinner(t *testing.T) {
	rules := oneThrow{game.NewThrow(game.Roll, 1, 1), func(game.Move, *game.Referee) int { return 2 }, game.Draw}
	if err := gametest.Check(t.Context(), game.New[int](rules)); err == nil || !strings.Contains(err.Error(), "its winner is first") {
		t.Errorf("got %v", err)
	}
}
