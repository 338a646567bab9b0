package odds

import (
	"encoding/binary"
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/game"
)

// A graph is the states that a game can reach, numbered by its index, and the ways between them.
type graph struct {
	index game.Index
	// kinds gives each state's kind, and targets[offsets[n]:offsets[n+1]] where it leads.
	kinds, offsets, targets []int32
	kindList                []*kind
	// tallies counts the kinds' tallies: one each, or one for each option of a choice.
	tallies int

	// order has every state after all those that it leads to; ^i stands for the whole of loops[i].
	order []int32
	loops []loop
	// denominator makes a whole number of every chance in the graph.
	denominator *big.Int
}

func (g *graph) kind(n int32) *kind    { return g.kindList[g.kinds[n]] }
func (g *graph) edges(n int32) []int32 { return g.targets[g.offsets[n]:g.offsets[n+1]] }

// target is where one branch of a state leads.
func (g *graph) target(n int32, b branch) int32 {
	if b.edge == stays {
		return n
	}
	return g.edges(n)[b.edge]
}

func (g *graph) hasDraws() bool {
	for _, k := range g.kindList {
		if k.turn.Over() && k.turn.Result.Winner == game.Nobody {
			return true
		}
	}
	return false
}

// An explorer builds a graph, one state at a time.
type explorer struct {
	*graph
	job *job

	// The state in hand: what it calls, and the edge and the end in ref's calls of each branch.
	ref          game.Referee
	taken, calls []int32
	// edgeTo[n] is the edge to n, if the state in hand has one; anything otherwise.
	edgeTo []int32

	key     []byte
	byKey   map[kindKey]map[string]int32
	results map[game.Result]int32
	// known is byKey[source], kept because states in a row mostly throw the same dice.
	source kindKey
	known  map[string]int32
}

type kindKey struct {
	throw *game.Throw
	part  *game.Game
}

func (j *job) explore(g *game.Game) (*graph, error) {
	e := &explorer{
		graph: &graph{index: g.NewIndex(), offsets: []int32{0}}, job: j,
		byKey: map[kindKey]map[string]int32{}, results: map[game.Result]int32{},
	}
	for n := 0; n < e.index.Len(); n++ {
		if err := j.spendState(); err != nil {
			return nil, err
		}
		kind, err := e.visit(n)
		if err != nil {
			return nil, err
		}
		e.kinds = extend(e.kinds, kind)
		e.offsets = extend(e.offsets, int32(len(e.targets)))
	}
	return e.graph, nil
}

func (e *explorer) visit(n int) (int32, error) {
	t := e.index.Turn(n)
	e.ref.Reset()
	e.taken, e.calls = e.taken[:0], e.calls[:0]
	var part *Solution
	switch {
	case t.Throw != nil:
		for _, row := range t.Throw.Rows() {
			e.merge(n, e.index.Step(n, row.Moves[0], &e.ref))
		}
	case t.Part != nil:
		var err error
		if part, err = e.job.solve(t.Part); err != nil {
			return 0, err
		}
		for _, result := range part.results {
			e.merge(n, e.index.After(n, result.Under(t.Side), &e.ref))
		}
	case t.Choice != nil:
		for edge, move := range t.Choice {
			to := e.index.Step(n, move, &e.ref)
			if to == n {
				return 0, ErrChoiceOnLoop
			}
			e.targets = extend(e.targets, int32(to))
			e.take(int32(edge))
		}
	default:
		return e.resultKind(t), nil
	}
	return e.sharedKind(t, part), nil
}

// merge adds a branch from n. Branches that lead to the same state share an edge.
func (e *explorer) merge(n, to int) {
	if to == n {
		e.take(stays)
		return
	}
	for len(e.edgeTo) <= to {
		e.edgeTo = extend(e.edgeTo, 0)
	}
	edges, edge := e.targets[e.offsets[n]:], e.edgeTo[to]
	if int(edge) >= len(edges) || edges[edge] != int32(to) {
		edge = int32(len(edges))
		e.edgeTo[to] = edge
		e.targets = extend(e.targets, int32(to))
	}
	e.take(edge)
}

func (e *explorer) take(edge int32) {
	e.taken = append(e.taken, edge)
	e.calls = append(e.calls, int32(len(e.ref.Calls())))
}

func (e *explorer) resultKind(t game.Turn) int32 {
	id, ok := e.results[t.Result]
	if !ok {
		id = e.add(&kind{turn: t})
		e.results[t.Result] = id
	}
	return id
}

// sharedKind finds the kind of the state in hand, or makes it.
func (e *explorer) sharedKind(t game.Turn, part *Solution) int32 {
	calls := e.ref.Calls()
	key := e.key[:0]
	key = append(key, byte(t.Side))
	for i, edge := range e.taken {
		key = binary.LittleEndian.AppendUint64(key, uint64(uint32(edge))|uint64(e.calls[i])<<32)
	}
	for _, c := range calls {
		key = append(append(key, c.Name...), 0)
	}
	e.key = key

	if source := (kindKey{t.Throw, t.Part}); source != e.source || e.known == nil {
		if e.byKey[source] == nil {
			e.byKey[source] = map[string]int32{}
		}
		e.source, e.known = source, e.byKey[source]
	}
	if id, ok := e.known[string(key)]; ok {
		return id
	}
	branches, from := make([]branch, len(e.taken)), int32(0)
	for i, edge := range e.taken {
		branches[i] = branch{edge: edge, calls: append([]game.Call(nil), calls[from:e.calls[i]]...)}
		from = e.calls[i]
	}
	id := e.add(newKind(t, part, branches))
	e.known[string(key)] = id
	return id
}

func (e *explorer) add(k *kind) int32 {
	k.tally = e.tallies
	e.tallies += max(1, len(k.turn.Choice))
	e.kindList = append(e.kindList, k)
	return int32(len(e.kindList) - 1)
}

// extend is append, but it doubles: growing by a quarter copies a long list too often.
func extend(list []int32, n int32) []int32 {
	if len(list) == cap(list) {
		const least = 256
		list = slices.Grow(list, max(len(list), least))
	}
	return append(list, n)
}
