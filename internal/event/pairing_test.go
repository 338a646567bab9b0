package event

import (
	"math/bits"
	"math/rand/v2"
	"testing"
)

// mostPairs tries every matching among the vertices in a set.
func mostPairs(set uint, allowed func(a, b int) bool) int {
	if set == 0 {
		return 0
	}
	a := bits.TrailingZeros(set)
	set &^= 1 << a
	most := mostPairs(set, allowed)
	for b := range bits.Len(set) {
		if set>>b&1 == 1 && allowed(a, b) {
			most = max(most, 1+mostPairs(set&^(1<<b), allowed))
		}
	}
	return most
}

func TestPairingIsAsLargeAsCanBe(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		n := 2 + random.IntN(11)
		var edges [12][12]bool
		for range random.IntN(2 * n) {
			a, b := random.IntN(n), random.IntN(n)
			edges[a][b], edges[b][a] = a != b, a != b
		}
		allowed := func(a, b int) bool { return edges[a][b] }
		p := newPairing(n)
		p.fill(allowed)
		pairs := 0
		for v, mate := range p.mate {
			if mate != unpaired && (p.mate[mate] != v || !allowed(v, mate)) {
				t.Fatalf("%v is not a matching of %v", p.mate, edges)
			}
			if mate > v {
				pairs++
			}
		}
		if want := mostPairs(1<<n-1, allowed); pairs != want {
			t.Fatalf("%d pairs, want %d, in %v", pairs, want, edges)
		}
	}
}
