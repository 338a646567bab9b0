// Package analysis does all the heavy work on a set of rules: solving, match lengths and simulating.
package analysis

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
	"github.com/dicebout/dicebout/sim"
)

const (
	// A light solve takes a few tenths of a second at most. Light and heavy ones queue apart, so
	// that one person's experiment never holds up another's match.
	lightStates, lightWords = 200_000, 4_000_000
	lightSolves             = 3
	heavySolves             = 1

	cacheBytes   = 96 << 20
	cacheEntries = 256
)

// A Service shares solves between callers, and keeps the most recently used.
type Service struct {
	mu           sync.Mutex
	solves       []*solve // least recently used first
	light, heavy chan struct{}
}

// New is a service with nothing cached.
func New() *Service {
	return &Service{light: make(chan struct{}, lightSolves), heavy: make(chan struct{}, heavySolves)}
}

type solve struct {
	key      string
	waiters  int
	cancel   context.CancelFunc
	done     chan struct{}
	finished bool
	solution *odds.Solution
	err      error
}

type progressKey struct{}

// WithProgress makes solves that start under this context report the positions listed so far.
func WithProgress(ctx context.Context, report func(positions int)) context.Context {
	return context.WithValue(ctx, progressKey{}, report)
}

// Solve is the exact odds of the game that key names.
func (c *Service) Solve(ctx context.Context, key string, g *game.Game) (*odds.Solution, error) {
	s := c.join(ctx, key, g)
	defer c.leave(s)
	select {
	case <-s.done:
		return s.solution, s.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (c *Service) join(ctx context.Context, key string, g *game.Game) *solve {
	c.mu.Lock()
	defer c.mu.Unlock()
	var s *solve
	if i := slices.IndexFunc(c.solves, func(s *solve) bool { return s.key == key }); i >= 0 {
		s = c.solves[i]
		c.remove(s)
	} else {
		s = &solve{key: key, done: make(chan struct{})}
		ctx, s.cancel = context.WithCancel(context.WithoutCancel(ctx))
		go func() {
			solution, err := c.run(ctx, g)
			c.finish(s, solution, err)
		}()
	}
	s.waiters++
	c.solves = append(c.solves, s)
	return s
}

func (c *Service) leave(s *solve) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if s.waiters--; s.waiters == 0 && !s.finished {
		s.cancel()
		c.remove(s)
	}
}

func (c *Service) remove(s *solve) {
	c.solves = slices.DeleteFunc(c.solves, func(other *solve) bool { return other == s })
}

func (c *Service) run(ctx context.Context, g *game.Game) (*odds.Solution, error) {
	progress, _ := ctx.Value(progressKey{}).(func(int))
	queue := func(slots chan struct{}, solver odds.Solver) (*odds.Solution, error) {
		select {
		case slots <- struct{}{}:
			defer func() { <-slots }()
			return solver.Solve(ctx, g)
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	solution, err := queue(c.light, odds.Solver{States: lightStates, Words: lightWords})
	if errors.Is(err, odds.ErrTooLarge) {
		return queue(c.heavy, odds.Solver{Progress: progress})
	}
	return solution, err
}

func (c *Service) finish(s *solve, solution *odds.Solution, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	s.solution, s.err, s.finished = solution, err, true
	s.cancel()
	close(s.done)
	c.trim()
}

// trim keeps the most recently used solutions that fit, and one that is too large to.
func (c *Service) trim() {
	bytes, kept, oversized := 0, 0, false
	for _, s := range slices.Backward(slices.Clone(c.solves)) {
		size := 0
		if s.solution != nil {
			size = s.solution.Bytes()
		}
		switch {
		case !s.finished:
		case size > cacheBytes && !oversized:
			oversized = true
		case bytes+size > cacheBytes || kept == cacheEntries:
			c.remove(s)
		default:
			bytes, kept = bytes+size, kept+1
		}
	}
}

// Length is the chance that a match takes exactly n rolls, at index n.
func (c *Service) Length(ctx context.Context, key string, g *game.Game) ([]float64, error) {
	s, err := c.Solve(ctx, key, g)
	if err != nil {
		return nil, err
	}
	return s.Length(ctx, game.Roll)
}

// Simulate plays a plan's matches of the game that key names.
func (c *Service) Simulate(ctx context.Context, _ string, plan sim.Plan) (sim.Tally, error) {
	return sim.Run(ctx, plan)
}
