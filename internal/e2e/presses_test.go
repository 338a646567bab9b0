package e2e

import (
	"fmt"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
)

// pressAgainSoon does something that changes the page, and 0.4 s after the change presses the
// control that an expression gives. The page keeps the time, so a busy machine cannot stretch it.
func (u user) pressAgainSoon(first func(), control string) {
	u.t.Helper()
	u.ready()
	u.Exec(fmt.Sprintf(`window.pressedAgain = false;
		document.addEventListener("dicebout:shown", () => setTimeout(() => {
			(%s).click();
			window.pressedAgain = true;
		}, 400), {once: true})`, control))
	first()
	u.WaitUntil("window.pressedAgain")
	u.ready()
}

func buttonSaying(words string) string {
	return `[...document.querySelectorAll("#controls > *")].find((e) => e.textContent.includes(` + browsertest.Quote(words) + `))`
}

func TestASecondPressDoesNotLandOnWhatHasJustAppeared(t *testing.T) {
	inEachEngine(t, browsertest.Phone, func(t *testing.T, s *server, u user) {
		const fight = "/play/boxing?seed=3&rounds=2&corner-advice=true&opens=1"
		stillChoosing := func(after string) {
			t.Helper()
			if !u.Has(browsertest.Labelled("Roll again")) || u.Attribute("#board", "data-moves") != "1" {
				t.Errorf("a second press after %s made the choice: %s", after, u.Text("#prompt"))
			}
		}
		u.open(s.address + fight)
		u.pressAgainSoon(func() { u.Click("#go") }, buttonSaying("Roll again"))
		stillChoosing("Roll")

		u.open(s.address + fight)
		u.pressAgainSoon(func() { u.Press(" ") }, "document.activeElement")
		stillChoosing("Space")

		u.open(s.address + fight)
		u.tapOn("#go")
		u.pressAgainSoon(func() { u.Click(browsertest.Labelled("Advice")) }, `document.querySelector("#controls > :last-child")`)
		stillChoosing("Advice")
		u.Shot("advice")

		u.tap("Roll again") // a press that is meant still works
		u.Wait("#board:not([data-moves='1'])")
	})
}

func TestASecondTapOnAFaceDoesNotStartAnotherThrow(t *testing.T) {
	inEachEngine(t, browsertest.Phone, func(t *testing.T, s *server, u user) {
		u.open(s.address + realDice)
		u.tapOn(face(1, 3))
		u.pressAgainSoon(func() { u.Click(face(2, 4)) }, "document.querySelector("+browsertest.Quote(face(2, 4))+")")
		if u.hasMoves("3-4"); u.Has(".faces :checked") {
			t.Error("the second tap became half of the next throw")
		}
		const zoomsOnDoubleTap = `[...document.querySelectorAll(".faces input, .faces label, .dock")].some((e) => getComputedStyle(e).touchAction === "auto")`
		if browsertest.Eval[bool](u.Page, zoomsOnDoubleTap) {
			t.Error("two quick taps on the faces would zoom the page")
		}
	})
}

func TestRollCanBePressedAgainAndAgain(t *testing.T) {
	inEachEngine(t, browsertest.Phone, func(t *testing.T, s *server, u user) {
		u.open(s.address + "/play/fencing?seed=1&opens=1")
		u.pressAgainSoon(func() { u.Click("#go") }, `document.querySelector("#go")`)
		if got := u.Attribute("#board", "data-moves"); got != "2" {
			t.Errorf("two presses 0.4 s apart made %s moves", got)
		}
	})
}
