// Craps defines a game of its own, the pass line bet, and prints its exact odds.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
)

// The state is the point: 0 before the first roll, then the total to roll again before a 7.
const won, lost = -1, -2

type passLine struct{ dice *game.Throw }

func (passLine) Start() int { return 0 }

func (p passLine) Turn(point int) game.Turn {
	switch point {
	case won:
		return game.Turn{Result: game.Result{Winner: game.First, Ending: "pass"}}
	case lost:
		return game.Turn{Result: game.Result{Winner: game.Second, Ending: "miss"}}
	}
	return game.Turn{Throw: p.dice}
}

func (passLine) Step(point int, m game.Move, _ *game.Referee) int {
	switch total := m.Total(); {
	case total == point, point == 0 && (total == 7 || total == 11):
		return won
	case total == 7, point == 0 && (total <= 3 || total == 12):
		return lost
	case point == 0:
		return total
	}
	return point
}

func main() {
	craps := game.New[int](passLine{game.NewThrow(game.Roll, 2, 6)})
	s, err := odds.Solve(context.Background(), craps)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("the shooter wins", s.Chances(craps.Start())[game.First], "in", s.Throws(game.Roll), "rolls on average")
}
