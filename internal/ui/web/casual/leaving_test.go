package casual_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
)

// These tests are of what leaves the page, which is where the ways of delivering it differ.
var everySite = []site{onServer, onDisk, onHost}

func TestDownloadsPaperAndLinks(t *testing.T) {
	on(t, everySite, browsertest.Options{}, func(_ *testing.T, v visitor) {
		v.visit("/lab/judo?rolls=8")
		v.downloads()
		v.prints()
		v.shares()
	})
}

func (v visitor) downloads() {
	for _, name := range []string{"rules.toml", "odds.csv"} {
		_, want := get("/lab/judo/" + name + "?rolls=8")
		if got := v.Download("[download][href*='"+name+"']", "judo-"+name); got != want {
			v.t.Errorf("%s was saved as %q, want %q", name, got, want)
		}
	}
}

func (v visitor) prints() {
	v.tap("#uses a[href*='/teachers']")
	const worksheets = "#handouts a[href*='/print/worksheet/']"
	if v.single {
		v.tap(worksheets)
	} else { // the link opens a new tab, which this one stands in for
		v.Open(v.base + v.Attribute(worksheets+"[target]", "href"))
	}
	v.Click("a[href*='paper=letter']")
	v.Wait("html.letter #print:not([hidden])")
	v.Wait(".page.fitted")
	v.Exec("window.print = () => { window.printed = true }")
	v.Click("#print")
	v.WaitUntil("window.printed")
	pdf := v.PDF()
	sheets, letter := len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf, -1)), strings.Contains(string(pdf), "/MediaBox [0 0 612 792]")
	if pages := v.Count(".page"); pages < 2 || sheets != pages || !letter {
		v.t.Errorf("%d pages print on %d sheets; on Letter paper: %t", pages, sheets, letter)
	}
	v.Back(2)
	v.WaitUntil(`document.querySelector("#handouts") && getComputedStyle(document.querySelector("#app")).display === "flex"`)
}

func (v visitor) shares() {
	v.visit("/play/judo?seed=1&one=Zo%C3%AB+%231&moves=6-6")
	v.Wait("#rarity")
	v.Exec(`Object.defineProperty(navigator, "clipboard", {value: undefined})`) // as over plain HTTP
	v.Click("#story [data-copy]")
	v.Wait("#story input")
	link := browsertest.Eval[string](v.Page, `document.querySelector("#story input").value`)
	if !strings.HasPrefix(link, v.base+"/replay/judo?") {
		v.t.Fatalf("the link to share is %s", link)
	}
	v.Open("about:blank")
	v.Open(link)
	v.tap("#go")
	v.WaitText("#story", "Zoë #1 wins")
}
