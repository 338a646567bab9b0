package browsertest

import (
	"os"
	"path/filepath"
)

// Shot saves what is on the screen as NAME.png in $DICEBOUT_SHOTS, if that is set. In an engine other
// than Chromium, the engine's name is added: NAME-firefox.png.
func (p *Page) Shot(name string) {
	p.t.Helper()
	p.save(name, ".png", func() ([]byte, error) { return p.driver.screenshot(false) })
}

// FullShot is [Page.Shot] of the whole page, however long. WebKit takes only the screen, so give it a tall one.
func (p *Page) FullShot(name string) {
	p.t.Helper()
	p.save(name, ".png", func() ([]byte, error) { return p.driver.screenshot(true) })
}

// CanPrint reports whether [Page.PDF] works. WebKit's driver has no way to print.
func (p *Page) CanPrint() bool { return p.Engine() != WebKit }

// PDF prints the page on the paper that its styles ask for, without backgrounds, as a browser's
// print dialogue does.
func (p *Page) PDF() []byte {
	p.t.Helper()
	pdf, err := p.driver.pdf()
	p.check(err)
	return pdf
}

// SavePDF is [Page.PDF], and also keeps the file as [Page.Shot] would.
func (p *Page) SavePDF(name string) []byte {
	p.t.Helper()
	pdf := p.PDF()
	p.save(name, ".pdf", func() ([]byte, error) { return pdf, nil })
	return pdf
}

func (p *Page) save(name, extension string, capture func() ([]byte, error)) {
	p.t.Helper()
	dir := os.Getenv("DICEBOUT_SHOTS")
	if dir == "" {
		return
	}
	if p.Engine() != Chromium {
		name += "-" + string(p.Engine())
	}
	content, err := capture()
	p.check(err)
	p.check(os.MkdirAll(dir, 0o755))
	p.check(os.WriteFile(filepath.Join(dir, name+extension), content, 0o644))
}
