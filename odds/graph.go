package odds

import "github.com/dicebout/dicebout/game"

// A graph is the states that a game can reach, numbered by its index, and the edges between them.
type graph struct {
	index game.Index
	// State n is of kinds[kindOf[n]], and leads to targets[offsets[n]:offsets[n+1]].
	kindOf, offsets, targets []int32
	kinds                    []*kind
	// tallies counts the kinds' tallies: one each, or one for each option of a choice.
	tallies              int
	hasChoices, hasDraws bool
}

func (g *graph) states() int           { return len(g.kindOf) }
func (g *graph) kind(n int32) *kind    { return g.kinds[g.kindOf[n]] }
func (g *graph) edges(n int32) []int32 { return g.targets[g.offsets[n]:g.offsets[n+1]] }

// liveEdges leaves out the edges that have no chance: a part's results that best play never reaches.
func (g *graph) liveEdges(n int32) []int32 { return g.targets[g.offsets[n]:][:g.kind(n).live] }

// target is where one branch of a state leads.
func (g *graph) target(n int32, b branch) int32 {
	if b.edge == stays {
		return n
	}
	return g.edges(n)[b.edge]
}

// numbers is how many numbers it takes to hold the chances from every state.
func (g *graph) numbers() int {
	if g.hasDraws {
		return 2 * g.states()
	}
	return g.states()
}

// bytesPerState covers a state with up to usualEdges.
const bytesPerState, usualEdges = 80, 8

// bytes is about the memory that the graph holds on to. Its throws count, since they may be large.
func (g *graph) bytes() int {
	const bytesPerEdge, bytesPerBranch, bytesPerWay, bytesPerRow = 4, 48, 56, 48
	bytes := g.states()*bytesPerState + max(0, len(g.targets)-usualEdges*g.states())*bytesPerEdge
	counted := map[*game.Throw]bool{}
	for _, k := range g.kinds {
		bytes += len(k.branches) * bytesPerBranch
		if t := k.turn.Throw; t != nil && !counted[t] {
			bytes += len(t.Moves())*bytesPerWay + len(t.Rows())*bytesPerRow
			counted[t] = true
		}
	}
	return bytes
}
