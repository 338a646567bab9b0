package sport

import "sync"

// A recent keeps the values that were used last. A page builds its rules from its link on every roll,
// and that can mean reading a game file, or a small solve to check that house rules can end.
type recent[V any] struct {
	mu sync.Mutex
	// When young is full it becomes old, so a value that is still in use is never dropped.
	young, old map[string]weighed[V]
	weight     int
}

type weighed[V any] struct {
	value  V
	weight int
}

// mostRecent is the weight that fills a generation. An ordinary value weighs 1.
const mostRecent = 64

func (c *recent[V]) find(key string) (_ V, ok bool) {
	c.mu.Lock()
	found, young := c.young[key]
	if !young {
		found, ok = c.old[key]
	}
	c.mu.Unlock()
	if ok {
		c.keep(key, found.value, found.weight)
	}
	return found.value, young || ok
}

func (c *recent[V]) keep(key string, value V, weight int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.young == nil || c.weight >= mostRecent {
		c.young, c.old, c.weight = map[string]weighed[V]{}, c.young, 0
	}
	c.young[key], c.weight = weighed[V]{value, weight}, c.weight+weight
}
