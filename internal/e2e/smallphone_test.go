package e2e

import (
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/lang/translations"
)

// holds checks something about the page that is on show.
func (u user) holds(claim, expression string) {
	u.t.Helper()
	if !browsertest.Eval[bool](u.Page, expression) {
		u.t.Errorf("at %s it is not true that %s", u.URL(), claim)
	}
}

func TestASmallPhoneHasRoomForEveryLanguage(t *testing.T) {
	t.Parallel()
	u, s := newUser(t, browsertest.Options{Engine: browsertest.Chromium, Size: browsertest.Narrow}), serve(t)
	for _, p := range translations.All() {
		// A counter that ends the match makes three calls at once.
		u.open(s.address + "/play/judo?mode=real&opens=1&moves=5-5+1-1&lang=" + p.Code())
		u.Wait("#board.over")
		u.holds("the menu is on one line", `new Set([...document.querySelectorAll(".top nav a")].map((link) => link.offsetTop)).size === 1`)
		u.holds("the whole call shows", `((words) => words.scrollHeight <= words.clientHeight + 2)(document.querySelector(".words"))`)

		u.open(s.address + "/play/judo?mode=real&opens=1&lang=" + p.Code())
		u.Wait(".faces")
		u.holds("each die's label is whole", `[...document.querySelectorAll(".faces div > span")].every((label) => label.scrollWidth <= label.clientWidth)`)
	}
}

func TestStartDoesNotCoverARefusedField(t *testing.T) {
	t.Parallel()
	u, s := newUser(t, browsertest.Options{Engine: browsertest.Chromium, Size: browsertest.Narrow}), serve(t)
	u.open(s.address + "/setup/boxing")
	u.Exec(`const field = document.querySelector("[name=rounds]");
		field.value = "0";
		field.scrollIntoView({block: "end"});
		field.form.reportValidity();`)
	u.holds("the field is above Start", `document.activeElement.getBoundingClientRect().bottom <= document.querySelector("#start").getBoundingClientRect().top`)
}

func TestOnlyTheKeyboardPutsTheFocusOnAFace(t *testing.T) {
	inEachEngine(t, browsertest.Phone, func(_ *testing.T, s *server, u user) {
		const beforeTheToss = "/play/judo?seed=1&mode=real"
		u.open(s.address + beforeTheToss)
		u.tapOn("#go")
		u.Wait(".faces")
		u.holds("a tap leaves the focus on the prompt", `document.activeElement.id === "prompt"`)

		u.open(s.address + beforeTheToss)
		u.Exec(`document.querySelector("#go").focus()`)
		u.Press(" ")
		u.Wait(".faces")
		u.holds("a key leaves the focus on a face", `document.activeElement.name === "die1"`)
	})
}

func TestTheWorkshopHidesItsOddsOnlyWhileTheyAreOutOfDate(t *testing.T) {
	t.Parallel()
	u, s := newUser(t, browsertest.Options{Engine: browsertest.Chromium, Size: browsertest.Narrow}), serve(t)
	const (
		neverAnswer = `window.fetch = () => new Promise(() => {})`
		oddsShow    = `getComputedStyle(document.querySelector(".workshop-results > *")).opacity === "1"`
	)
	u.open(s.address + "/workshop/edit")
	u.Exec(neverAnswer)
	u.Click("#fairer")
	u.Wait("#stop")
	u.holds("the odds show while the tuner searches", oddsShow)

	u.open(s.address + "/workshop/edit/darts")
	u.Exec(neverAnswer)
	u.Fill("#c0-start1", "3")
	u.WaitUntil("!(" + oddsShow + ")")
}
