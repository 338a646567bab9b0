package browsertest

import (
	"os"
	"path/filepath"
	"sync"

	"github.com/chromedp/chromedp"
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
	violations := Eval[[]string](p, `axe.run({resultTypes: ["violations"], preload: false}).then(({violations}) =>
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

// Shot saves what is on the screen as NAME.png in $DICEBOUT_SHOTS, if that is set.
func (p *Page) Shot(name string) {
	p.t.Helper()
	p.save(name, chromedp.CaptureScreenshot())
}

// FullShot is [Page.Shot] of the whole page, however long.
func (p *Page) FullShot(name string) {
	p.t.Helper()
	p.save(name, chromedp.FullScreenshot(100))
}

func (p *Page) save(name string, shoot chromedp.Action[[]byte]) {
	p.t.Helper()
	dir := os.Getenv("DICEBOUT_SHOTS")
	if dir == "" {
		return
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		p.t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, name+".png"), Run(p, shoot), 0o644); err != nil {
		p.t.Fatal(err)
	}
}

// PDF prints the page on the paper that its styles ask for, without backgrounds, as a browser's
// print dialogue does. Options change that.
func (p *Page) PDF(options ...chromedp.PDFOption) []byte {
	p.t.Helper()
	return Run(p, chromedp.PrintToPDF(append([]chromedp.PDFOption{chromedp.PDFPreferCSSPageSize()}, options...)...))
}
