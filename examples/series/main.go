// Series shows a game that is made of another. In a leg the sides take turns to throw a die, and the
// first 6 wins. The match goes to the first side to win two legs, and they take turns to open.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
)

var die = game.NewThrow(game.Roll, 1, 6)

type leg struct{}

type legState struct {
	player game.Side
	won    bool
}

func (leg) Start() legState { return legState{} }

func (leg) Turn(s legState) game.Turn {
	if s.won {
		return game.Turn{Result: game.Result{Winner: s.player, Ending: "six"}}
	}
	return game.Turn{Side: s.player, Throw: die}
}

func (leg) Step(s legState, m game.Move, _ *game.Referee) legState {
	if m.Total() == 6 {
		return legState{player: s.player, won: true}
	}
	return legState{player: s.player.Other()}
}

// The state of bestOfThree is the legs that each side has won.
type bestOfThree struct{ leg *game.Game }

func (bestOfThree) Start() [2]int { return [2]int{} }

func (b bestOfThree) Turn(legs [2]int) game.Turn {
	played := legs[0] + legs[1]
	if max(legs[0], legs[1]) == 2 {
		ending := fmt.Sprintf("%d legs", played)
		return game.Turn{Result: game.Result{Winner: game.Ahead(legs[0], legs[1]), Ending: ending}}
	}
	return game.Turn{Side: game.Side(played % 2), Part: b.leg}
}

// Step is never called, because every move belongs to a leg.
func (bestOfThree) Step(legs [2]int, _ game.Move, _ *game.Referee) [2]int { return legs }

func (bestOfThree) After(legs [2]int, r game.Result, _ *game.Referee) [2]int {
	legs[r.Winner]++
	return legs
}

func main() {
	g := game.New[[2]int](bestOfThree{game.New[legState](leg{})})
	solution, err := odds.Solve(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(solution.Summary())
}
