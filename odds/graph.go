package odds

import "github.com/dicebout/dicebout/game"

// A graph is the states that a game can reach, numbered by its index, and the edges between them.
type graph struct {
	index   game.Index
	nodes   []node // by state
	targets []int32
	kinds   []*kind
	// tallies counts the kinds' tallies: one each, or one for each option of a choice.
	tallies              int
	hasChoices, hasDraws bool
}

// A node is a state of kinds[kind] that leads to targets[from:to].
type node struct{ kind, from, to int32 }

// The kind of a state that has been met and has no edges yet.
const unlisted, inBatch = -1, -2

func (g *graph) states() int          { return len(g.nodes) }
func (g *graph) kindOf(n int32) int32 { return g.nodes[n].kind }
func (g *graph) kind(n int32) *kind   { return g.kinds[g.nodes[n].kind] }

func (g *graph) edges(n int32) []int32 {
	at := &g.nodes[n]
	return g.targets[at.from:at.to]
}

// liveEdges leaves out the edges that have no chance: a part's results that best play never reaches.
func (g *graph) liveEdges(n int32) []int32 { return g.targets[g.nodes[n].from:][:g.kind(n).live] }

// target is where one branch of a state leads.
func (g *graph) target(n int32, b branch) int32 {
	if b.edge == stays {
		return n
	}
	return g.edges(n)[b.edge]
}

// numbers is how many numbers it takes to hold the chances from every state.
func (g *graph) numbers() int { return g.states() * g.numbersPerState() }

func (g *graph) numbersPerState() int {
	if g.hasDraws {
		return 2
	}
	return 1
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
