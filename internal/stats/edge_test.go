package stats

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
)

// aheadByDefinition follows the chance of every lead, match by match. Index n is after n matches.
func aheadByDefinition(win, lose float64, matches int) []float64 {
	leads, ahead := []float64{1}, []float64{0}
	for n := 1; n <= matches; n++ {
		next, sum := make([]float64, 2*n+1), 0.0
		for i, chance := range leads {
			next[i] += chance * lose
			next[i+1] += chance * (1 - win - lose)
			next[i+2] += chance * win
		}
		for _, chance := range next[n+1:] {
			sum += chance
		}
		leads, ahead = next, append(ahead, sum)
	}
	return ahead
}

func TestEdgeMeetsItsDefinition(t *testing.T) {
	for _, percent := range [][2]int64{{100, 0}, {97, 3}, {10, 0}, {70, 30}, {60, 25}, {55, 45}, {44, 38}, {52, 48}} {
		win, lose := big.NewRat(percent[0], 100), big.NewRat(percent[1], 100)
		want := aheadByDefinition(float64(percent[0])/100, float64(percent[1])/100, 2000)
		behind := aheadByDefinition(float64(percent[1])/100, float64(percent[0])/100, 2000)
		for _, n := range []int64{0, 1, 2, 15, 30, 2000} {
			if e := NewEdge(lose, win, n); e.Favourite != game.Second || !(math.Abs(e.Ahead-want[n])+math.Abs(e.Behind-behind[n]) < 1e-9) {
				t.Errorf("%v after %d: %+v, want second ahead with chance %v", percent, n, e, want[n])
			}
		}
		needed := int64(len(want))
		for want[needed-1] >= 0.95 {
			needed--
		}
		for _, unit := range []int64{10, 100} {
			if needed > 10*unit {
				needed = (needed + unit - 1) / unit * unit
			}
		}
		if e := NewEdge(win, lose, needed); e.Needed != needed || !e.Enough() || NewEdge(win, lose, needed-1).Enough() {
			t.Errorf("%v: %+v, want %d to be just enough", percent, e, needed)
		}
	}
}

func TestTheNormalCurveTakesOverSmoothly(t *testing.T) {
	first, second := big.NewRat(431, 1000), big.NewRat(429, 1000)
	if summed, curve := NewEdge(first, second, summedUpTo), NewEdge(first, second, summedUpTo+1); math.Abs(summed.Ahead-curve.Ahead) > 1e-4 {
		t.Errorf("summed %v, but the curve gives %v", summed.Ahead, curve.Ahead)
	}
}

func TestEdgeInWords(t *testing.T) {
	for _, test := range []struct {
		first, second string
		matches       int64
		want          string
	}{
		{"2/5", "2/5", 1e6, "Neither side has an edge"},
		{"51/100", "49/100", 15, "“red”, but a sample of 15 is too small to tell. In 100 such samples, that side would be ahead in about 53 and behind in 47. To be ahead 19 times in 20 takes about 6,900 fights."},
		{"49/100", "51/100", 6800, "“blue”, and a sample of 6,800 is nearly enough"},
		{"1/10", "9/10", 15, "“blue”, and a sample of 15 is enough"},
		{"1/2", "0." + "4" + strings.Repeat("9", 400), 15, "a trillion fights would be too few"},
	} {
		first, _ := new(big.Rat).SetString(test.first)
		second, _ := new(big.Rat).SetString(test.second)
		if got := NewEdge(first, second, test.matches).Words(lang.English, [2]string{"red", "blue"}, "fights"); !strings.Contains(got, test.want) {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestBandIsTheUsualRangeAsShares(t *testing.T) {
	long, _ := new(big.Rat).SetString("0.26" + strings.Repeat("3", 40))
	for _, p := range []*big.Rat{big.NewRat(1, 36), long} {
		least, most := byDefinition(20, p)
		if low, high := Band(20, p); low != float64(least)/20 || high != float64(most)/20 {
			t.Errorf("%v to %v, want %d to %d of 20", low, high, least, most)
		}
	}
}
