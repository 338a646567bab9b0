package casual

import (
	"context"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// lengthChart shows how long a match runs, beside a baseline if there is one.
func lengthChart(ctx context.Context, p *lang.Printer, r, base *sport.Rules, against string) (components.Bars, error) {
	const bars = 10
	chart := components.Bars{ID: "odds-length", Title: p.Sprintf("How many rolls it takes")}
	these, err := r.Odds().Length(ctx)
	others := these
	if err == nil && base != nil {
		chart.Against = against
		others, err = base.Odds().Length(ctx)
	}
	if err != nil {
		return chart, err
	}
	// Lengths are not exact, so nothing here is called impossible or certain.
	percent := func(chance float64) string { return p.Sprintf("%.1f%%", 100*chance) }
	for _, span := range blend(these, others).Spans(bars) {
		own, other := chanceOf(these, span), chanceOf(others, span)
		chart.Rows = append(chart.Rows, components.Bar{Label: span.Say(p), Chance: own, OtherChance: other, Text: percent(own), OtherText: percent(other)})
	}
	return chart, nil
}

// blend is half of each, so that its spans cover both.
func blend(a, b sport.Length) sport.Length {
	both := make(sport.Length, max(len(a), len(b)))
	for _, length := range []sport.Length{a, b} {
		for rolls, chance := range length {
			both[rolls] += chance / 2
		}
	}
	return both
}

func chanceOf(length sport.Length, span sport.Span) (sum float64) {
	for rolls, chance := range length {
		if rolls >= span.From && (rolls <= span.To || span.To == 0) {
			sum += chance
		}
	}
	return sum
}
