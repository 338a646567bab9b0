package casual_test

import (
	"slices"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/ui/web/casual/casualtest"
)

// Each page is checked light on a phone, and dark on a desktop. The single file has the same pages.
func TestEveryKindOfPageIsAccessible(t *testing.T) {
	t.Parallel()
	const pagesPerTab = 6
	for some := range slices.Chunk(casualtest.Kinds, pagesPerTab) {
		t.Run("from-"+some[0].Name, func(t *testing.T) {
			t.Parallel()
			v := onServer.arrive(t, browsertest.Options{})
			v.Expect("status of 400")
			for _, kind := range some {
				v.inspect(kind.Name, kind.Path)
			}
		})
	}
}

// drift reaches a page as Back would, which keeps axe-core loaded.
func (v visitor) drift(path string) {
	if !v.Has("#main") {
		v.visit(path)
		return
	}
	v.after(func() {
		v.Exec(`history.pushState(null, "", ` + browsertest.Quote(path) + `); scrollTo(0, 0); dispatchEvent(new Event("popstate"))`)
	})
}

func (v visitor) inspect(name, path string) {
	v.Resize(browsertest.Narrow)
	v.SetDark(false)
	v.drift(path)
	v.FitsWidth()
	v.Shot(name + "-narrow")
	v.Resize(browsertest.Phone)
	v.Axe()
	v.FullShot(name + "-phone")
	v.Resize(browsertest.Projector)
	v.FullShot(name + "-desktop")
	v.SetDark(true)
	v.FitsWidth()
	v.Axe()
	v.Shot(name + "-dark")
}

func TestThePlayScreenOpensAtItsTop(t *testing.T) {
	onEachSite(t, browsertest.Options{}, func(t *testing.T, v visitor) {
		for name, size := range map[string]browsertest.Size{"desktop": browsertest.Desktop, "sideways": {Width: 740, Height: 360, Touch: true}} {
			v.Resize(size)
			v.visit("/play/boxing?seed=1&chances=on&moves=3-4+1-2+5-6+4-4+2-5+1-1+3-3+5-5+2-1+4-3+3-2+4-5+6-4")
			v.Wait("#go:focus")
			if scrolled := browsertest.Eval[float64](v.Page, "scrollY"); scrolled != 0 {
				t.Errorf("%s: focusing Roll scrolled the page by %.0f px", name, scrolled)
			}
			v.Shot("boxing-" + name)
		}
	})
}
