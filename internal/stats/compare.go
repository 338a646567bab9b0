package stats

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
)

// imagined is the number of imaginary samples that a verdict rests on.
const imagined = 10_000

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
	// AsFarOff is the share of fair samples that are at least as far from the odds as this one.
	AsFarOff float64
	// Verdict says that in a pupil's words.
	Verdict string

	impossible bool
}

// Compare sets counts beside their chances, which are in the same order and add up to 1. The verdict
// is a Monte Carlo test of the multinomial likelihood ratio, which unlike chi-square holds for small
// samples. Its seed is fixed, so the same counts always get the same words.
func Compare(seen []int64, chances []*big.Rat) Comparison {
	c := Comparison{Rows: make([]Row, len(seen)), AsFarOff: 1}
	for _, count := range seen {
		c.Total += count
	}
	for i, p := range chances {
		row := &c.Rows[i]
		row.Seen = seen[i]
		row.Expected, _ = new(big.Rat).Mul(p, big.NewRat(c.Total, 1)).Float64()
		row.Low, row.High = Usual(c.Total, p)
		c.impossible = c.impossible || row.Seen > 0 && p.Sign() == 0
	}
	switch {
	case c.impossible:
		c.AsFarOff = 0
	case c.Total > 0:
		c.AsFarOff = c.simulate(ofTheRest(chances))
	}
	c.Verdict = c.verdict()
	return c
}

// ofTheRest is each category's chance, given that none of the earlier ones came up.
func ofTheRest(chances []*big.Rat) []float64 {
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
	for range imagined {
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
	return float64(asFar) / imagined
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

// verdict never says that the dice are fair, which no sample can show.
func (c Comparison) verdict() string {
	const off = "would be this far off the odds, or further."
	switch p := c.AsFarOff; {
	case c.Total == 0:
		return "There is nothing to compare yet."
	case c.impossible:
		return "The rules cannot give one of these results, so check the counting."
	case p >= 0.95:
		return "Nearly every class " + off + " That is a very close fit."
	case p >= 0.55:
		return fmt.Sprintf("About %.0f classes in 10 %s That is ordinary luck.", p*10, off)
	case p >= 0.05:
		return fmt.Sprintf("About 1 class in %.0f %s That is ordinary luck.", 1/p, off)
	case p >= 0.01:
		return fmt.Sprintf("About 1 class in %.0f %s That is unusual, but it happens.", 10*math.Round(0.1/p), off)
	case p >= 0.001:
		return "Fewer than 1 class in 100 " + off + " That is rare: check the counting and the dice."
	default:
		return "Fewer than 1 class in 1,000 " + off + " That is very rare: check the counting and the dice."
	}
}
