package e2e

import (
	"fmt"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
)

// A user is a person with a browser, who finds things by the words on them.
type user struct {
	*browsertest.Page
	t testing.TB
}

// inEachEngine runs a test with a new server and one user, for each engine.
func inEachEngine(t *testing.T, size browsertest.Size, test func(t *testing.T, s *server, u user)) {
	t.Parallel()
	browsertest.InEachEngine(t, func(t *testing.T, engine browsertest.Engine) {
		s := serve(t)
		test(t, s, newUser(t, browsertest.Options{Engine: engine, Size: size}))
	})
}

func newUser(t testing.TB, o browsertest.Options) user { return user{browsertest.New(t, o), t} }

// ready waits until the page has any answer that it asked for, and takes presses.
func (u user) ready() {
	u.t.Helper()
	u.Wait("html:not([data-busy]) #main")
}

func (u user) open(address string) {
	u.t.Helper()
	u.Open(address)
	u.ready()
}

// tap presses the control with these words on it.
func (u user) tap(label string) {
	u.t.Helper()
	u.tapOn(browsertest.Labelled(label))
}

func (u user) tapOn(selector string) {
	u.t.Helper()
	u.ready()
	u.Click(selector)
	u.ready()
}

func (u user) fill(label, value string) {
	u.t.Helper()
	u.Fill(browsertest.Labelled(label), value)
	u.ready()
}

// sees waits for some words to be on the page.
func (u user) sees(words string) {
	u.t.Helper()
	u.WaitUntil(`document.body.innerText.replace(/\s+/g, " ").includes(` + browsertest.Quote(words) + `)`)
}

// face is the selector of one face of a real die. Dice are counted from 1.
func face(die, value int) string { return fmt.Sprintf("[name=die%d][value='%d']", die, value) }

// hasMoves checks the record of the match on show.
func (u user) hasMoves(want string) {
	u.t.Helper()
	u.ready()
	if got := browsertest.Eval[string](u.Page, `document.querySelector("[name=moves]")?.value ?? ""`); got != want {
		u.t.Errorf("the moves are %q, want %q", got, want)
	}
}

// playOut presses the main button until the match is over.
func (u user) playOut() {
	u.t.Helper()
	for u.Wait("#board"); !u.Has("#board.over"); {
		u.tapOn("#go")
	}
}
