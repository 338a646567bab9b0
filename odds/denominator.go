package odds

import (
	"math/big"
	"slices"
)

// commonDenominator is a number that survives every division along any path through the graph.
// For each prime it takes the highest power that a path needs, so it is close to the least such.
func (g *graph) commonDenominator() *big.Int {
	f := factoring{known: map[string][]int32{}}
	ofKind := make([][]int32, len(g.kindList))
	for i, k := range g.kindList {
		ofKind[i] = f.powers(&k.leave)
	}
	ofLoop := make([][]int32, len(g.loops))
	for i, l := range g.loops {
		ofLoop[i] = f.powers(&l.denominator)
	}

	denominator := big.NewInt(1)
	need := make([]int32, len(g.kinds))
	deepest := func(n int32) (most int32) {
		for _, to := range g.edges(n) {
			most = max(most, need[to])
		}
		return most
	}
	for b, base := range f.bases {
		clear(need)
		for _, n := range g.order {
			if n >= 0 {
				need[n] = deepest(n) + powerOf(ofKind[g.kinds[n]], b)
				continue
			}
			most := int32(0)
			for _, member := range g.loops[^n].states {
				most = max(most, deepest(member))
			}
			for _, member := range g.loops[^n].states {
				need[member] = most + powerOf(ofLoop[^n], b)
			}
		}
		denominator.Mul(denominator, new(big.Int).Exp(base, big.NewInt(int64(need[0])), nil))
	}
	return denominator
}

func powerOf(powers []int32, base int) int32 {
	if base < len(powers) {
		return powers[base]
	}
	return 0
}

// A factoring splits numbers over shared bases: small primes, and whatever they leave. That such a
// remainder may not be prime only makes the denominator larger than it need be.
type factoring struct {
	bases []*big.Int
	known map[string][]int32
}

func (f *factoring) powers(n *big.Int) []int32 {
	if n.Sign() == 0 {
		return nil
	}
	key := string(n.Bytes())
	powers, ok := f.known[key]
	if ok {
		return powers
	}
	count := func(base *big.Int) {
		b := slices.IndexFunc(f.bases, func(known *big.Int) bool { return known.Cmp(base) == 0 })
		if b < 0 {
			b, f.bases = len(f.bases), append(f.bases, new(big.Int).Set(base))
		}
		for len(powers) <= b {
			powers = append(powers, 0)
		}
		powers[b]++
	}
	var rest, quotient, remainder, prime big.Int
	rest.Set(n)
	for _, p := range [...]int64{2, 3, 5, 7, 11, 13} {
		prime.SetInt64(p)
		for quotient.QuoRem(&rest, &prime, &remainder); remainder.Sign() == 0; quotient.QuoRem(&rest, &prime, &remainder) {
			rest.Set(&quotient)
			count(&prime)
		}
	}
	if !isOne(&rest) {
		count(&rest)
	}
	f.known[key] = powers
	return powers
}

func isOne(n *big.Int) bool {
	bits := n.Bits()
	return len(bits) == 1 && bits[0] == 1
}
