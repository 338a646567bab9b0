package odds

import (
	"math/big"

	"github.com/dicebout/dicebout/game"
)

// A kind is what many states have in common: everything but where their edges lead. A game has few
// kinds, so weights are worked out and calls are counted once a kind, not once a state.
type kind struct {
	turn     game.Turn
	part     *Solution
	branches []branch
	// tally is the place of this kind's sum among those that a push returns.
	tally int

	// For a throw or a part. Staying put only delays, so the edges share all of the chance: each
	// gets its weight out of leave, in lowest terms. Dividing the branches' ways by unit gave them.
	weights           []big.Int
	leave, unit, ways big.Int
}

// A branch is a row of a throw's chart, a result of a part or an option of a choice.
type branch struct {
	edge  int32
	ways  *big.Int
	calls []game.Call
}

// stays is the edge of a branch that leads back to its own state.
const stays = -1

func newKind(t game.Turn, part *Solution, branches []branch) *kind {
	k := &kind{turn: t, part: part, branches: branches}
	if t.Choice != nil {
		return k
	}
	edges := 0
	for _, b := range branches {
		edges = max(edges, int(b.edge)+1)
	}
	k.weights = make([]big.Int, edges)
	for i := range branches {
		b := &branches[i]
		if part != nil {
			b.ways = part.ways[i]
		} else {
			b.ways = big.NewInt(int64(len(t.Throw.Rows()[i].Moves)))
		}
		k.ways.Add(&k.ways, b.ways)
		if b.edge != stays {
			k.weights[b.edge].Add(&k.weights[b.edge], b.ways)
		}
	}
	for i := range k.weights {
		gcd(&k.unit, &k.weights[i])
	}
	for i := 0; i < edges && k.unit.Sign() > 0; i++ {
		k.leave.Add(&k.leave, k.weights[i].Quo(&k.weights[i], &k.unit))
	}
	return k
}

// gcd sets z to the greatest common divisor of z and x.
func gcd(z, x *big.Int) {
	if !z.IsUint64() || !x.IsUint64() {
		z.GCD(nil, nil, z, x)
		return
	}
	a, b := z.Uint64(), x.Uint64() // big.Int's GCD allocates, even for these
	for b != 0 {
		a, b = b, a%b
	}
	z.SetUint64(a)
}
