package odds

import (
	"math"
	"slices"
)

// sequence puts the graph's strongly connected components in order, by Pearce's form of Tarjan's
// algorithm. It has its own stack because a path can be a million states long.
func (j *job) sequence(g *graph) error {
	type frame struct{ state, edge, rank int32 }
	const placed = math.MaxInt32
	var (
		low     = make([]int32, len(g.kinds)) // 0 until met, then the lowest rank that it reaches
		path    = []frame{{rank: 1}}
		waiting []int32 // finished, in that order, but on a loop that is still open
		rank    = int32(1)
	)
	low[0] = rank
	t := &sorter{graph: g, job: j}
	g.order = make([]int32, 0, len(g.kinds))
	for len(path) > 0 {
		f := &path[len(path)-1]
		if edges := g.edges(f.state); int(f.edge) < len(edges) {
			if to := edges[f.edge]; low[to] == 0 {
				rank++
				low[to] = rank
				path = append(path, frame{state: to, rank: rank})
			} else {
				low[f.state] = min(low[f.state], low[to])
				f.edge++
			}
			continue
		}
		path, waiting = path[:len(path)-1], append(waiting, f.state)
		if low[f.state] < f.rank {
			continue
		}
		from := len(waiting)
		for from > 0 && low[waiting[from-1]] >= f.rank {
			from--
			low[waiting[from]] = placed
		}
		if err := t.add(waiting[from:]); err != nil {
			return err
		}
		waiting = waiting[:from]
	}
	return nil
}

// add puts a component next in the order.
func (t *sorter) add(component []int32) error {
	if len(component) == 1 {
		k := t.kind(component[0])
		if k.turn.Choice == nil && !k.turn.Over() && k.leave.Sign() == 0 {
			return ErrEndless
		}
		t.order = append(t.order, component[0])
		return nil
	}
	k, err := t.tie(component)
	if err != nil {
		return err
	}
	t.order = append(t.order, ^int32(len(t.loops)))
	t.loops = append(t.loops, loop{slices.Clone(component), k})
	return nil
}
