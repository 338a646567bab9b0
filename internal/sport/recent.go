package sport

import (
	"strconv"
	"sync"
)

// recentRules keeps the rules that were built last. A page builds its rules from its link on every
// roll, and checking that house rules can end takes a small solve.
type recentRules struct {
	mu sync.Mutex
	// When young is full it becomes old, so rules that are still in use are never dropped.
	young, old map[string]*Rules
}

const (
	mostRecentRules  = 64
	longestRecentKey = 4096
)

func recentKey(s *Sport, settings []Setting) string {
	key := []byte(s.Name)
	for _, setting := range settings {
		key = strconv.AppendQuote(strconv.AppendQuote(key, setting.Name), setting.Value)
	}
	return string(key)
}

func (c *recentRules) find(key string) *Rules {
	c.mu.Lock()
	young, old := c.young[key], c.old[key]
	c.mu.Unlock()
	if young == nil && old != nil {
		c.keep(key, old)
		return old
	}
	return young
}

func (c *recentRules) keep(key string, r *Rules) {
	if len(key) > longestRecentKey {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.young)%mostRecentRules == 0 {
		c.young, c.old = map[string]*Rules{}, c.young
	}
	c.young[key] = r
}
