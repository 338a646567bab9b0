package e2e

import (
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
)

func TestAMatchAndTheLabFromTheProgram(t *testing.T) {
	inEachEngine(t, browsertest.Phone, func(_ *testing.T, s *server, u user) {
		u.open(s.address)
		u.playsAMatch("program")
		u.changesARuleInTheLab("program")
	})
}

func TestAMatchTheLabAndPaperFromTheSingleFile(t *testing.T) {
	t.Parallel()
	browsertest.InEachEngine(t, func(t *testing.T, engine browsertest.Engine) {
		address := saveSingleFile(t)
		u := newUser(t, browsertest.Options{Engine: engine, Size: browsertest.Phone})
		requests := u.WatchRequests()
		u.open(address)
		u.tap("Licences")
		u.sees("The Go Authors")
		u.sees("github.com/a-h/templ")
		u.FitsWidth()
		u.playsAMatch("file")
		u.changesARuleInTheLab("file")

		u.tap("Teachers")
		u.tapOn("a[href*='/print/rules/']")
		u.Wait(browsertest.Labelled("Print"))
		u.printsOnItsPages("file-rules")
		u.tap("Back to dicebout")
		u.Wait(browsertest.Labelled("Odds"))
		for _, asked := range requests() {
			if asked != address {
				t.Errorf("the file asked for %s", asked)
			}
		}
	})
}

// playsAMatch starts from the home page.
func (u user) playsAMatch(shots string) {
	u.t.Helper()
	u.FitsWidth()
	u.Shot(shots + "-home")
	const picturesOverlap = `[...document.querySelectorAll(".game")].some((card) =>
		card.querySelector(".picture").getBoundingClientRect().bottom > card.querySelector("ul").getBoundingClientRect().top)`
	if browsertest.Eval[bool](u.Page, picturesOverlap) {
		u.t.Error("a game's picture runs under its buttons")
	}
	u.tap("Play judo")
	u.tap("Toss")
	u.tapOn("#go")
	moves := u.Attribute("[name=moves]", "value")
	u.Reload()
	u.hasMoves(moves)
	u.FitsWidth()
	u.Shot(shots + "-play")
	u.playOut()
	u.sees("How rare is that?")
	u.Wait(browsertest.Labelled("Rematch"))
}

// changesARuleInTheLab starts from any page about judo.
func (u user) changesARuleInTheLab(shots string) {
	u.t.Helper()
	u.tap("Odds")
	before := u.Text("#results")
	u.Fill("[name=rolls]", "8")
	u.WaitUntil(`location.href.includes("rolls=8")`)
	if u.ready(); u.Text("#results") == before {
		u.t.Error("shortening the match changed no odds")
	}
	u.tap("1,000")
	u.Wait("#simulation svg")
	u.FitsWidth()
	u.Shot(shots + "-lab")
	if !strings.Contains(u.URL(), "rolls=8") {
		u.t.Errorf("simulating lost the rule: %s", u.URL())
	}
}
