package stats

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/lang"
)

// byDefinition finds the usual range from the whole distribution, in fractions.
func byDefinition(n int64, p *big.Rat) (low, high int64) {
	q := new(big.Rat).Sub(big.NewRat(1, 1), p)
	below := new(big.Rat)
	high = -1
	for k := range n + 1 {
		if below.Cmp(big.NewRat(1, 40)) <= 0 {
			low = k
		}
		chance := new(big.Rat).SetInt(new(big.Int).Binomial(n, k))
		for i := range n {
			if i < k {
				chance.Mul(chance, p)
			} else {
				chance.Mul(chance, q)
			}
		}
		if below.Add(below, chance); high < 0 && below.Cmp(big.NewRat(39, 40)) >= 0 {
			high = k
		}
	}
	return low, high
}

func TestUsualMeetsItsDefinition(t *testing.T) {
	// With 1/40 and 39/40 a tail is exactly 2.5%.
	for _, fraction := range []string{"0", "1", "1/2", "1/40", "39/40", "1/216", "5/36", "9/20", "35/36"} {
		p, _ := new(big.Rat).SetString(fraction)
		for n := range int64(33) {
			low, high := Usual(n, p)
			if wantLow, wantHigh := byDefinition(n, p); low != wantLow || high != wantHigh {
				t.Errorf("Usual(%d, %s) = %d–%d, want %d–%d", n, p, low, high, wantLow, wantHigh)
			}
		}
	}
}

func TestUsualForHugeSamples(t *testing.T) {
	const n = 1_000_000_000_000
	// A fair coin has no skew, so the normal curve is right to far less than one count.
	reach := int64(math.Ceil(z*math.Sqrt(n)/2 - 0.5))
	if low, high := Usual(n, big.NewRat(1, 2)); low != n/2-reach || high != n/2+reach {
		t.Errorf("a coin: %d–%d, want %d either side of half", low, high, reach)
	}
	// Poisson with a mean of 10.
	if low, high := Usual(n, big.NewRat(10, n)); low != 4 || high != 17 {
		t.Errorf("a rare event: %d–%d, want 4–17", low, high)
	}
}

func TestBinomialHasTheRightMeanAndSpread(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	const draws = 20_000
	for _, n := range []int64{15, 100, 5000, 1e12} {
		for _, p := range []float64{0.03, 0.45, 0.9} {
			mean, spread := float64(n)*p, math.Sqrt(float64(n)*p*(1-p))
			var sum, squares float64
			for range draws {
				z := (float64(binomial(random, n, p)) - mean) / spread
				sum, squares = sum+z, squares+z*z
			}
			if math.Abs(sum/draws) > 0.03 || math.Abs(squares/draws-1) > 0.05 {
				t.Errorf("n=%d p=%v: standardised mean %.3f, variance %.3f", n, p, sum/draws, squares/draws)
			}
		}
	}
}

func TestCompare(t *testing.T) {
	coin := []*big.Rat{big.NewRat(1, 2), big.NewRat(1, 2)}
	for _, test := range []struct {
		seen     []int64
		chances  []*big.Rat
		asFarOff float64
		words    string
	}{
		{[]int64{3, 0}, coin, 2.0 / 8, "About 1 class in 4 "},
		{[]int64{6, 4}, coin, 772.0 / 1024, "classes in 10 "},
		{[]int64{5, 5}, coin, 1, "Nearly every class"},
		{[]int64{0, 6}, coin, 2.0 / 64, "About 1 class in 30 "},
		{[]int64{40, 0}, coin, 0, "Fewer than 1 class in 1,000"},
		{[]int64{5e11 + 5e5, 5e11 - 5e5}, coin, 0.3173, "About 1 class in 3 "},
		{[]int64{0, 0}, coin, 1, "nothing to compare"},
		{[]int64{9, 1}, []*big.Rat{big.NewRat(1, 1), new(big.Rat)}, 0, "cannot"},
		{[]int64{9, 0}, []*big.Rat{big.NewRat(1, 1), new(big.Rat)}, 1, "Nearly every class"},
	} {
		c := Compare(test.seen, test.chances)
		if math.Abs(c.AsFarOff-test.asFarOff) > 0.015 || !strings.Contains(c.Say(lang.English), test.words) {
			t.Errorf("%v: %v, %q; want %v, %q", test.seen, c.AsFarOff, c.Say(lang.English), test.asFarOff, test.words)
		}
	}
	want := Row{Seen: 9, Expected: 5, Low: 2, High: 8}
	if row := Compare([]int64{9, 1}, coin).Rows[0]; row != want || row.Usual() {
		t.Errorf("row = %+v, want %+v and unusual", row, want)
	}
}

func BenchmarkCompare(b *testing.B) {
	chances := []*big.Rat{big.NewRat(26, 100), big.NewRat(45, 100), big.NewRat(17, 100), big.NewRat(12, 100)}
	for name, scale := range map[string]int64{"class": 1, "trillion": 66_666_666_667} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Compare([]int64{4 * scale, 7 * scale, 2 * scale, 2 * scale}, chances)
			}
		})
	}
}
