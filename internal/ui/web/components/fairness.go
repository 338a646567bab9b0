package components

import (
	"math/big"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// NearlyFair is the widest gap between the sides' chances that is called nearly fair.
const NearlyFair = 0.05

// Fairness says whether a game is fair, and why, from each side's exact chance of winning.
func Fairness(p *lang.Printer, ahead, behind style.Row) (answer, why string) {
	if ahead.Value.Cmp(behind.Value) < 0 {
		ahead, behind = behind, ahead
	}
	favourite, underdog, high, low := lang.Capital(ahead.Label), behind.Label, ahead.Format(p), behind.Format(p)
	gap := new(big.Rat).Sub(ahead.Value, behind.Value)
	switch {
	case gap.Sign() == 0:
		return p.Sprintf("Is it fair? Yes, exactly."), p.Sprintf("Each side wins %s of the time.", high)
	case high == low:
		why = p.Sprintf("“%s” has an edge, but it is too small to show here.", favourite)
	default:
		why = p.Sprintf("“%s” wins %s of the time, and “%s” wins %s.", favourite, high, underdog, low)
	}
	if figure.Float(gap) <= NearlyFair {
		return p.Sprintf("Is it fair? Nearly."), why
	}
	return p.Sprintf("Is it fair? No."), why
}
