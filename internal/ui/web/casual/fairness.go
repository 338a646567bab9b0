package casual

import (
	"math/big"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// fairness answers the question that most people bring to the lab.
type fairness struct {
	answer, why string
	// comparison is empty if there are no other rules to compare with.
	comparison string
}

// judgeFairness compares the sides' chances, and their gap with that in another report if it is given.
func judgeFairness(p *lang.Printer, these, others sport.Report, pinned bool) fairness {
	var f fairness
	rows := these.Table("result").Rows
	f.answer, f.why = components.Fairness(p, rows[game.First], rows[game.Second])
	if others != nil {
		f.comparison = compareFairness(p, gapBetweenSides(these).Cmp(gapBetweenSides(others)), pinned)
	}
	return f
}

// compareFairness words whether the gap between the sides is narrower (-1), the same, or wider (+1).
func compareFairness(p *lang.Printer, wider int, pinned bool) string {
	switch {
	case wider < 0 && pinned:
		return p.Sprintf("That is fairer than the pinned rules.")
	case wider < 0:
		return p.Sprintf("That is fairer than the standard rules.")
	case wider > 0 && pinned:
		return p.Sprintf("That is less fair than the pinned rules.")
	case wider > 0:
		return p.Sprintf("That is less fair than the standard rules.")
	case pinned:
		return p.Sprintf("That is just as fair as the pinned rules.")
	}
	return p.Sprintf("That is just as fair as the standard rules.")
}

func gapBetweenSides(report sport.Report) *big.Rat {
	rows := report.Table("result").Rows
	gap := figure.Difference(rows[game.First].Value, rows[game.Second].Value)
	return gap.Abs(gap)
}
