package sport

import (
	"context"

	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/odds"
)

// A Variation is other rules of the same sport: further settings or, for a game file, an edited file.
type Variation struct {
	Settings []Setting
	File     *gamefile.File
}

// Varied is the rules that a variation describes.
func (r *Rules) Varied(v Variation) (*Rules, error) {
	if v.File == nil {
		return r.With(v.Settings...)
	}
	s, err := r.Sport.catalogue.FromFile(*v.File)
	if err != nil {
		return nil, err
	}
	return s.Rules()
}

// Trials solves variations of some rules for a search, and keeps them out of the shared caches.
type Trials struct {
	sport Sport
	given []Setting
}

// Search runs work as one job of the analysis service. See [analysis.Search].
func Search[T any](ctx context.Context, r *Rules, name string, work func(context.Context, *Trials) (T, error)) (T, error) {
	return analysis.Search(ctx, r.Odds().service(), r.String(), name, func(ctx context.Context) (T, error) {
		t := &Trials{*r.Sport, r.given}
		t.sport.catalogue = &Catalogue{analysis: analysis.New()}
		return work(ctx, t)
	})
}

// Report solves a variation within a budget. It also gives the size of the solution in bytes, which
// measures the work and is the same on every machine. Read only the report's keys and values.
func (t *Trials) Report(ctx context.Context, v Variation, budget odds.Solver) (_ Report, size int, err error) {
	r, err := t.rules(v)
	if err != nil {
		return nil, 0, err
	}
	solution, err := budget.Solve(ctx, r.Game)
	if err != nil {
		return nil, 0, err
	}
	report, err := r.Words(lang.English).report(ctx, solution)
	return report, solution.Bytes(), err
}

func (t *Trials) rules(v Variation) (*Rules, error) {
	if v.File == nil {
		return (&Rules{Sport: &t.sport, given: t.given}).with(v.Settings...)
	}
	read, err := gamefile.New(*v.File)
	if err != nil {
		return nil, err
	}
	return t.sport.catalogue.newFileSport(FileName, read).file.rules, nil
}
