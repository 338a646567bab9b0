package casual

import (
	"context"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sample"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A reveal is the class's counts and predictions against the odds, and a run that carries on from them.
type reveal struct {
	sample.Class
	// likeliest and favourite answer the two predictions. They are empty if there is nothing to add.
	likeliest, favourite string

	running *components.RunningShare
	seed    game.Seed
	// justRun is set after "Run it again", so that a page that loads afresh opens at the chart.
	justRun bool
}

func newReveal(ctx context.Context, p *lang.Printer, r *sport.Rules, form lessonForm, follow string, seed game.Seed) (*reveal, error) {
	class, err := sample.Compare(ctx, p, r, form.counts())
	if err != nil {
		return nil, err
	}
	outcomes, err := sample.ExactOutcomes(ctx, p, class.Rules)
	if err != nil {
		return nil, err
	}
	running, err := components.NewRunningShare(ctx, p, class, follow, seed)
	if err != nil {
		return nil, err
	}
	return &reveal{
		Class: class, running: running, seed: seed,
		likeliest: likeliestNote(p, outcomes, form.guesses), favourite: favouriteNote(p, outcomes, form.favourites),
	}, nil
}

func likeliestNote(p *lang.Printer, outcomes sample.Outcomes, guesses counters) string {
	hands, byKey := guesses.total(), guesses.byKey()
	if hands == 0 {
		return ""
	}
	var labels []string
	var right int64
	best := slices.MaxFunc(outcomes.Endings, func(a, b sample.Outcome) int { return a.Chance.Cmp(b.Chance) }).Chance
	for _, o := range outcomes.Endings {
		if label := o.Label; o.Chance.Cmp(best) == 0 {
			labels, right = append(labels, p.Sprintf("“%s”", label)), right+byKey[o.Key]
		}
	}
	likeliest := p.Or(labels)
	return p.Sprintf("The most likely is %s: %d of %d predicted it.", likeliest, right, hands)
}

func favouriteNote(p *lang.Printer, outcomes sample.Outcomes, favourites counters) string {
	hands := favourites.total()
	if hands == 0 {
		return ""
	}
	sides := outcomes.Winners[:game.Nobody]
	if sides[game.First].Chance.Cmp(sides[game.Second].Chance) == 0 {
		right := favourites[game.Nobody].value
		return p.Sprintf("It is exactly even: %d of %d predicted it.", right, hands)
	}
	best := slices.MaxFunc([]game.Side{game.First, game.Second}, func(a, b game.Side) int { return sides[a].Chance.Cmp(sides[b].Chance) })
	favourite, right := sides[best].Label, favourites[best].value
	return p.Sprintf("“%s” wins more often: %d of %d predicted it.", lang.Capital(favourite), right, hands)
}
