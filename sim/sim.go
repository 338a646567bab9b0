// Package sim plays many matches of any game, throw by throw, with seeded random dice.
package sim

import (
	"context"
	"errors"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/dicebout/dicebout/game"
)

// batch is how many matches share a stream of dice. Streams belong to batches and not to cores,
// which is why the number of cores does not change the counts.
const batch = 1024

// ErrNoPlayer means that the game came to a choice and [Plan.Choose] was nil.
var ErrNoPlayer = errors.New("sim: the game has a choice, and nobody to make it")

// A Plan says what to simulate.
type Plan struct {
	Game    *game.Game
	Matches int64
	// Seed fixes the counts, on every platform and number of cores. The matches of a short run are
	// the first ones of a longer run with the same seed.
	Seed game.Seed
	// Choose makes the choices, if the game has any: for best play, pass an odds.Solution's Best.
	// It is called concurrently, and must always give the same move for the same position.
	Choose func(game.Position) game.Move
	// Cores is how many to use. Zero is all.
	Cores int
	// Progress, if set, is told the number of matches played after each batch, concurrently.
	Progress func(played int64)
	// MaxThrows gives up on a match that is not over after so many throws of any kind. Zero is no limit.
	MaxThrows int
}

func (p Plan) hasGame() bool { return p.Game != nil && p.Game.Start() != game.Position{} }

// A Tally is what happened.
type Tally struct {
	// Matches counts all that were played, finished or not.
	Matches int64
	// Rolls counts the throws named [game.Roll].
	Rolls   int64
	Results map[game.Result]int64
	// Unfinished counts the matches that were given up at [Plan.MaxThrows]. They are not in Results.
	Unfinished int64
}

// Run plays the matches, in memory that does not grow with their number. When the context ends it
// returns what was played so far, and the context's error. Unless the plan has MaxThrows, the game
// must be one that ends.
func Run(ctx context.Context, p Plan) (Tally, error) {
	if p.Matches > 0 && !p.hasGame() {
		return Tally{}, game.ErrNoGame
	}
	cores := p.Cores
	if cores <= 0 {
		cores = runtime.GOMAXPROCS(0)
	}
	batches := (p.Matches + batch - 1) / batch
	var (
		total        = Tally{Results: map[game.Result]int64{}}
		failure      error
		mu           sync.Mutex
		wg           sync.WaitGroup
		next, played atomic.Int64
	)
	for range min(int64(cores), batches) {
		wg.Go(func() {
			t := newTransitions(p)
			var err error
			for b := next.Add(1) - 1; b < batches && err == nil; b = next.Add(1) - 1 {
				n := min(batch, p.Matches-b*batch)
				if err = t.play(ctx, stream(p.Seed, b), n); err == nil && p.Progress != nil {
					p.Progress(played.Add(n))
				}
			}
			mu.Lock()
			defer mu.Unlock()
			t.addTo(&total)
			if err != nil {
				failure = err
			}
		})
	}
	wg.Wait()
	return total, failure
}

// stream is a batch's dice. PCG streams with like seeds are alike, so the seed is scrambled first.
func stream(seed game.Seed, batch int64) *rand.PCG {
	return rand.NewPCG(scramble(uint64(seed)), scramble(scramble(uint64(seed))+uint64(batch)))
}

// scramble is the SplitMix64 mix.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
