package components

import (
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sample"
)

// A histogram is the layout of [Histogram].
type histogram struct {
	axes
	title   string
	rolls   int64
	columns []histogramColumn
	// width is the room that each column has.
	width   float64
	outline string
}

type histogramColumn struct {
	left, seen, expected float64
	// label is written above the column, where there is room.
	label string
}

func newHistogram(p *lang.Printer, rows []sample.Row) histogram {
	const roomFor = 12
	h := histogram{width: 1 / float64(len(rows))}
	var highest, likeliest float64
	for _, row := range rows {
		h.rolls += row.Seen
		highest, likeliest = max(highest, float64(row.Seen), row.Expected), max(likeliest, figure.Float(row.Chance))
	}
	rolls, y := h.rolls, scaleTo(highest, 1)
	h.title = p.Plural(int(min(rolls, 1e9)), "The totals after %d roll", "The totals after %d rolls", rolls)
	h.xTitle, h.yTitle, h.y = p.Sprintf("Total"), p.Sprintf("Times rolled"), y.numberTicks(p)
	if rolls == 0 {
		y = scaleTo(likeliest, 0.01)
		h.title, h.yTitle, h.y = p.Sprintf("The chance of each total"), p.Sprintf("Chance"), y.percentTicks(p)
	}
	h.summary = p.Sprintf("A column for each total. The table has the figures.")
	outline, labelEvery := []spot{{0, 0}}, (len(rows)-1)/roomFor+1
	for i, row := range rows {
		c := histogramColumn{left: float64(i) * h.width, seen: y.place(float64(row.Seen)), expected: y.place(row.Expected)}
		if rolls == 0 {
			c.expected = y.place(figure.Float(row.Chance))
		} else if labelEvery == 1 && row.Seen > 0 && highest < 10_000 {
			c.label = p.Number(row.Seen)
		}
		if i%labelEvery == 0 {
			h.x = append(h.x, tick{at: c.left + h.width/2, label: row.Key})
		}
		h.columns, outline = append(h.columns, c), append(outline, spot{c.left, c.expected}, spot{c.left + h.width, c.expected})
	}
	h.outline = pathThrough(append(outline, spot{1, 0}))
	return h
}
