// Package stats sets counts beside exact chances: the range that a count usually falls in, how
// surprising a whole set of counts is, and how many matches it takes to see which side has the edge.
package stats

import (
	"math"
	"math/big"
)

const (
	// One part in outside may fall on each side of a usual range: 2.5%.
	outside = 40
	// Up to exactUpTo trials, a tail too near 2.5% for floating point to call is added up in integers.
	exactUpTo = 5000
	tooNear   = 1e-9
	// A weight this far below the most likely count's no longer changes a sum.
	negligible = 1e-18
)

// Usual is the narrowest range of counts, in n trials of chance p, that leaves at most 2.5% of the
// binomial distribution outside on each side. Its cost grows with the square root of n.
func Usual(n int64, p *big.Rat) (low, high int64) {
	q := new(big.Rat).Sub(big.NewRat(1, 1), p)
	switch {
	case n <= 0 || p.Sign() <= 0:
		return 0, 0
	case q.Sign() <= 0:
		return n, n
	}
	chance, _ := p.Float64()
	mode := min(n, int64(float64(n+1)*chance))

	// The upper tail of the hits is the lower tail of the misses.
	hits, misses := newTail(n, mode, p, q), newTail(n, n-mode, q, p)
	total := hits.mass + 1 + misses.mass
	return hits.cut(total), n - misses.cut(total)
}

// Band is the [Usual] range as shares of n. At least 19 runs in 20 of that length end inside it.
func Band(n int64, p *big.Rat) (low, high float64) {
	if !p.Denom().IsInt64() {
		// A chart asks for a hundred bands, and dividing fractions of thousands of digits is slow.
		chance, _ := p.Float64()
		p = new(big.Rat).SetFloat64(chance)
	}
	least, most := Usual(n, p)
	return float64(least) / float64(n), float64(most) / float64(n)
}

// A tail is the counts below the most likely one, weighed so that the most likely weighs 1.
type tail struct {
	n, mode int64
	p       *big.Rat
	against float64 // (1-p)/p
	mass    float64
}

func newTail(n, mode int64, p, q *big.Rat) tail {
	t := tail{n: n, mode: mode, p: p}
	t.against, _ = new(big.Rat).Quo(q, p).Float64()
	for k, weight := mode, 1.0; k > 0 && weight > negligible; k-- {
		weight *= t.ratio(k)
		t.mass += weight
	}
	return t
}

// ratio is the weight of k-1 over the weight of k.
func (t tail) ratio(k int64) float64 {
	return t.against * float64(k) / float64(t.n-k+1)
}

// cut is the largest count with at most 2.5% of the total below it.
func (t tail) cut(total float64) int64 {
	k, weight, below := t.mode, 1.0, t.mass
	for ; k > 0 && !t.rare(k, below/total); k-- {
		weight *= t.ratio(k)
		below -= weight
	}
	return k
}

// rare reports whether the counts below k, whose chance is about share, have at most 2.5%.
func (t tail) rare(k int64, share float64) bool {
	gap := share - 1.0/outside
	if t.n > exactUpTo || math.Abs(gap) > tooNear {
		return gap <= 0
	}
	hit, whole := t.p.Num(), t.p.Denom()
	miss := new(big.Int).Sub(whole, hit)
	term := new(big.Int).Exp(miss, big.NewInt(t.n), nil)
	sum := new(big.Int)
	for i := range k {
		sum.Add(sum, term)
		term.Mul(term, new(big.Int).Mul(hit, big.NewInt(t.n-i)))
		term.Quo(term, new(big.Int).Mul(miss, big.NewInt(i+1)))
	}
	sum.Mul(sum, big.NewInt(outside))
	return sum.Cmp(new(big.Int).Exp(whole, big.NewInt(t.n), nil)) <= 0
}
