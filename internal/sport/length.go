package sport

import (
	"context"
	"errors"
	"math"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/odds"
)

// A Length is the chance that a match takes exactly n rolls, at index n.
type Length []float64

// Within is the fewest rolls within which this share of matches end. The median is Within(0.5).
func (l Length) Within(share float64) int {
	const rounding = 1e-12
	sum := 0.0
	for rolls, chance := range l {
		if sum += chance; sum >= share-rounding {
			return rolls
		}
	}
	return len(l) - 1
}

// Slowest is the average length of the longest of so many matches.
func (l Length) Slowest(matches int) float64 {
	rolls, ended := 0.0, 0.0
	for _, chance := range l {
		ended += chance
		rolls += 1 - math.Pow(min(ended, 1), float64(matches))
	}
	return rolls
}

// A Span is the chance that a match takes From to To rolls. The last has no upper end: To is 0.
type Span struct {
	From, To int
	Chance   float64
}

// Say is "12", "12–15" or "12 or more".
func (s Span) Say(p *lang.Printer) string {
	switch s.To {
	case s.From:
		return p.Number(int64(s.From))
	case 0:
		return p.Sprintf("%d or more", s.From)
	}
	return p.Sprintf("%d–%d", s.From, s.To)
}

// Spans groups the lengths into about so many bars for a chart, with the rare ends folded in.
func (l Length) Spans(bars int) []Span {
	const rare = 0.001
	low, high := l.Within(rare), l.Within(1-rare)
	width := (high-low)/bars + 1
	var spans []Span
	for rolls, chance := range l {
		bar := (min(max(rolls, low), high) - low) / width
		if chance == 0 && spans == nil {
			continue
		}
		if bar == len(spans) {
			spans = append(spans, Span{From: rolls})
		}
		spans[bar].Chance += chance
		spans[bar].To = rolls
	}
	if last := &spans[len(spans)-1]; last.To >= last.From+width {
		last.To = 0
	}
	return spans
}

// Length works out how long a match runs.
func (o Odds) Length(ctx context.Context) (Length, error) {
	length, err := o.service().Length(ctx, o.r.String(), o.r.Game)
	return length, solverRefusal(err)
}

// RoundMinutes is how long the slowest of so many tables takes with real dice.
func (o Odds) RoundMinutes(ctx context.Context, tables int) (float64, error) {
	const usualTables = 15
	standard := o.r.Sport.Standard()
	minutes := o.r.competition.RoundMinutes
	usual, err := standard.Odds().Length(ctx)
	if errors.Is(err, odds.ErrTooLarge) {
		return minutes, nil
	} else if err != nil {
		return 0, err
	}
	length, err := o.Length(ctx)
	if errors.Is(err, odds.ErrTooLarge) {
		return minutes * float64(o.r.sizeValue()) / float64(standard.sizeValue()), nil
	}
	return minutes * length.Slowest(max(tables, 1)) / max(usual.Slowest(usualTables), 1), err
}
