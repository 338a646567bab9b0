package sport

import (
	"cmp"
	"context"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/sim"
)

// Lesson makes one version of the worksheets, from the seed's matches and the exact odds. In a
// team match it is about one bout.
func (r *Rules) Lesson(ctx context.Context, seed game.Seed) (style.Lesson, error) {
	r = r.Bout(0)
	s, err := r.Solve(ctx)
	if err != nil {
		return style.Lesson{}, err
	}
	chances, err := r.CategoryOdds(ctx)
	if err != nil {
		return style.Lesson{}, err
	}
	dealer := dealer{seed: seed}
	m := style.Materials{
		About: r.About(), Chart: r.Chart(), Roll: r.Roll(), Solution: s, Seed: seed,
		Odds: chances, Category: r.categoriser(), ByScore: r.Style.Events().ByScore,
		Match: dealer.matches(ctx, r), Simulate: dealer.simulator(ctx, r, s.Best),
	}
	m.Decider = m.Match
	if knockout, err := r.ForKnockout(); err == nil {
		if _, err := knockout.Solve(ctx); err == nil {
			m.Decider = dealer.matches(ctx, knockout)
		}
	}
	lesson := r.Style.Lesson(m)
	return lesson, dealer.err
}

// A dealer plays a lesson's matches and keeps the first error, so that worksheets need not.
type dealer struct {
	seed game.Seed
	err  error
}

func (d *dealer) matches(ctx context.Context, r *Rules) func(int) game.Match {
	return func(n int) game.Match {
		m, err := r.Autoplay(ctx, game.NewMatch(r.Game), game.Seed(d.seed.Rand(-1-n).Uint64()))
		d.err = cmp.Or(d.err, err)
		return m
	}
}

func (d *dealer) simulator(ctx context.Context, r *Rules, best func(game.Position) game.Move) func(int) map[string]int64 {
	return func(matches int) map[string]int64 {
		tally, err := sim.Run(ctx, sim.Plan{Game: r.Game, Matches: int64(matches), Seed: d.seed, Choose: best})
		d.err = cmp.Or(d.err, err)
		return r.CountCategories(tally.Results)
	}
}

// Caption names the rules at the foot of a printed page: "Dice judo, 8 rolls".
func (r *Rules) Caption() string { return r.About().Title + ", " + r.Summary() }
