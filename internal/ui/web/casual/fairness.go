package casual

import (
	"math/big"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// nearlyFair is the widest gap between the sides, in wins per hundred, that is called nearly fair.
const nearlyFair = 5

// fairness answers the question that most people bring to the lab.
type fairness struct {
	answer, why string
	// comparison is empty if there are no other rules to compare with.
	comparison string
}

// judgeFairness compares the sides' chances, and their gap with that in another report if it is given.
func judgeFairness(p *lang.Printer, these, others sport.Report, pinned bool) fairness {
	ahead, behind, gap := sidesByChance(these)
	favourite, underdog, high, low := lang.Capital(ahead.Label), behind.Label, ahead.Format(p), behind.Format(p)
	f := fairness{answer: p.Sprintf("Is it fair? No."), why: p.Sprintf("“%s” wins %s of the time, and “%s” wins %s.", favourite, high, underdog, low)}
	if gap.Cmp(big.NewRat(nearlyFair, 100)) <= 0 {
		f.answer = p.Sprintf("Is it fair? Nearly.")
	}
	if gap.Sign() == 0 {
		f.answer, f.why = p.Sprintf("Is it fair? Yes, exactly."), p.Sprintf("Each side wins %s of the time.", high)
	} else if high == low {
		f.why = p.Sprintf("“%s” has an edge, but it is too small to show here.", favourite)
	}
	if others != nil {
		_, _, otherGap := sidesByChance(others)
		f.comparison = compareFairness(p, gap.Cmp(otherGap), pinned)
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

func sidesByChance(report sport.Report) (ahead, behind style.Row, gap *big.Rat) {
	rows := report.Table("result").Rows
	ahead, behind = rows[game.First], rows[game.Second]
	if ahead.Value.Cmp(behind.Value) < 0 {
		ahead, behind = behind, ahead
	}
	return ahead, behind, new(big.Rat).Sub(ahead.Value, behind.Value)
}
