package sim

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
)

func bout(t testing.TB) *game.Game {
	t.Helper()
	g, err := fencing.Standard().Game()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestCoresDoNotChangeTheCounts(t *testing.T) {
	plan := Plan{Game: bout(t), Matches: 10*batch + 7, Seed: 7, Cores: 1}
	one, _ := Run(t.Context(), plan)
	// The rolls are pinned, because a seed must give the same matches on every platform.
	if one.Matches != plan.Matches || one.Rolls != 317524 {
		t.Errorf("got %d matches and %d rolls", one.Matches, one.Rolls)
	}
	for plan.Cores = 2; plan.Cores < 16; plan.Cores *= 2 {
		if many, err := Run(t.Context(), plan); err != nil || many.Rolls != one.Rolls || !maps.Equal(many.Results, one.Results) {
			t.Errorf("%d cores differ from one: %v", plan.Cores, err)
		}
	}
}

func TestEmptyingTheTableChangesNothing(t *testing.T) {
	kept, emptied := newTransitions(Plan{Game: bout(t)}), newTransitions(Plan{Game: bout(t)})
	for b := range int64(3) {
		emptied.known = nil
		if err := errors.Join(kept.play(t.Context(), stream(1, b), 50), emptied.play(t.Context(), stream(1, b), 50)); err != nil {
			t.Fatal(err)
		}
	}
	if kept.rolls != emptied.rolls || fmt.Sprint(kept.counts) != fmt.Sprint(emptied.counts) {
		t.Errorf("got %v and %v", kept.counts, emptied.counts)
	}
}

func TestStoppingKeepsWhatWasPlayed(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	tally, err := Run(ctx, Plan{Game: bout(t), Matches: 1e12, Progress: func(int64) { cancel() }})
	if !errors.Is(err, context.Canceled) || tally.Matches < batch || tally.Rolls < 15*tally.Matches {
		t.Errorf("got %d matches, %d rolls, %v", tally.Matches, tally.Rolls, err)
	}
}

func TestAChoiceNeedsAPlayer(t *testing.T) {
	o := boxing.Standard()
	o.CornerAdvice = true
	g, _ := o.Game()
	if _, err := Run(t.Context(), Plan{Game: g, Matches: 1}); !errors.Is(err, ErrNoPlayer) {
		t.Errorf("got %v", err)
	}
}

// drawOnly is the simulator's loop without a game. Like that, it is not inlined into its caller.
//
//go:noinline
func drawOnly(dice *rand.PCG, ways uint64, rolls int) (sum uint32) {
	for rolls > 0 {
		if way, fair := pickWay(dice.Uint64(), ways); fair {
			sum += way
			rolls--
		}
	}
	return sum
}

// BenchmarkFencing gives the time of a roll, beside that of only drawing its dice.
func BenchmarkFencing(b *testing.B) {
	b.Run("dice only", func(b *testing.B) {
		const rolls = 1 << 20
		dice, sum := stream(1, 0), uint32(0)
		for b.Loop() {
			sum += drawOnly(dice, 36, rolls)
		}
		b.ReportMetric(float64(b.Elapsed())/float64(b.N*rolls), "ns/roll")
		runtime.KeepAlive(sum)
	})
	for cores := 1; cores <= 2; cores++ {
		b.Run(fmt.Sprint(cores, " cores"), func(b *testing.B) {
			rolls := int64(0)
			for b.Loop() {
				tally, _ := Run(b.Context(), Plan{Game: bout(b), Matches: 1_000_000, Cores: cores})
				rolls += tally.Rolls
			}
			b.ReportMetric(float64(b.Elapsed())/float64(rolls), "ns/roll")
		})
	}
}
