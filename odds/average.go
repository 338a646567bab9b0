package odds

import (
	"math/big"

	"github.com/dicebout/dicebout/game"
)

// Throws is the average number of throws with this name in a match.
func (s *Solution) Throws(name string) *big.Rat {
	return s.average(func(t *game.Throw, _ []game.Call) int { return countThrow(t, name) }).rat()
}

// Calls is the average number of times that this call is made in a match.
func (s *Solution) Calls(name string) *big.Rat {
	return s.average(func(_ *game.Throw, calls []game.Call) (n int) {
		for _, c := range calls {
			if c.Name == name {
				n++
			}
		}
		return n
	}).rat()
}

// countThrow is 1 for a throw with this name, and otherwise 0.
func countThrow(t *game.Throw, name string) int {
	if t != nil && t.Name() == name {
		return 1
	}
	return 0
}

// average is the expected sum of count over a match's moves. A branch of a throw or a part is taken
// its ways times its kind's tally, over the kind's unit and the denominator.
func (s *Solution) average(count func(*game.Throw, []game.Call) int) *fractionSum {
	sum := new(fractionSum)
	plays := map[*Solution]*fractionSum{} // times a part's denominator, this is how often it is played
	var times, ways, product, z big.Int
	for _, k := range s.kinds {
		ways.SetInt64(0)
		for i := range k.branches {
			switch times.SetInt64(int64(count(k.turn.Throw, k.branchCalls(i)))); {
			case times.Sign() == 0:
			case k.isChoice():
				sum.add(product.Mul(&times, &s.totals[k.tally+i]), one)
			default:
				ways.Add(&ways, product.Mul(&times, k.ways(&z, i)))
			}
		}
		if ways.Sign() > 0 {
			sum.add(product.Mul(&ways, &s.totals[k.tally]), &k.unit)
		}
		if k.part != nil {
			if plays[k.part] == nil {
				plays[k.part] = new(fractionSum)
			}
			plays[k.part].add(&s.totals[k.tally], &k.unit)
		}
	}
	for part, played := range plays {
		if each := part.average(count); each.over.Sign() > 0 && played.over.Sign() > 0 {
			product.Mul(z.Mul(&played.over, part.denominator), &each.over)
			sum.add(&product, z.Mul(&played.under, &each.under))
		}
	}
	sum.under.Mul(&sum.under, s.denominator)
	return sum
}

// A fractionSum adds up fractions and reduces only the answer, where big.Rat would reduce every term.
// The zero value is 0.
type fractionSum struct{ over, under, common, factor, product big.Int }

var one = big.NewInt(1)

func (s *fractionSum) add(over, under *big.Int) {
	if s.under.Sign() == 0 {
		s.under.Set(under)
	}
	if s.under.Cmp(under) == 0 {
		s.over.Add(&s.over, over)
		return
	}
	gcd(s.common.Set(under), &s.under)
	s.factor.Quo(under, &s.common)
	multiply(&s.over, &s.factor, &s.product)
	s.over.Add(&s.over, s.product.Mul(over, s.common.Quo(&s.under, &s.common)))
	multiply(&s.under, &s.factor, &s.product)
}

func (s *fractionSum) rat() *big.Rat {
	if s.over.Sign() == 0 {
		return new(big.Rat)
	}
	return new(big.Rat).SetFrac(&s.over, &s.under)
}
