package stats

import (
	"math"
	"math/rand/v2"
)

// binomial draws the number of hits in n trials of chance p.
//
// Think of the trials as n uniform numbers, of which those below p are hits. The ith smallest has a
// beta distribution, and knowing it settles every trial on one side of it. Picking the i nearest to p
// leaves only about the square root of the hits in doubt, so a few steps do for any n.
func binomial(random *rand.Rand, n int64, p float64) int64 {
	switch {
	case n == 0 || p <= 0:
		return 0
	case p > 0.5:
		return n - binomial(random, n, 1-p)
	case float64(n)*p < 30:
		return fewHits(random, n, p)
	}
	i := int64(float64(n) * p)
	below := gamma(random, float64(i))
	ith := below / (below + gamma(random, float64(n+1-i)))
	if ith <= p {
		return i + binomial(random, n-i, (p-ith)/(1-ith))
	}
	return binomial(random, i-1, p/ith)
}

// fewHits walks up the distribution from no hits.
func fewHits(random *rand.Rand, n int64, p float64) int64 {
	odds := p / (1 - p)
	chance := math.Exp(float64(n) * math.Log1p(-p))
	hits := int64(0)
	for left := random.Float64(); left >= chance && hits < n && chance > 0; hits++ {
		left -= chance
		chance *= odds * float64(n-hits) / float64(hits+1)
	}
	return hits
}

// gamma draws from the gamma distribution of a shape from 1 up, by Marsaglia and Tsang's method.
func gamma(random *rand.Rand, shape float64) float64 {
	d := shape - 1.0/3
	c := 1 / math.Sqrt(9*d)
	for {
		x := random.NormFloat64()
		t := c * x
		if t <= -1 {
			continue
		}
		growth := t * (3 + t*(3+t)) // (1+t)³ - 1
		if math.Log(random.Float64()) < x*x/2+d*(3*math.Log1p(t)-growth) {
			return d * (1 + growth)
		}
	}
}
