package casual

import (
	"context"
	"fmt"

	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// lengthChart shows how long a match runs, beside the standard if that differs.
func lengthChart(ctx context.Context, r *sport.Rules) (components.Bars, error) {
	const bars = 10
	chart := components.Bars{ID: "odds-length", Title: "How many rolls it takes"}
	these, err := r.Length(ctx)
	if err != nil {
		return chart, err
	}
	standard := these
	base, err := standardFor(r)
	if base != nil {
		chart.Against = "Standard"
		standard, err = base.Length(ctx)
	}
	if err != nil {
		return chart, err
	}
	for _, span := range blend(these, standard).Spans(bars) {
		own, other := chanceOf(these, span), chanceOf(standard, span)
		chart.Rows = append(chart.Rows, components.Bar{
			Label: span.Label(), Size: own, OtherSize: other,
			Text: fmt.Sprintf("%.1f%%", 100*own), OtherText: fmt.Sprintf("%.1f%%", 100*other),
		})
	}
	return chart.Scaled(), nil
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
