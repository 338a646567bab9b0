package fencing_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
)

// Play a pool bout with a seed's dice, which are the same on every machine.
func Example() {
	options := fencing.Standard()
	options.Touches = 5
	g, err := options.Game()
	if err != nil {
		log.Fatal(err)
	}
	m := game.NewMatch(g)
	for !m.Over() {
		m = m.Throw(7)
	}
	fmt.Println(m)
	fmt.Println(m.Score())
	// Output:
	// 1-2 6-4 4-1 2-4 3-1 1-3 1-1 1-4 5-1
	// [5 4]
}

// Follow the chances in a bout to 2 touches, after the first fencer has scored.
func ExampleOptions() {
	options := fencing.Standard()
	options.Touches = 2
	g, err := options.Game()
	if err != nil {
		log.Fatal(err)
	}
	solution, err := odds.Solve(context.Background(), g)
	if err != nil {
		log.Fatal(err)
	}
	m, err := game.Replay(g, "6-1")
	if err != nil {
		log.Fatal(err)
	}
	chances, err := solution.ChancesAt(m.Position())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(chances[game.First], chances[game.Second])
	// Output: 3/4 1/4
}
