package event

// unpaired is the mate of a vertex that has none.
const unpaired = -1

// A pairing is a matching in a graph of numbered vertices.
type pairing struct {
	mate    []int
	allowed func(a, b int) bool
}

func newPairing(vertices int) *pairing {
	p := &pairing{mate: make([]int, vertices)}
	for v := range p.mate {
		p.mate[v] = unpaired
	}
	return p
}

func (p *pairing) join(a, b int) { p.mate[a], p.mate[b] = b, a }

func (p *pairing) free(v int) bool { return p.mate[v] == unpaired }

// fill makes as many pairs as the allowed edges can. Lower numbers are served first, and a vertex
// that has a mate keeps one, though not always the same.
func (p *pairing) fill(allowed func(a, b int) bool) {
	p.allowed = allowed
	p.fillGreedily(allowed)
	for v := range p.mate {
		if p.free(v) {
			newSearch(p).augment(v)
		}
	}
}

func (p *pairing) fillGreedily(allowed func(a, b int) bool) {
	for a := range p.mate {
		for b := a + 1; b < len(p.mate) && p.free(a); b++ {
			if p.free(b) && allowed(a, b) {
				p.join(a, b)
			}
		}
	}
}

// A search looks for a chain of swaps that pairs one more vertex, by Edmonds's blossom algorithm.
type search struct {
	*pairing
	parent, base []int
	outer        []bool
	queue        []int
}

func newSearch(p *pairing) *search {
	n := len(p.mate)
	s := &search{pairing: p, parent: make([]int, n), base: make([]int, n), outer: make([]bool, n)}
	for v := range n {
		s.parent[v], s.base[v] = unpaired, v
	}
	return s
}

func (s *search) visit(v int) {
	if !s.outer[v] {
		s.outer[v], s.queue = true, append(s.queue, v)
	}
}

func (s *search) augment(root int) {
	s.visit(root)
	for ; len(s.queue) > 0; s.queue = s.queue[1:] {
		v := s.queue[0]
		// Looking for a way out first saves shrinking the many blossoms of a dense graph.
		for w := range s.mate {
			if w != root && s.free(w) && s.allowed(v, w) {
				s.parent[w] = v
				s.swapBack(w)
				return
			}
		}
		s.grow(v)
	}
}

func (s *search) grow(v int) {
	for w := range s.mate {
		switch {
		case s.base[v] == s.base[w] || s.mate[v] == w || !s.allowed(v, w):
		case s.outer[w]:
			s.shrink(v, w)
		case s.parent[w] == unpaired:
			s.parent[w] = v
			s.visit(s.mate[w])
		}
	}
}

func (s *search) swapBack(w int) {
	for w != unpaired {
		v := s.parent[w]
		next := s.mate[v]
		s.join(v, w)
		w = next
	}
}

// shrink treats the odd cycle that the edge from v to w closes as one vertex.
func (s *search) shrink(v, w int) {
	stem := s.commonBase(v, w)
	inside := make([]bool, len(s.mate))
	for _, end := range [][2]int{{v, w}, {w, v}} {
		for at, child := end[0], end[1]; s.base[at] != stem; at = s.parent[child] {
			inside[s.base[at]], inside[s.base[s.mate[at]]] = true, true
			s.parent[at], child = child, s.mate[at]
		}
	}
	for u := range s.mate {
		if inside[s.base[u]] {
			s.base[u] = stem
			s.visit(u)
		}
	}
}

func (s *search) commonBase(v, w int) int {
	above := make([]bool, len(s.mate))
	for v = s.base[v]; !s.free(v); v = s.base[s.parent[s.mate[v]]] {
		above[v] = true
	}
	above[v] = true
	for w = s.base[w]; !above[w]; {
		w = s.base[s.parent[s.mate[w]]]
	}
	return w
}
