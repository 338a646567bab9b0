package stats

import "math"

// These give ranges for figures that are only known from a simulation. Each range holds the true figure
// about 19 times in 20.

// z is how many standard deviations of the normal curve hold 95% of it.
const z = 1.959963984540054

// Interval is the range of a chance, from its count in n trials. It is Wilson's, which unlike the usual
// "plus or minus" stays sensible for counts near 0 and n.
func Interval(count, n int64) (low, high float64) {
	hits, trials := float64(count), float64(n)
	centre, reach := hits+z*z/2, z*math.Sqrt(hits*(trials-hits)/trials+z*z/4)
	return max((centre-reach)/(trials+z*z), 0), min((centre+reach)/(trials+z*z), 1)
}

// Lead is the first side's share of n matches less the second's, give or take a margin.
func Lead(first, second, n int64) (lead, margin float64) {
	matches := float64(n)
	lead = float64(first-second) / matches
	return lead, z * math.Sqrt((float64(first+second)/matches-lead*lead)/matches)
}

// Batches is the number of batches that [MeanOfBatches] takes.
const Batches = 10

// MeanOfBatches is the mean of equal batches' means, give or take a margin.
func MeanOfBatches(means [Batches]float64) (mean, margin float64) {
	const t = 2.262157 // as z, for Student's t with 9 degrees of freedom
	for _, m := range means {
		mean += m / Batches
	}
	squares := 0.0
	for _, m := range means {
		squares += (m - mean) * (m - mean)
	}
	return mean, t * math.Sqrt(squares/(Batches-1)/Batches)
}
