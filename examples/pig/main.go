// Pig shows a game with a choice. Roll a die as often as you dare, then hold to bank the points;
// a 1 loses them. The die here has three faces, and the first to 12 wins.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
)

const goal = 12

var (
	die        = game.NewThrow(game.Roll, 1, 3)
	roll, hold = game.Word("roll"), game.Word("hold")
)

type pig struct{}

type state struct {
	banked   [2]int
	atRisk   int
	player   game.Side
	choosing bool
}

func (pig) Start() state { return state{} }

func (pig) Turn(s state) game.Turn {
	switch {
	case s.banked[s.player]+s.atRisk >= goal:
		return game.Turn{Result: game.Result{Winner: s.player, Ending: "goal"}}
	case s.choosing:
		return game.Turn{Side: s.player, Choice: []game.Move{roll, hold}}
	}
	return game.Turn{Side: s.player, Throw: die}
}

func (pig) Step(s state, m game.Move, ref *game.Referee) state {
	switch {
	case m == roll:
		s.choosing = false
		return s
	case m == hold:
		ref.Call("hold", s.player)
		s.banked[s.player] += s.atRisk
	case m.Total() == 1:
		ref.Call("bust", s.player)
	default:
		s.atRisk, s.choosing = s.atRisk+m.Total(), true
		return s
	}
	return state{banked: s.banked, player: s.player.Other()}
}

func main() {
	g := game.New[state](pig{})
	solution, err := odds.Solve(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(solution.Summary())

	for _, moves := range []string{"3", "3 roll 3"} {
		match, err := game.Replay(g, moves)
		if err != nil {
			log.Fatal(err)
		}
		best, err := solution.BestAt(match.Position())
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("After %q it is best to %s.\n", moves, best)
	}
}
