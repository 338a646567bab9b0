package casual

import (
	"context"
	"math/big"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

const (
	// mostBars keeps a table of hundreds of final scores readable. The CSV has them all.
	mostBars = 24
	// mostChanges is how many of the chances that changed are picked out.
	mostChanges = 3
)

// labOdds is the exact odds of the lab's rules, beside those of its baseline.
type labOdds struct {
	// compared is false if there is no baseline, because these rules are the standard or those pinned.
	compared bool
	changes  []change
	fairness fairness
	// glance is the few figures that stay in sight on a phone.
	glance []components.Bar
	// lead is who wins and how it ends. The other charts are folded.
	lead, folded []components.Bars
}

// A change is a figure that differs from the baseline's.
type change struct {
	sport.Beside
	table string
}

// reports is the odds of some rules and of a baseline, which may be nil.
func reports(ctx context.Context, p *lang.Printer, r, base *sport.Rules) (these, others sport.Report, err error) {
	if these, err = r.Words(p).Report(ctx); err != nil || base == nil {
		return these, nil, err
	}
	others, err = base.Words(p).Report(ctx)
	return these, others, err
}

// newLabOdds returns the other charts with the error if only the lengths of a match fail.
func newLabOdds(ctx context.Context, v *labPage) (*labOdds, error) {
	p, against := v.p, v.p.Sprintf("Standard")
	if v.pinned != nil {
		against = p.Sprintf("Pinned")
	}
	base, err := baseline(v.rules, v.pinned)
	if err != nil {
		return nil, err
	}
	these, others, err := reports(ctx, p, v.rules, base)
	if err != nil {
		return nil, err
	}
	words := v.rules.Words(p)
	o := &labOdds{compared: base != nil, changes: biggestChanges(words, these, others), fairness: judgeFairness(p, these, others, v.pinned != nil)}
	for _, table := range these {
		rows, title := words.SideBySide(table, others), table.Title
		if all := len(rows); all == 0 {
			continue
		} else if all > mostBars {
			rows, title = rows[:mostBars], p.Sprintf("%s (the first %d of %d)", title, mostBars, all)
		}
		bars := components.NewBars(p, "odds-"+table.Key, title, against, rows, v.fractions)
		// The table after who wins is how it ends.
		if table.Key == "result" || len(o.lead) == 1 && table.Key != "averages" {
			o.lead = append(o.lead, bars)
		} else {
			o.folded = append(o.folded, bars)
		}
		if table.Key == "result" || table.Key == "averages" {
			o.glance = append(o.glance, bars.Rows...)
		}
	}
	length, err := lengthChart(ctx, p, v.rules, base, against)
	if err == nil {
		o.folded = append(o.folded, length)
	}
	return o, err
}

// biggestChanges picks the chances that moved furthest, and then the length of a match if that moved.
func biggestChanges(words *sport.Words, these, others sport.Report) []change {
	var chances, rolls []change
	for _, table := range these {
		if strings.HasPrefix(table.Key, "wins.") {
			continue // each side's wins would only repeat the endings
		}
		for _, row := range words.SideBySide(table, others) {
			c := change{row, table.Title}
			repeats := func(other change) bool { return other.Key == c.Key && other.Value.Cmp(c.Value) == 0 }
			switch {
			case row.Other.Value == nil || c.size().Sign() == 0:
			case table.Key == "averages" && row.Key == "rolls":
				rolls = append(rolls, c)
			case !row.Average && !slices.ContainsFunc(chances, repeats):
				chances = append(chances, c)
			}
		}
	}
	slices.SortStableFunc(chances, func(a, b change) int { return b.size().Cmp(a.size()) })
	return append(chances[:min(len(chances), mostChanges)], rolls...)
}

func (c change) size() *big.Rat {
	gap := figure.Difference(c.Value, c.Other.Value)
	return gap.Abs(gap)
}

// label names the figure, and the one that it is compared with if that has another name.
func (c change) label(p *lang.Printer) string {
	if these, others := c.Label, c.Other.Label; these != others {
		return p.Sprintf("%s, against %s", these, others)
	}
	return c.Label
}

// unit is what the difference is measured in.
func (c change) unit(p *lang.Printer) string {
	if c.Average {
		return p.Sprintf("on average")
	}
	return p.Sprintf("percentage points")
}

func (c change) fromTo(p *lang.Printer) string {
	before, after := c.Other.Format(p), c.Format(p)
	return p.Sprintf("from %s to %s", before, after)
}
