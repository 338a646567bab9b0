package odds

// A clock follows a match's chance through the graph, and ticks once for each counted throw.
type clock struct {
	*Solution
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
	c := &clock{Solution: s, hops: hops, ended: make([][]float64, s.tallies)}
	c.now.chances, c.next.chances = make([]float64, s.states()), make([]float64, s.states())
	c.now.add(0, 1)
	return c
}

func (c *clock) running() bool { return len(c.now.states) > 0 || len(c.later) > 0 }

// tick passes on all the chance that has arrived, and moves to the next throw. It stops short once
// the work is past the budget, since a loop with no counted throw on it is gone round within a tick.
func (c *clock) tick() {
	for i := 0; i < len(c.now.states) && c.work <= maxHops; i++ {
		const compactAt = 1 << 20
		if i >= compactAt && 2*i >= len(c.now.states) {
			c.now.states, i = c.now.states[:copy(c.now.states, c.now.states[i:])], 0
		}
		n := c.now.states[i]
		chance, k := c.now.chances[n], c.kind(n)
		c.now.chances[n] = 0
		switch {
		case chance < negligible:
		case k.isChoice():
			c.now.add(c.edges(n)[c.picks[n]], chance)
		case k.isResult():
			c.ended[k.tally] = addScaled(c.ended[k.tally], c.time, []float64{chance}, 1)
		default:
			c.pass(n, chance)
		}
	}
	c.now.states = c.now.states[:0]
	c.now, c.next = c.next, c.now
	c.time++
	c.deliver()
}

func (c *clock) pass(n int32, chance float64) {
	edges, hops := c.edges(n), &c.hops[c.kindOf(n)]
	target := func(edge int32) int32 {
		if edge == stays {
			return n
		}
		return edges[edge]
	}
	c.work += len(hops.short)
	for _, h := range hops.short {
		if h.throws == 0 {
			c.now.add(target(h.edge), chance*h.chance)
		} else {
			c.next.add(target(h.edge), chance*h.chance)
		}
	}
	for _, h := range hops.long {
		s := c.scheduleOf(target(h.edge))
		before := len(s.chances)
		s.chances = addScaled(s.chances, int(h.throws)-1, h.chances, chance)
		// A run of chances is quick to add. Lengthening a schedule costs more, which bounds the memory.
		const addedPerHop, hopsPerTick = 4, 8
		c.work += 1 + len(h.chances)/addedPerHop + hopsPerTick*(len(s.chances)-before)
	}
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
