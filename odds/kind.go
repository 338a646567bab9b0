package odds

import (
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/game"
)

// A kind is what many states have in common: everything but where their edges lead. A game has few
// kinds, so weights are worked out and calls are counted once for a kind, not once for each state.
type kind struct {
	turn     game.Turn
	part     *Solution
	branches []branch
	calls    []game.Call // of all the branches, in order
	// live is how many of the edges can be taken. They come first.
	live int32
	// tally is the index of this kind's total in a flow.
	tally int
	// sameHash is 1 + the index of the last kind before this one with its hash, or 0.
	sameHash int32

	// For a throw or a part, an edge's chance is its weight out of total. Branches that stay put only
	// delay the match, so they have no weight. The weights are in lowest terms: they are the branches'
	// ways divided by unit.
	weights column
	total   divisor
	unit    big.Int
	// byWeight orders the live edges if their weights are long, so that equal ones can share a product.
	byWeight []int32
}

// A branch is a row of a throw's chart, a result of a part or an option of a choice.
// Branches of a throw or a part that lead to the same state share an edge.
type branch struct {
	edge int32
	// callsEnd is where the branch's calls end in its kind's. They start where the last branch's end.
	callsEnd int32
}

// stays is the edge of a row or a result that leads back to its own state.
const stays = -1

func (k *kind) isChoice() bool { return k.turn.Choice != nil }
func (k *kind) isResult() bool { return k.branches == nil }

// matches reports whether a state with this turn, these branches and these calls is of this kind.
// The sides that calls are about do not matter to any average.
func (k *kind) matches(t *game.Turn, branches []branch, calls []game.Call) bool {
	if k.turn.Throw != t.Throw || k.turn.Part != t.Part || k.turn.Side != t.Side || !slices.Equal(k.branches, branches) {
		return false
	}
	for i := range calls {
		if calls[i].Name != k.calls[i].Name {
			return false
		}
	}
	return true
}

// ways is the number of ways to take a branch, out of allWays. It may be returned in z, or be shared.
func (k *kind) ways(z *big.Int, branch int) *big.Int {
	if k.part != nil {
		return k.part.ways(branch)
	}
	return z.SetInt64(int64(len(k.turn.Throw.Rows()[branch].Moves)))
}

func (k *kind) allWays(z *big.Int) *big.Int {
	if k.part != nil {
		return k.part.denominator
	}
	return z.SetInt64(int64(len(k.turn.Throw.Moves())))
}

func (k *kind) branchCalls(branch int) []game.Call {
	if branch == 0 {
		return k.calls[:k.branches[0].callsEnd]
	}
	return k.calls[k.branches[branch-1].callsEnd:k.branches[branch].callsEnd]
}

// weigh sets the weights, total, unit and live.
func (k *kind) weigh(words *slab[big.Word]) {
	// The total, its odd part and the unit share the weights' memory.
	width := 1
	if k.part != nil {
		width = len(k.part.denominator.Bits())
	}
	k.weights = column{words.take((len(k.branches) + 3) * width), width}
	total, unit := k.weights.at(int32(len(k.branches))), k.weights.at(int32(len(k.branches)+1))
	for i, b := range k.branches {
		switch {
		case b.edge == stays:
			continue
		case k.part == nil:
			k.weights.words[b.edge] += big.Word(len(k.turn.Throw.Rows()[i].Moves))
		case k.part.ways(i).Sign() == 0:
			continue
		default:
			k.weights.at(b.edge).add(k.part.ways(i).Bits())
		}
		k.live = max(k.live, b.edge+1)
	}
	if k.live == 0 {
		return
	}
	if width == 1 {
		k.reduceShort(total, unit)
	} else {
		k.reduceLong(total, unit)
	}
	k.total = newDivisor(total, k.weights.at(int32(len(k.branches)+2)))
}

// reduceShort and reduceLong put the weights in lowest terms, and add them up.
func (k *kind) reduceShort(total, unit number) {
	weights := k.weights.words[:k.live]
	for _, weight := range weights {
		unit[0] = big.Word(gcd64(uint64(unit[0]), uint64(weight)))
	}
	for edge := range weights {
		weights[edge] /= unit[0]
		total[0] += weights[edge]
	}
	unit.view(&k.unit)
}

func (k *kind) reduceLong(total, unit number) {
	var z, view big.Int
	unit.view(&k.unit)
	for edge := range k.live {
		gcd(&k.unit, k.weights.at(edge).view(&view))
	}
	for edge := range k.live {
		weight := k.weights.at(edge)
		weight.set(z.Quo(weight.view(&view), &k.unit).Bits())
		k.byWeight = append(k.byWeight, edge)
		total.add(weight)
	}
	slices.SortFunc(k.byWeight, func(a, b int32) int { return k.weights.at(a).compare(k.weights.at(b)) })
}
