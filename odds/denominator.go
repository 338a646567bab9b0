package odds

import "math/big"

// findDenominator solves the loops' systems, and finds a number that survives every division along
// any path through the graph. For each factor it takes the highest power that a path needs, so it is
// close to the least such number.
func (p *planner) findDenominator() error {
	var f factorizer
	ofKind, ofLoop := make([][]power, len(p.kinds)), make([][]power, len(p.loops))
	for i, k := range p.kinds {
		ofKind[i] = f.factorize(k.total.value)
	}
	if err := p.findSystems(); err != nil {
		return err
	}
	for i, l := range p.loops {
		if l.closed {
			continue
		}
		if err := l.system.prepareValues(&p.job.budget); err != nil {
			return err
		}
		ofLoop[i] = f.factorize(l.system.denominator.Bits())
		if err := p.job.checkWords(p.numbers(), f.largeBits); err != nil { // the denominator will have them all
			return err
		}
	}

	p.denominator, p.factors = big.NewInt(1), factors{}
	p.factors.rest.SetInt64(1)
	need := make([]exponents, p.states())
	var exponent, factor big.Int
	for first := 0; first < len(f.bases); first += basesPerPass {
		kinds, loops := pickExponents(ofKind, first), pickExponents(ofLoop, first)
		order := p.stretchWith(kinds, loops)
		if first > 0 {
			clear(need)
		}
		highest := p.highestPowers(order, need, kinds, loops)
		for i, most := range [...]int32{highest.a, highest.b, highest.c, highest.d} {
			if most > 0 {
				factor.Exp(f.bases[first+i], exponent.SetInt64(int64(most)), nil)
				p.denominator.Mul(p.denominator, &factor)
				p.factors.include(f.bases[first+i], &factor, int(most))
			}
		}
		if err := p.job.checkWords(p.numbers(), p.denominator.BitLen()); err != nil {
			return err
		}
	}
	if err := p.job.checkWords(p.numbers(), p.denominator.BitLen()); err != nil { // there may be no bases
		return err
	}
	// Solving a loop multiplies and divides numbers of the denominator's size by its system's. Such long
	// runs of words are several times as quick as the elimination's short ones.
	const quicker = 8
	var work int64
	for _, l := range p.loops {
		if !l.closed {
			work += int64(l.system.values.words) * int64(wordsFor(p.denominator.BitLen()))
		}
	}
	return p.job.spendWork(work / quicker)
}

// basesPerPass is how many bases one pass through the graph deals with. Few games have more.
const basesPerPass = 4

// exponents has the powers of so many bases. An array would not stay in registers.
type exponents struct{ a, b, c, d int32 }

func pickExponents(powers [][]power, first int) []exponents {
	picked := make([]exponents, len(powers))
	for i := range powers {
		var e [basesPerPass]int32
		for _, p := range powers[i] {
			if p.base >= first && p.base < first+basesPerPass {
				e[p.base-first] = p.exponent
			}
		}
		picked[i] = exponents{e[0], e[1], e[2], e[3]}
	}
	return picked
}

// stretchWith is the order from the first state or loop that has any of these exponents to the last.
// A game with many bases often has them all in its endgame.
func (s *Solution) stretchWith(ofKind, ofLoop []exponents) []int32 {
	lacks := func(n int32) bool {
		return n >= 0 && ofKind[s.kindOf(n)] == exponents{} || n < 0 && ofLoop[^n] == exponents{}
	}
	order := s.order
	for len(order) > 0 && lacks(order[0]) {
		order = order[1:]
	}
	for len(order) > 0 && lacks(order[len(order)-1]) {
		order = order[:len(order)-1]
	}
	return order
}

// highestPowers adds up the exponents along each path from a stretch of the order, and gives the most
// that any path needs. A loop counts once, whichever way it is crossed. need must be zero.
func (s *Solution) highestPowers(order []int32, need, ofKind, ofLoop []exponents) exponents {
	var highest exponents
	for _, n := range order {
		var sum exponents
		if n >= 0 {
			sum = sum.raisedTo(need, s.successors(n)).plus(ofKind[s.kindOf(n)])
			need[n] = sum
		} else {
			for _, n := range s.loops[^n].states {
				sum = sum.raisedTo(need, s.successors(n))
			}
			sum = sum.plus(ofLoop[^n])
			for _, n := range s.loops[^n].states {
				need[n] = sum
			}
		}
		highest = highest.max(sum)
	}
	return highest
}

// raisedTo raises each exponent to the most that any of some states needs.
func (e exponents) raisedTo(need []exponents, states []int32) exponents {
	for _, n := range states {
		e = e.max(need[n])
	}
	return e
}

func (e exponents) max(o exponents) exponents {
	return exponents{max(e.a, o.a), max(e.b, o.b), max(e.c, o.c), max(e.d, o.d)}
}

func (e exponents) plus(o exponents) exponents {
	return exponents{e.a + o.a, e.b + o.b, e.c + o.c, e.d + o.d}
}
