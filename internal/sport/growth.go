package sport

import "math"

// A growth is the number of states that some rules have at rising sizes.
type growth []measured

type measured struct{ size, states float64 }

// farPast reports whether a larger size looks so far past a number of states that it is not worth
// trying, which would cost more than all the smaller sizes did. It takes the last rise for a power law.
func (g growth) farPast(states, size int) bool {
	if len(g) < 2 {
		return false
	}
	const margin = 1.5
	a, b := g[len(g)-2], g[len(g)-1]
	power := math.Log(b.states/a.states) / math.Log(b.size/a.size)
	return b.states*math.Pow(float64(size)/b.size, power) > margin*float64(states)
}
