package analysis

import (
	"context"
	"errors"
	"strconv"
	"sync"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/judo"
	"github.com/dicebout/dicebout/odds"
)

// endless counts upward for ever, so only the budget or a cancel ends its solve. It stops to signal
// and wait once it is past the light budget.
type endless struct {
	die            *game.Throw
	heavy, release chan struct{}
}

func (endless) Start() int { return 0 }

func (e endless) Turn(n int) game.Turn {
	if n == lightStates+1 {
		close(e.heavy)
		<-e.release
	}
	return game.Turn{Throw: e.die}
}

func (endless) Step(n int, _ game.Move, _ *game.Referee) int { return n + 1 }

func TestHeavySolveHoldsNobodyUpAndEndsWithItsCaller(t *testing.T) {
	c, rules := New(), endless{game.NewThrow(game.Roll, 1, 1), make(chan struct{}), make(chan struct{})}
	ctx, cancel := context.WithCancel(t.Context())
	heavy := c.join(ctx, "heavy", game.New[int](rules))
	<-rules.heavy
	if _, err := c.Solve(ctx, "light", standardJudo()); err != nil {
		t.Fatal(err)
	}
	cancel()
	c.leave(heavy)
	close(rules.release)
	if <-heavy.done; !errors.Is(heavy.err, context.Canceled) || len(c.solves) != 1 {
		t.Errorf("the heavy solve ended with %v, and %d are cached", heavy.err, len(c.solves))
	}
}

func TestSolvesAreSharedAndBounded(t *testing.T) {
	c, g := New(), standardJudo()
	var solutions [8]*odds.Solution
	var wg sync.WaitGroup
	for i := range solutions {
		wg.Go(func() { solutions[i], _ = c.Solve(t.Context(), "same", g) })
	}
	wg.Wait()
	for _, s := range solutions {
		if s == nil || s != solutions[0] {
			t.Fatal("callers did not share one solution")
		}
	}
	for i := range cacheEntries {
		if _, err := c.Solve(t.Context(), strconv.Itoa(i), g); err != nil {
			t.Fatal(err)
		}
	}
	if len(c.solves) != cacheEntries || c.solves[0].key != "0" {
		t.Errorf("%d are cached, the oldest %q", len(c.solves), c.solves[0].key)
	}
}

func standardJudo() *game.Game {
	g, _ := judo.Standard().Game()
	return g
}
