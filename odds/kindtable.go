package odds

import (
	"hash/maphash"
	"math/big"

	"github.com/dicebout/dicebout/game"
)

// A kindTable finds the kind of each state of a graph, and adds those that are new.
type kindTable struct {
	*graph
	seed maphash.Seed
	// byHash is 1 + the last kind with each hash.
	byHash   map[uint64]int32
	byResult map[game.Result]int32
	// recent has kinds by the top bits of their hash, which spares most look-ups in byHash.
	recent [1 << recentBits]int32

	kindSlab   slab[kind]
	branchSlab slab[branch]
	callSlab   slab[game.Call]
	wordSlab   slab[big.Word]
}

const recentBits = 7

func newKindTable(g *graph) kindTable {
	const usualKinds = 32
	g.kinds = make([]*kind, 0, usualKinds)
	return kindTable{graph: g, seed: maphash.MakeSeed(), byHash: make(map[uint64]int32, usualKinds), byResult: map[game.Result]int32{}}
}

func (kt *kindTable) resultKind(t *game.Turn) int32 {
	id, ok := kt.byResult[t.Result]
	if !ok {
		id = kt.addKind(t)
		kt.byResult[t.Result] = id
		kt.hasDraws = kt.hasDraws || t.Result.Winner == game.Nobody
	}
	return id
}

// sharedKind finds the kind of a state that is not a result, or makes it.
func (kt *kindTable) sharedKind(t *game.Turn, part *Solution, branches []branch, calls []game.Call) int32 {
	hash := hashKind(t.Side, branches, calls)
	recent := &kt.recent[hash>>(64-recentBits)]
	if len(kt.kinds) > 0 && kt.kinds[*recent].matches(t, branches, calls) {
		return *recent
	}
	hash ^= maphash.Comparable(kt.seed, source{t.Throw, t.Part})
	last := kt.byHash[hash]
	for id := last - 1; id >= 0; id = kt.kinds[id].sameHash - 1 {
		if kt.kinds[id].matches(t, branches, calls) {
			*recent = id
			return id
		}
	}
	*recent = kt.addKind(t)
	k := kt.kinds[*recent]
	k.part, k.branches, k.calls = part, kt.branchSlab.clone(branches), kt.callSlab.clone(calls)
	if k.sameHash, kt.byHash[hash] = last, *recent+1; k.isChoice() {
		k.live = int32(len(branches))
	} else {
		k.weigh(&kt.wordSlab)
	}
	return *recent
}

// A source is what a kind's chances come from.
type source struct {
	throw *game.Throw
	part  *game.Game
}

func (kt *kindTable) addKind(t *game.Turn) int32 {
	k := &kt.kindSlab.take(1)[0]
	k.turn, k.tally = *t, kt.tallies
	kt.tallies += max(1, len(t.Choice))
	kt.hasChoices = kt.hasChoices || k.isChoice()
	kt.kinds = append(kt.kinds, k)
	return int32(len(kt.kinds) - 1)
}

// hashKind reads only the length and the last letter of a call's name, for speed.
func hashKind(side game.Side, branches []branch, calls []game.Call) uint64 {
	const multiplier = 0x9e3779b97f4a7c15
	hash := uint64(side)
	for _, b := range branches {
		hash = (hash + uint64(b.edge) + uint64(b.callsEnd)<<20 + 1) * multiplier
	}
	for i := range calls {
		if name := calls[i].Name; name != "" {
			hash = (hash + uint64(len(name))<<8 + uint64(name[len(name)-1])) * multiplier
		}
	}
	return hash
}
