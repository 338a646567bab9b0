package boxing_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
)

// Score a round in which blue is knocked down and beats the count.
func Example() {
	g, err := boxing.Standard().Game()
	if err != nil {
		log.Fatal(err)
	}
	m, err := game.Replay(g, "6-6 4 3-4 3-4 3-4 3-4 3-4")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("punch points", m.Sheet().Row(0, boxing.PunchPoints), "card", m.Score())
	// Output: punch points [4 3] card [10 8]
}

// Ask the corner whether to roll a blocked punch again.
func ExampleOptions() {
	options := boxing.Standard()
	options.Rounds, options.CornerAdvice = 1, true
	g, err := options.Game()
	if err != nil {
		log.Fatal(err)
	}
	solution, err := odds.Solve(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	m, err := game.Replay(g, "1-1")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.BestAt(m.Position()))
	// Output: reroll <nil>
}

func ExampleOptions_PunchGame() {
	g, err := boxing.Standard().PunchGame()
	if err != nil {
		log.Fatal(err)
	}
	solution, err := odds.Solve(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Chance(func(r game.Result) bool { return r.Ending == boxing.Knockout }))
	// Output: 1/216
}
