package components

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
)

// A chart is an SVG with no viewBox, whose positions are percentages. So it stretches to any box,
// while its text and the width of its lines stay the size that the styles give them.

// A spot is a place in a chart. Both run from 0 to 1, from the bottom left corner.
type spot struct{ x, y float64 }

// A tick is a label on an axis, at a place from 0 to 1.
type tick struct {
	at    float64
	label string
	// minor ticks are left out on a narrow screen.
	minor bool
}

// axes are what is drawn round a chart's data.
type axes struct {
	// summary is read out in place of the picture.
	summary        string
	xTitle, yTitle string
	x, y           []tick
}

// across is a length, or a place from the left, as an SVG attribute.
func across(share float64) string { return hundredths(share) + "%" }

// up is a place from the bottom as an SVG attribute, which measures from the top.
func up(share float64) string { return across(1 - share) }

func hundredths(share float64) string {
	return strconv.FormatFloat(math.Round(1000*share)/10, 'f', -1, 64)
}

// pathThrough joins spots with straight lines, on a square of 100.
func pathThrough(spots []spot) string {
	pairs := make([]string, len(spots))
	for i, s := range spots {
		pairs[i] = hundredths(s.x) + " " + hundredths(1-s.y)
	}
	return "M" + strings.Join(pairs, " ")
}

// A scale is an axis that starts at 0 and goes up in round steps.
type scale struct {
	step  float64
	steps int
}

// scaleTo is the scale of at most five steps, none smaller than leastStep, that reaches a value.
// LeastStep is a power of ten.
func scaleTo(highest, leastStep float64) scale {
	const mostSteps, rounding = 5, 1e-9
	for unit := leastStep; ; unit *= 10 {
		for _, step := range [...]float64{unit, 2 * unit, 5 * unit} {
			if steps := math.Ceil(highest/step - rounding); steps <= mostSteps {
				return scale{step, max(int(steps), 1)}
			}
		}
	}
}

func (s scale) place(value float64) float64 { return value / (s.step * float64(s.steps)) }

// percentTicks labels a scale of chances, whose steps are whole percentages.
func (s scale) percentTicks(p *lang.Printer) []tick {
	return s.ticks(func(value float64) string { return p.Percent(big.NewRat(int64(math.Round(100*value)), 100), 0) })
}

// numberTicks labels a scale whose steps are whole numbers.
func (s scale) numberTicks(p *lang.Printer) []tick {
	return s.ticks(func(value float64) string { return p.Number(int64(value)) })
}

func (s scale) ticks(label func(float64) string) []tick {
	ticks := make([]tick, s.steps+1)
	for i := range ticks {
		ticks[i] = tick{at: float64(i) / float64(s.steps), label: label(float64(i) * s.step)}
	}
	return ticks
}
