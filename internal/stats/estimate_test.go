package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestEstimatesHoldTheTruthNineteenTimesInTwenty(t *testing.T) {
	const runs, n = 4000, 5000
	random, held := rand.New(rand.NewPCG(3, 4)), map[string]int{}
	for range runs {
		// One side wins 45% of matches, and the other 35%.
		first := binomial(random, n, 0.45)
		second := binomial(random, n-first, 0.35/0.55)
		if low, high := Interval(first, n); low <= 0.45 && 0.45 <= high {
			held["Interval"]++
		}
		if lead, margin := Lead(first, second, n); math.Abs(lead-0.10) <= margin {
			held["Lead"]++
		}
		var means [Batches]float64
		for i := range means {
			means[i] = 30 + random.NormFloat64()
		}
		if mean, margin := MeanOfBatches(means); math.Abs(mean-30) <= margin {
			held["MeanOfBatches"]++
		}
	}
	for _, name := range []string{"Interval", "Lead", "MeanOfBatches"} {
		if share := float64(held[name]) / runs; math.Abs(share-0.95) > 0.012 {
			t.Errorf("%s held the truth in %.3f of runs", name, share)
		}
	}
	if low, high := Interval(0, 100); low > 1e-12 || math.Abs(high-0.037) > 0.001 {
		t.Errorf("none in 100 gives %v to %v", low, high)
	}
}
