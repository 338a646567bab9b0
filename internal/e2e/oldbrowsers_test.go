package e2e

import (
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
)

// imitate opens a browser that runs a script before each page's own. Only Chromium's driver can.
func imitate(t *testing.T, script string) (*server, user) {
	t.Parallel()
	browsertest.Need(t)
	s, u := serve(t), newUser(t, browsertest.Options{Engine: browsertest.Chromium})
	u.Prepare(script)
	return s, u
}

// safari15 removes what Safari 15.0 lacks.
const safari15 = `delete SubmitEvent.prototype.submitter; delete HTMLFormElement.prototype.requestSubmit;
	delete window.BroadcastChannel; delete window.structuredClone; delete Array.prototype.at; delete Object.hasOwn;
	delete AbortSignal.timeout; delete Navigator.prototype.wakeLock`

func TestButtonsWorkInSafari15(t *testing.T) {
	s, u := imitate(t, safari15)
	u.open(s.address + "/setup/fencing")
	u.tap("Start")
	u.tapOn("#go") // the toss
	u.tapOn("#go")
	if got := u.Attribute("#board", "data-moves"); got != "1" {
		t.Errorf("Roll made %s moves", got)
	}
}

func TestAnOlderBrowserGetsPlainForms(t *testing.T) {
	s, u := imitate(t, `CSS.supports = () => false`)
	u.open(s.address + "/play/fencing?seed=1&opens=1")
	u.Exec("window.samePage = true")
	u.Click("#go")
	u.Wait("#board[data-moves='1']")
	if browsertest.Eval[bool](u.Page, "window.samePage === true") || u.Has("html.scripts") {
		t.Error("the script ran")
	}
}

func TestSoundResumesAfterTheSystemSuspendsIt(t *testing.T) {
	s, u := imitate(t, `window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this } }`)
	u.open(s.address + "/play/fencing?seed=1&opens=1")
	u.tap("Sound")
	u.WaitUntil(`window.audio.state === "running"`)
	u.Exec("window.audio.suspend()")
	u.WaitUntil(`window.audio.state === "suspended"`)
	u.tapOn("#go")
	u.WaitUntil(`window.audio.state === "running"`)
}

// WebKit refuses more than 100 changes of address in 10 s, as when an arrow key is held in a replay.
func TestARefusedChangeOfAddressIsNotALostConnection(t *testing.T) {
	inEachEngine(t, browsertest.Desktop, func(t *testing.T, s *server, u user) {
		u.open(s.address + "/play/fencing?seed=1&opens=1")
		u.Exec(`history.replaceState = () => { window.refused = true; throw new DOMException("too many", "SecurityError") }`)
		u.tapOn("#go")
		u.WaitUntil("window.refused")
		if notice := u.Text("#notice"); notice != "" || u.Attribute("#board", "data-moves") != "1" {
			t.Fatalf("the roll was not shown, and the page says %q", notice)
		}
		u.Exec("delete history.replaceState")
		u.WaitUntil(`location.search.includes("moves=")`)
	})
}

func TestTheAddressKeepsUpWithManyQuickChanges(t *testing.T) {
	inEachEngine(t, browsertest.Desktop, func(t *testing.T, s *server, u user) {
		u.open(s.address + "/replay/fencing?seed=1&touches=2&moves=1-1,1-1")
		u.Exec(`const [next, back, end] = [2, 1, 3];
			let changes = 0;
			document.addEventListener("dicebout:shown", () => changes++);
			const heldKey = setInterval(() => {
				const moves = document.querySelector("#board").dataset.moves;
				if (moves === "2") return clearInterval(heldKey);
				if (document.documentElement.hasAttribute("data-loading")) return;
				document.querySelectorAll("#controls button")[changes > 110 ? end : moves === "0" ? next : back].click();
			}, 5)`)
		u.WaitUntil(`location.search.includes("step=2") || document.querySelector("#notice").textContent`)
		if notice := u.Text("#notice"); notice != "" {
			t.Errorf("the page says %q", notice)
		}
	})
}
