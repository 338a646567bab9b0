package server

import (
	"context"
	"maps"
	"net/netip"
	"sync"
	"time"
)

const (
	// An address may get freeGuesses codes wrong, and one more is forgiven every forgiveEvery.
	freeGuesses  = 60
	forgiveEvery = 5 * time.Second
	// After that each code from it waits, and maxWaiting wait at once. Right ones wait too, or a
	// quick answer would tell a guesser all that they need.
	guessPause = 2 * time.Second
	maxWaiting = 64
	// maxGuessers bounds the memory. Addresses beyond it count as one.
	maxGuessers = 4096
)

// A guessLimiter slows an address that tries many codes, but does not shut it out: it may be a whole school.
type guessLimiter struct {
	pause time.Duration

	mu sync.Mutex
	by map[netip.Prefix]*guesser
}

type guesser struct {
	// forgiven is when the last of its wrong codes will have been forgiven.
	forgiven time.Time
	waiting  int
}

func newGuessLimiter() *guessLimiter {
	return &guessLimiter{pause: guessPause, by: map[netip.Prefix]*guesser{}}
}

func (g *guessLimiter) find(from netip.Prefix) *guesser {
	if g.by[from] == nil && len(g.by) >= maxGuessers {
		maps.DeleteFunc(g.by, func(_ netip.Prefix, one *guesser) bool { return one.waiting == 0 && time.Since(one.forgiven) > 0 })
		if len(g.by) >= maxGuessers {
			from = netip.Prefix{}
		}
	}
	if g.by[from] == nil {
		g.by[from] = &guesser{}
	}
	return g.by[from]
}

// wait holds up an address that has used its free guesses, and reports whether it may try a code.
func (g *guessLimiter) wait(ctx context.Context, from netip.Prefix) bool {
	g.mu.Lock()
	one := g.find(from)
	free, full := time.Until(one.forgiven) < freeGuesses*forgiveEvery, one.waiting >= maxWaiting
	if free || full {
		g.mu.Unlock()
		return free
	}
	one.waiting++
	g.mu.Unlock()

	select {
	case <-time.After(g.pause):
	case <-ctx.Done():
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	one.waiting--
	return ctx.Err() == nil
}

func (g *guessLimiter) wrong(from netip.Prefix) {
	g.mu.Lock()
	defer g.mu.Unlock()
	one := g.find(from)
	owed := min(max(time.Until(one.forgiven), 0)+forgiveEvery, 2*freeGuesses*forgiveEvery)
	one.forgiven = time.Now().Add(owed)
}
