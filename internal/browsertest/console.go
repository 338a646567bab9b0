package browsertest

import (
	"slices"
	"strings"
	"sync"
)

// A console collects the errors that a page reports.
type console struct {
	mu               sync.Mutex
	errors, expected []string
}

func (c *console) add(message string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.errors = append(c.errors, message)
}

func (c *console) expect(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.expected = append(c.expected, text)
}

func (c *console) unexpected() []string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(c.errors), func(message string) bool {
		return slices.ContainsFunc(c.expected, func(text string) bool { return strings.Contains(message, text) })
	})
}
