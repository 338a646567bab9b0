package odds

import (
	"slices"

	"github.com/dicebout/dicebout/game"
)

// A kindTable finds the kind of each state of a graph, and adds those that are new.
type kindTable struct {
	*graph
	byKey    map[kindKey][]int32
	byResult map[game.Result]int32
	// recent has kinds by the top bits of their hash, which spares most look-ups in byKey.
	recent [1 << recentBits]int32
}

const recentBits = 7

// A kindKey narrows down the kinds that a state may be of.
type kindKey struct {
	throw *game.Throw
	part  *game.Game
	hash  uint64
}

func (kt *kindTable) resultKind(t *game.Turn) int32 {
	id, ok := kt.byResult[t.Result]
	if !ok {
		id = kt.addKind(&kind{turn: *t})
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
	key := kindKey{t.Throw, t.Part, hash}
	candidates := kt.byKey[key]
	for _, id := range candidates {
		if kt.kinds[id].matches(t, branches, calls) {
			*recent = id
			return id
		}
	}
	*recent = kt.addKind(newKind(t, part, slices.Clone(branches), slices.Clone(calls)))
	kt.byKey[key] = append(candidates, *recent)
	return *recent
}

func (kt *kindTable) addKind(k *kind) int32 {
	k.tally = kt.tallies
	kt.tallies += max(1, len(k.turn.Choice))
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
