package odds

import (
	"encoding/binary"
	"math/big"
)

// A loop is states that can all reach each other.
type loop struct {
	states []int32
	*knot
}

// A knot is how a loop's states are tied together. Many loops share one: every score in fencing
// has the same parry and riposte. Their chances depend on one another through the matrix that has
// each state's leave on the diagonal, less its weights to the others.
type knot struct {
	// inverse, row by row, is that matrix's inverse times denominator.
	inverse     []big.Int
	denominator big.Int
	// exits lists each state's edges that leave the loop.
	exits [][]int
}

// A sorter puts a graph's components in order, and finds the knots of its loops.
type sorter struct {
	*graph
	job   *job
	known map[string]*knot
	key   []byte
	// place is 1 + a state's index in the loop in hand, and 0 outside it.
	place []int32
}

func (t *sorter) tie(states []int32) (*knot, error) {
	if t.known == nil {
		t.known, t.place = map[string]*knot{}, make([]int32, len(t.kinds))
	}
	for i, n := range states {
		t.place[n] = int32(i + 1)
	}
	defer func() {
		for _, n := range states {
			t.place[n] = 0
		}
	}()
	t.key = t.key[:0]
	for _, n := range states {
		t.key = binary.AppendUvarint(t.key, uint64(t.kinds[n]))
		for _, to := range t.edges(n) {
			t.key = binary.AppendUvarint(t.key, uint64(t.place[to]))
		}
	}
	k, ok := t.known[string(t.key)]
	if ok {
		return k, nil
	}
	k, err := t.newKnot(states)
	t.known[string(t.key)] = k
	return k, err
}

func (t *sorter) newKnot(states []int32) (*knot, error) {
	k, m := &knot{exits: make([][]int, len(states))}, make(matrix, len(states))
	for i, n := range states {
		kind := t.kind(n)
		if kind.turn.Choice != nil {
			return nil, ErrChoiceOnLoop
		}
		m[i] = []entry{{i, new(big.Rat).SetInt(&kind.leave)}}
		for e, to := range t.edges(n) {
			if t.place[to] == 0 {
				k.exits[i] = append(k.exits[i], e)
				continue
			}
			weight := new(big.Rat).SetInt(&kind.weights[e])
			m[i] = append(m[i], entry{int(t.place[to] - 1), weight.Neg(weight)})
		}
	}
	inverse, err := t.job.invert(m)
	if err != nil {
		return nil, err
	}
	var factor big.Int
	k.denominator.SetInt64(1)
	for i := range inverse {
		gcd(factor.Set(inverse[i].Denom()), &k.denominator)
		k.denominator.Mul(&k.denominator, factor.Quo(inverse[i].Denom(), &factor))
	}
	k.inverse = make([]big.Int, len(inverse))
	for i := range inverse {
		k.inverse[i].Mul(inverse[i].Num(), factor.Quo(&k.denominator, inverse[i].Denom()))
	}
	return k, nil
}
