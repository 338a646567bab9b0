package odds

import (
	"errors"
	"math/bits"

	"github.com/dicebout/dicebout/game"
)

// An explorer builds a graph by listing its states, as the sort comes to them.
type explorer struct {
	kindTable
	job      *job
	batch    game.Batch
	forecast forecast

	// waiting has the states that have been met, newest last. Some may have been listed since.
	waiting []int32
	// visits has the states in the batch.
	visits []visit
	// branches is those of the state in hand. edgeTo is a hash table of 1 + its edges, by their targets.
	branches []branch
	edgeTo   []int32
}

// A visit is a state whose moves have been made, and how many there were.
type visit struct {
	state int32
	moves int
	turn  game.Turn
	part  *Solution
}

// A batch is full at so many moves or states.
const batchMoves, batchStates = 48, 24

// explore lists a game's states, and sorts them.
func (j *job) explore(g *game.Game) (*planner, error) {
	batch := g.NewBatch()
	p := &planner{Solution: &Solution{graph: &graph{index: batch.Index()}, game: g}, job: j}
	e := &explorer{
		kindTable: newKindTable(p.graph),
		job:       j, batch: batch, forecast: newForecast(p), visits: make([]visit, 0, batchStates),
	}
	if err := e.addStates(); err != nil {
		return nil, err
	}
	return p, p.sortListing(e.list)
}

// list gives a state its kind and its edges. It fills the batch with the newest states that are
// waiting, since the sort will come to those soonest.
func (e *explorer) list(n int32) error {
	e.visits = e.visits[:0]
	for moves := 0; n >= 0; n = e.nextWaiting() {
		v, err := e.try(n)
		if err != nil {
			return err
		}
		if moves += v.moves; len(e.visits) == batchStates || moves >= batchMoves && len(e.visits) > 1 {
			break
		}
	}
	tried, calls := e.batch.Finish()
	if err := e.addStates(); err != nil {
		return err
	}
	callsFrom := int32(0)
	for i := range e.visits {
		v := &e.visits[i]
		if v.moves == 0 {
			e.nodes[v.state].kind = e.resultKind(&v.turn)
			continue
		}
		callsEnd := tried[v.moves-1].CallsEnd
		e.addEdges(v, tried[:v.moves], callsFrom)
		e.nodes[v.state].kind = e.sharedKind(&v.turn, v.part, e.branches, calls[callsFrom:callsEnd])
		tried, callsFrom = tried[v.moves:], callsEnd
	}
	return e.forecast.check()
}

// nextWaiting is the newest state that is neither listed nor in the batch, or -1.
func (e *explorer) nextWaiting() int32 {
	for len(e.waiting) > 0 {
		n := e.waiting[len(e.waiting)-1]
		if e.waiting = e.waiting[:len(e.waiting)-1]; e.nodes[n].kind == unlisted {
			return n
		}
	}
	return -1
}

// try puts a state's moves in the batch.
func (e *explorer) try(n int32) (v *visit, err error) {
	e.visits = e.visits[:len(e.visits)+1]
	v = &e.visits[len(e.visits)-1]
	v.state, v.part, e.nodes[n].kind = n, nil, inBatch
	switch v.moves = e.batch.Try(int(n), &v.turn); {
	case v.moves > 0:
	case v.turn.Part != nil:
		if v.part, err = e.job.solve(v.turn.Part); err != nil {
			return nil, err
		}
		e.batch.TryResults(int(n), v.part.results, v.turn.Side)
		v.moves = len(v.part.results)
	case v.turn.Choice != nil:
		return nil, errors.New("these rules have a choice with no options")
	}
	return v, e.job.spendMoves(v.moves)
}

// addStates makes room for the states that the index has met since the last call, and charges for them.
func (e *explorer) addStates() error {
	from, to := len(e.nodes), e.index.Len()
	e.nodes, e.waiting = withRoom(e.nodes, to-from)[:to], withRoom(e.waiting, to-from)
	for n := from; n < to; n++ {
		e.nodes[n].kind, e.waiting = unlisted, append(e.waiting, int32(n))
	}
	return e.job.spendStates(to - from)
}

// addEdges sets a state's edges, and the branches that take them.
func (e *explorer) addEdges(v *visit, tried []game.Tried, callsFrom int32) {
	slots := 4 << bits.Len(uint(len(tried)))
	if cap(e.targets)-len(e.targets) < len(tried) {
		e.targets = withRoom(e.targets, len(tried))
	}
	if len(e.edgeTo) < slots {
		e.edgeTo, e.branches = make([]int32, slots), make([]branch, slots/4)
	}
	e.branches = e.branches[:len(tried)]
	from, count := len(e.targets), int32(0)
	edges, branches, edgeTo := e.targets[from:from+len(tried)], e.branches, e.edgeTo[:slots]
	clear(edgeTo)
	isChoice := v.turn.Throw == nil && v.part == nil
	for i, t := range tried {
		edge := count
		switch {
		case isChoice: // each option has an edge of its own
		case t.State == v.state:
			edge = stays
		default:
			edge = findEdge(edgeTo, edges[:count], t.State)
		}
		if branches[i] = (branch{edge, t.CallsEnd - callsFrom}); edge == count {
			edges[count] = t.State
			count++
		}
	}
	e.targets = e.targets[:from+int(count)]
	e.nodes[v.state].from, e.nodes[v.state].to = int32(from), int32(from)+count
}

// findEdge is the edge to a state. If there is none, it enters the next edge in the table as that.
func findEdge(table, edges []int32, to int32) int32 {
	const scatter = 0x9e3779b9
	for i := int(uint64(uint32(to)*scatter) * uint64(len(table)) >> 32); ; i = (i + 1) & (len(table) - 1) {
		if table[i] == 0 {
			table[i] = int32(len(edges)) + 1
		} else if edges[table[i]-1] != to {
			continue
		}
		return table[i] - 1
	}
}
