package components

import (
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A Trend is one exact figure at several values of an option.
type Trend struct {
	Title, Option, Figure string
	// Points has at least one point, and their values rise.
	Points []TrendPoint
}

// A TrendPoint is the figure at one value. Current marks the value in force.
type TrendPoint struct {
	At      int
	Figure  style.Row
	Current bool
}

func (t Trend) layOut(p *lang.Printer) (axes, []spot) {
	const roomFor = 8
	y := scale{step: 0.25, steps: 4}
	a := axes{summary: p.Sprintf("A line chart. The table has the figures."), xTitle: t.Option, yTitle: p.Sprintf("Chance"), y: y.percentTicks(p)}
	if t.Points[0].Figure.Average {
		highest := 0.0
		for _, point := range t.Points {
			highest = max(highest, figure.Float(point.Figure.Value))
		}
		y = scaleTo(highest, 1)
		a.yTitle, a.y = t.Figure, y.numberTicks(p)
	}
	first, last := t.Points[0].At, t.Points[len(t.Points)-1].At
	// A margin keeps the end points clear of the axis.
	margin := max(float64(last-first)/20, 0.25)
	spots := make([]spot, len(t.Points))
	for i, point := range t.Points {
		spots[i] = spot{(float64(point.At-first) + margin) / (float64(last-first) + 2*margin), y.place(figure.Float(point.Figure.Value))}
		if crowded := i > 0 && spots[i].x-a.x[len(a.x)-1].at < 0.045; !crowded {
			a.x = append(a.x, tick{at: spots[i].x, label: p.Number(int64(point.At)), minor: len(spots) > roomFor && len(a.x)%2 == 1})
		}
	}
	return a, spots
}

// labelled reports whether a point has its figure written above it: the value in force does, and so do
// the ends unless they are next to it.
func (t Trend) labelled(i int) bool {
	last := len(t.Points) - 1
	return t.Points[i].Current || i == 0 && !t.Points[min(1, last)].Current || i == last && !t.Points[max(last-1, 0)].Current
}
