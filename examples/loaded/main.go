// Loaded shows dice of your own. The first side has a die with a second 6 in place of its 5, the
// second side has an eight-sided die, and the higher one wins. It solves the game, then simulates it.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
	"github.com/dicebout/dicebout/sim"
)

// The state of duel is the throw, or the zero Move before it.
type duel struct{ dice *game.Throw }

func (duel) Start() game.Move { return game.Move{} }

func (d duel) Turn(thrown game.Move) game.Turn {
	switch {
	case thrown == game.Move{}:
		return game.Turn{Side: game.Nobody, Throw: d.dice}
	case thrown.Die(0) == thrown.Die(1):
		return game.Turn{Result: game.Result{Winner: game.Nobody, Ending: game.Draw}}
	}
	return game.Turn{Result: game.Result{Winner: game.Ahead(thrown.Die(0), thrown.Die(1)), Ending: "higher"}}
}

func (duel) Step(_, m game.Move, _ *game.Referee) game.Move { return m }

func main() {
	dice, err := game.NewDice(game.Roll, []int{1, 2, 3, 4, 6, 6}, []int{1, 2, 3, 4, 5, 6, 7, 8})
	if err != nil {
		log.Fatal(err)
	}
	g := game.New[game.Move](duel{dice})
	solution, err := odds.Solve(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(solution.Summary())

	tally, err := sim.Run(context.Background(), sim.Plan{Game: g, Matches: 60_000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	wins := tally.Results[game.Result{Winner: game.First, Ending: "higher"}]
	fmt.Println("The first side won", wins, "of", tally.Matches, "simulated matches.")
}
