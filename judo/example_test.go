package judo_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/judo"
	"github.com/dicebout/dicebout/odds"
)

// Referee a match from the dice that were thrown.
func Example() {
	g, err := judo.Standard().Game()
	if err != nil {
		log.Fatal(err)
	}
	m, err := game.Replay(g, "5-5 1-2 6-5")
	if err != nil {
		log.Fatal(err)
	}
	for _, play := range m.Log() {
		fmt.Println(play.Turn.Side, "throws", play.Move, "for", play.Calls[0].Name)
	}
	result, err := m.Result()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Winner, "wins by", result.Ending)
	// Output:
	// first throws 5-5 for waza-ari
	// second throws 1-2 for shido
	// first throws 6-5 for waza-ari
	// first wins by two-waza-ari
}

// Change a rule, and work out the odds.
func ExampleOptions() {
	options := judo.Standard()
	options.HoldDown = true
	g, err := options.Game()
	if err != nil {
		log.Fatal(err)
	}
	solution, err := odds.Solve(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Chance(func(r game.Result) bool { return r.Ending == judo.HoldDown }))
	// Output: 1607444058205/9521245937664
}
