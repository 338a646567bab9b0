package stats

import (
	"math"
	"math/big"
	"math/rand/v2"
)

// trials is the number of simulated samples that a verdict rests on.
const trials = 10_000

// A Row sets one category's count beside its chance.
type Row struct {
	Seen     int64
	Expected float64
	// Low and High are the ends of the [Usual] range.
	Low, High int64
}

// Usual reports whether the count is within its usual range.
func (r Row) Usual() bool { return r.Low <= r.Seen && r.Seen <= r.High }

// A Comparison sets a sample beside the odds.
type Comparison struct {
	// Total is the size of the sample.
	Total int64
	Rows  []Row
	Fit
}

// Compare sets counts beside their chances, which are in the same order and add up to 1. The verdict
// is a Monte Carlo test of the multinomial likelihood ratio, which unlike chi-square holds for small
// samples. Its seed is fixed, so the same counts always get the same words.
func Compare(seen []int64, chances []*big.Rat) Comparison {
	c := Comparison{Rows: make([]Row, len(seen)), Fit: Fit{AsFarOff: 1}}
	for _, count := range seen {
		c.Total += count
	}
	for i, p := range chances {
		row := &c.Rows[i]
		row.Seen = seen[i]
		row.Expected, _ = new(big.Rat).Mul(p, big.NewRat(c.Total, 1)).Float64()
		row.Low, row.High = Usual(c.Total, p)
		c.Impossible = c.Impossible || row.Seen > 0 && p.Sign() == 0
	}
	c.Empty = c.Total == 0
	switch {
	case c.Impossible:
		c.AsFarOff = 0
	case !c.Empty:
		c.AsFarOff = c.simulate(conditionalChances(chances))
	}
	return c
}

// conditionalChances is each category's chance, given that none of the earlier ones came up.
func conditionalChances(chances []*big.Rat) []float64 {
	shares := make([]float64, len(chances))
	rest := 0.0
	for i := len(chances) - 1; i >= 0; i-- {
		p, _ := chances[i].Float64()
		if rest += p; rest > 0 {
			shares[i] = p / rest
		}
	}
	return shares
}

func (c Comparison) simulate(shares []float64) float64 {
	observed := 0.0
	for _, row := range c.Rows {
		observed += distance(row.Seen, row.Expected)
	}
	// Samples that are exactly as far off must count, whatever the rounding.
	observed -= 1e-9 * (1 + observed)

	random := rand.New(rand.NewPCG(36, 216))
	asFar := 0
	for range trials {
		left, far := c.Total, 0.0
		for i, row := range c.Rows {
			count := binomial(random, left, shares[i])
			left -= count
			far += distance(count, row.Expected)
		}
		if far >= observed {
			asFar++
		}
	}
	return float64(asFar) / trials
}

// distance is one category's part of the log likelihood ratio, in a form that keeps its digits when
// the counts are huge.
func distance(count int64, expected float64) float64 {
	if count == 0 {
		return expected
	}
	over := float64(count) - expected
	return float64(count)*math.Log1p(over/expected) - over
}
