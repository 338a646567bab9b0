package odds

// A clock follows a match's chance through the graph, and ticks once for each counted throw.
type clock struct {
	graph
	hops []hops // by kind
	time int
	// now and next have the chance that reaches states at this tick and the next.
	now, next arrivals
	// later has the chance that long hops will bring. laterOf is 1 + a state's index in it, or 0.
	later   []schedule
	laterOf []int32
	// ended has each result's chance by length, at its kind's tally.
	ended [][]float64
	work  int
}

// played is the part of the graph that best play can reach, with one edge for a choice. Its states are
// numbered afresh, breadth first, so that those which hold chance at one tick are close in memory.
func (s *Solution) played() graph {
	p := graph{kinds: s.kinds, nodes: make([]node, 0, s.states()), targets: make([]int32, 0, len(s.targets))}
	met, numbers := make([]int32, 1, s.states()), make([]int32, s.states()) // 1 + the new number
	numbers[0] = 1
	for i := 0; i < len(met); i++ {
		n, from := met[i], int32(len(p.targets))
		edges := s.liveEdges(n)
		if s.kind(n).isChoice() {
			edges = edges[s.picks[n]:][:1]
		}
		for _, to := range edges {
			if numbers[to] == 0 {
				met = append(met, to)
				numbers[to] = int32(len(met))
			}
			p.targets = append(p.targets, numbers[to]-1)
		}
		p.nodes = append(p.nodes, node{s.kindOf(n), from, int32(len(p.targets))})
	}
	return p
}

type arrivals struct {
	chances []float64 // by state
	states  []int32   // those with a chance, in the order that they got it
}

func (a *arrivals) add(n int32, chance float64) {
	if a.chances[n] == 0 {
		a.states = append(a.states, n)
	}
	a.chances[n] += chance
}

// A schedule is the chance that reaches one state at each tick, from the next on.
type schedule struct {
	state   int32
	chances []float64
}

func newClock(s *Solution, hops []hops) *clock {
	c := &clock{graph: s.played(), hops: hops, ended: make([][]float64, s.tallies)}
	c.now.chances, c.next.chances = make([]float64, c.states()), make([]float64, c.states())
	c.now.add(0, 1)
	return c
}

func (c *clock) running() bool { return len(c.now.states) > 0 || len(c.later) > 0 }

// tick passes on all the chance that has arrived, and moves to the next throw. It stops short once
// the work is past the budget, since a loop with no counted throw on it is gone round within a tick.
func (c *clock) tick(budget int) {
	for i := 0; i < len(c.now.states) && c.work <= budget; i++ {
		const compactAt = 1 << 20
		if i >= compactAt && 2*i >= len(c.now.states) {
			c.now.states, i = c.now.states[:copy(c.now.states, c.now.states[i:])], 0
		}
		n := c.now.states[i]
		chance, at := c.now.chances[n], &c.nodes[n]
		if c.now.chances[n] = 0; chance < negligible {
			continue
		}
		hops, edges := &c.hops[at.kind], c.targets[at.from:at.to]
		c.work += hops.work
		for _, h := range hops.short[0] {
			c.now.add(follow(n, edges, h.edge), chance*h.chance)
		}
		for _, h := range hops.short[1] {
			c.next.add(follow(n, edges, h.edge), chance*h.chance)
		}
		if hops.long != nil {
			c.postpone(n, chance, hops.long)
		} else if len(edges) == 0 {
			tally := c.kinds[at.kind].tally
			c.ended[tally] = addScaled(c.ended[tally], c.time, []float64{chance}, 1)
		}
	}
	c.now.states = c.now.states[:0]
	c.now, c.next = c.next, c.now
	c.time++
	c.deliver()
}

// postpone schedules the chance that leaves a state by long hops.
func (c *clock) postpone(n int32, chance float64, hops []longHop) {
	for _, h := range hops {
		s := c.scheduleOf(follow(n, c.edges(n), h.edge))
		before := len(s.chances)
		s.chances = addScaled(s.chances, int(h.throws)-1, h.chances, chance)
		// A run of chances is quick to add. Lengthening a schedule costs more, which bounds the memory.
		const addedPerHop, hopsPerTick = 4, 8
		c.work += 1 + len(h.chances)/addedPerHop + hopsPerTick*(len(s.chances)-before)
	}
}

// follow is where an edge of a state leads, which may be stays.
func follow(n int32, edges []int32, edge int32) int32 {
	if edge == stays {
		return n
	}
	return edges[edge]
}

func (c *clock) scheduleOf(n int32) *schedule {
	if c.laterOf == nil {
		c.laterOf = make([]int32, c.states())
	}
	if c.laterOf[n] == 0 {
		c.later = append(c.later, schedule{state: n})
		c.laterOf[n] = int32(len(c.later))
	}
	return &c.later[c.laterOf[n]-1]
}

// deliver moves the chance that is due from the schedules to now, and drops those that are spent.
func (c *clock) deliver() {
	kept := c.later[:0]
	for _, s := range c.later {
		if s.chances[0] > 0 {
			c.now.add(s.state, s.chances[0])
		}
		c.laterOf[s.state] = 0
		if s.chances = s.chances[1:]; len(s.chances) > 0 {
			kept = append(kept, s)
			c.laterOf[s.state] = int32(len(kept))
		}
	}
	c.later = kept
}
