package sport

import (
	"cmp"
	"context"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A lessonMaker makes a sport's worksheets for its options.
type lessonMaker[Options any] func(Options, style.Plain, lesson.Materials) lesson.Lesson

// Lesson makes one version of the worksheets, from the seed's matches and the exact odds. In a
// team match it is about one bout.
func (w *Words) Lesson(ctx context.Context, seed game.Seed) (lesson.Lesson, error) {
	w = w.Bout(0)
	r := w.r
	chances, err := w.CategoryOdds(ctx)
	if err != nil {
		return lesson.Lesson{}, err
	}
	pace, err := r.Odds().LessonPace(ctx)
	if err != nil {
		return lesson.Lesson{}, err
	}
	winners, err := w.WinnerOdds(ctx)
	if err != nil {
		return lesson.Lesson{}, err
	}
	dealer := dealer{seed: seed}
	m := lesson.Materials{
		P: w.p, About: w.About(), Chart: w.Chart(), CallLabel: w.CallLabel, Roll: r.Roll(), Pace: pace, Seed: seed,
		ChartOverlaps: r.Sport.File() != nil && w.About().Reads == "",
		Odds:          chances, Winners: winners, Category: r.Competition().Category, ByScore: r.Competition().ByScore(),
		Match: dealer.matches(ctx, r), Simulate: dealer.simulator(ctx, r),
	}
	m.Decider = m.Match
	if knockout, err := r.Competition().ForKnockout(); err == nil {
		if _, err := knockout.Odds().Solve(ctx); err == nil {
			m.Decider = dealer.matches(ctx, knockout)
		}
	}
	made := r.Sport.lesson(r.options, w.plain(), m)
	return made, dealer.err
}

// LessonPace is how many matches a class plays in one lesson, and for how long. It also has an answer
// for rules that are too large to solve.
func (o Odds) LessonPace(ctx context.Context) (lesson.Pace, error) {
	// Teams play their bouts side by side, so a class has as many tables as it would in pairs.
	bout := o.r.Bout(0)
	tables := max(1, lesson.Pupils/2/bout.TeamSize())
	minutes, err := bout.Odds().RoundMinutes(ctx, tables)
	return lesson.NewPace(tables, minutes), err
}

// A dealer plays a lesson's matches and keeps the first error, so that worksheets need not.
type dealer struct {
	seed game.Seed
	err  error
}

func (d *dealer) matches(ctx context.Context, r *Rules) func(int) game.Match {
	return func(n int) game.Match {
		m, err := r.Odds().Autoplay(ctx, game.NewMatch(r.Game), game.Seed(d.seed.Rand(-1-n).Uint64()))
		d.err = cmp.Or(d.err, err)
		return m
	}
}

func (d *dealer) simulator(ctx context.Context, r *Rules) func(int) map[game.Result]int64 {
	return func(matches int) map[game.Result]int64 {
		tally, err := r.Odds().Simulate(ctx, d.seed, int64(matches))
		d.err = cmp.Or(d.err, err)
		return tally.Results
	}
}
