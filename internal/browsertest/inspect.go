package browsertest

import (
	_ "embed"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// axeSource is axe-core, from the nearest node_modules above the working directory.
var axeSource = sync.OnceValue(func() string {
	dir, _ := os.Getwd() // without one, axe-core is just not found
	for {
		if source, err := os.ReadFile(filepath.Join(dir, "node_modules", "axe-core", "axe.min.js")); err == nil {
			return string(source)
		}
		if dir == filepath.Dir(dir) {
			return ""
		}
		dir = filepath.Dir(dir)
	}
})

// Axe fails the test for each violation that axe-core finds on the page, which must have scripts
// on. Without axe-core it skips the rest of the test.
func (p *Page) Axe() {
	p.t.Helper()
	if axeSource() == "" {
		skip(p.t, "axe-core was not found: run npm ci at the top of the repository")
	}
	if !Eval[bool](p, `"axe" in window`) {
		p.Exec(axeSource())
	}
	violations := Eval[[]string](p, `window.axe.run({resultTypes: ["violations"], preload: false}).then(({violations}) =>
		violations.flatMap(v => v.nodes.slice(0, 3).map(n => v.id + " at " + n.target + ": " + n.failureSummary)))`)
	for _, violation := range violations {
		p.t.Errorf("axe-core on %s: %s", p.URL(), violation)
	}
}

// FitsWidth fails the test if the page is wider than the screen.
func (p *Page) FitsWidth() {
	p.t.Helper()
	if width := Eval[int64](p, "document.documentElement.scrollWidth"); width > p.options.Size.Width {
		p.t.Errorf("%s is %d px wide on a screen of %d", p.URL(), width, p.options.Size.Width)
	}
}

//go:embed clipped.js
var clippedScript string

// A Clipping is some words, and a selector of the box that is too small for them.
type Clipping struct {
	Box, Words string
	// Shaved means that they would lose only their accents or tails.
	Shaved bool
}

// Clipped lists the words on the page that are cut off, or that run out of their box or off the screen.
func (p *Page) Clipped() []Clipping {
	p.t.Helper()
	return Eval[[]Clipping](p, "("+clippedScript+")()")
}

// WatchRequests starts to note what the page asks for, apart from blobs and data that it holds. It
// returns a function that lists the addresses so far, each once. Only Chromium reports local files.
func (p *Page) WatchRequests() func() []string {
	var mu sync.Mutex
	var addresses []string
	p.driver.watchRequests(func(address string) {
		mu.Lock()
		defer mu.Unlock()
		if !strings.HasPrefix(address, "blob:") && !strings.HasPrefix(address, "data:") {
			addresses = append(addresses, address)
		}
	})
	return func() []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Compact(slices.Sorted(slices.Values(addresses)))
	}
}
