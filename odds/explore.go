package odds

import (
	"errors"
	"slices"

	"github.com/dicebout/dicebout/game"
)

// An explorer builds a graph by visiting each state in turn.
type explorer struct {
	*graph
	job *job

	// The branches of the current state, and all that they call.
	branches []branch
	referee  game.Referee
	// edgeTo[n] is the current state's edge to n. Stale entries are harmless, because each is checked.
	edgeTo []int32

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

func (j *job) explore(g *game.Game) (*graph, error) {
	e := &explorer{
		graph: &graph{index: g.NewIndex(), offsets: append(doubled(nil), 0)}, job: j,
		byKey: map[kindKey][]int32{}, byResult: map[game.Result]int32{},
	}
	for n, known := 0, 1; n < known; n, known = n+1, e.index.Len() {
		if err := j.spendState(known - n - 1); err != nil {
			return nil, err
		}
		kind, err := e.visit(n)
		if err != nil {
			return nil, err
		}
		push(&e.kindOf, kind)
		push(&e.offsets, int32(len(e.targets)))
	}
	return e.graph, nil
}

// visit adds a state's edges, and gives its kind.
func (e *explorer) visit(n int) (kind int32, err error) {
	t := e.index.Turn(n)
	e.referee.Reset()
	e.branches = e.branches[:0]
	var part *Solution
	switch {
	case t.Throw != nil:
		rows := t.Throw.Rows()
		for i := range rows {
			e.addBranch(e.edge(n, e.index.Step(n, rows[i].Moves[0], &e.referee)))
		}
	case t.Part != nil:
		if part, err = e.job.solve(t.Part); err != nil {
			return 0, err
		}
		for i := range part.results {
			e.addBranch(e.edge(n, e.index.After(n, part.results[i].Under(t.Side), &e.referee)))
		}
	case t.Choice == nil:
		return e.resultKind(&t), nil
	case len(t.Choice) == 0:
		return 0, errors.New("these rules have a choice with no options")
	default:
		for option, move := range t.Choice { // each has an edge of its own
			push(&e.targets, int32(e.index.Step(n, move, &e.referee)))
			e.addBranch(int32(option))
		}
	}
	return e.sharedKind(&t, part), e.job.spendMoves(len(e.branches))
}

// edge finds or adds the edge from the current state, n, to another.
func (e *explorer) edge(n, to int) int32 {
	if to == n {
		return stays
	}
	for len(e.edgeTo) <= to {
		e.edgeTo = doubled(e.edgeTo)
		e.edgeTo = e.edgeTo[:cap(e.edgeTo)]
	}
	edges, edge := e.targets[e.offsets[n]:], e.edgeTo[to]
	if int(edge) >= len(edges) || edges[edge] != int32(to) {
		edge = int32(len(edges))
		e.edgeTo[to] = edge
		push(&e.targets, int32(to))
	}
	return edge
}

func (e *explorer) addBranch(edge int32) {
	e.branches = append(e.branches, branch{edge, int32(len(e.referee.Calls()))})
}

func (e *explorer) resultKind(t *game.Turn) int32 {
	id, ok := e.byResult[t.Result]
	if !ok {
		id = e.addKind(&kind{turn: *t})
		e.byResult[t.Result] = id
		e.hasDraws = e.hasDraws || t.Result.Winner == game.Nobody
	}
	return id
}

// sharedKind finds the kind of the current state, or makes it.
func (e *explorer) sharedKind(t *game.Turn, part *Solution) int32 {
	calls := e.referee.Calls()
	hash := hashKind(t.Side, e.branches, calls)
	recent := &e.recent[hash>>(64-recentBits)]
	if len(e.kinds) > 0 && e.kinds[*recent].matches(t, e.branches, calls) {
		return *recent
	}
	key := kindKey{t.Throw, t.Part, hash}
	candidates := e.byKey[key]
	for _, id := range candidates {
		if e.kinds[id].matches(t, e.branches, calls) {
			*recent = id
			return id
		}
	}
	*recent = e.addKind(newKind(t, part, slices.Clone(e.branches), slices.Clone(calls)))
	e.byKey[key] = append(candidates, *recent)
	return *recent
}

func (e *explorer) addKind(k *kind) int32 {
	k.tally = e.tallies
	e.tallies += max(1, len(k.turn.Choice))
	e.hasChoices = e.hasChoices || k.isChoice()
	e.kinds = append(e.kinds, k)
	return int32(len(e.kinds) - 1)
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

// push is append, but it doubles: growing by a quarter copies a long list too often.
func push(list *[]int32, n int32) {
	if len(*list) == cap(*list) {
		*list = doubled(*list)
	}
	*list = append(*list, n)
}

func doubled(list []int32) []int32 {
	const least = 128
	return append(make([]int32, 0, max(2*len(list), least)), list...)
}
