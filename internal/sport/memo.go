package sport

import "sync"

// A memo keeps figures that are read off a solution. Reducing a long match's fractions takes tenths of
// a second, which a class that opens the same page should spend only once.
type memo[V any] struct {
	mu    sync.Mutex
	value V
	known bool
}

// get works the value out for the first caller, while any others wait. A failure is not kept.
func (m *memo[V]) get(work func() (V, error)) (_ V, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !m.known {
		m.value, err = work()
		m.known = err == nil
	}
	return m.value, err
}
