package casual

import (
	"fmt"
	"math/big"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// nearlyFair is the widest gap between the sides, in wins per hundred, that is called nearly fair.
const nearlyFair = 5

// fairness answers the question that most people bring to the lab.
type fairness struct{ Answer, Why string }

// judge compares the sides' chances, and their gap with the standard's if that is given.
func judge(these, standard sport.Report) fairness {
	ahead, behind, gap := sidesByChance(these)
	f := fairness{"Yes, exactly.", "Each side wins " + ahead.Text() + " of the time."}
	if gap.Sign() > 0 {
		f = fairness{"No.", fmt.Sprintf("“%s” wins %s of the time, and “%s” wins %s.", figure.Capital(ahead.Label), ahead.Text(), behind.Label, behind.Text())}
		if ahead.Text() == behind.Text() {
			f.Why = fmt.Sprintf("“%s” has an edge, but it is too small to show here.", figure.Capital(ahead.Label))
		}
		if gap.Cmp(big.NewRat(nearlyFair, 100)) <= 0 {
			f.Answer = "Nearly."
		}
	}
	if standard != nil {
		_, _, usual := sidesByChance(standard)
		comparison := [...]string{"fairer than", "just as fair as", "less fair than"}[gap.Cmp(usual)+1]
		f.Why += " That is " + comparison + " the standard rules."
	}
	return f
}

func sidesByChance(report sport.Report) (ahead, behind style.Row, gap *big.Rat) {
	rows := report.Table("result").Rows
	ahead, behind = rows[game.First], rows[game.Second]
	if ahead.Value.Cmp(behind.Value) < 0 {
		ahead, behind = behind, ahead
	}
	return ahead, behind, new(big.Rat).Sub(ahead.Value, behind.Value)
}
