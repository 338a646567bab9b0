package e2e

import (
	"os"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

const realDice = "/play/fencing?seed=1&mode=real&opens=1"

func TestUndoAndBackspaceClearHalfAThrow(t *testing.T) {
	inEachEngine(t, browsertest.Phone, func(t *testing.T, s *server, u user) {
		u.open(s.address + realDice + "&moves=3-4")
		u.tapOn(face(1, 6))
		u.Shot("half-a-throw")
		u.tap("Undo")
		u.hasMoves("3-4")
		if u.Has(".faces :checked") {
			t.Error("Undo left the half throw")
		}
		u.Press("5" + kb.Backspace + kb.Backspace + "21")
		u.hasMoves("3-4 2-1")

		u.tap("Undo")
		u.tap("Undo")
		u.hasMoves("")
		u.tapOn(face(2, 6))
		if u.Has("#undo:disabled") {
			t.Fatal("half of the first throw cannot be undone")
		}
		u.tap("Undo")
		if u.Has(".faces :checked") || !u.Has("#undo:disabled") {
			t.Error("Undo did not go back to the start")
		}
	})
}

func TestFacesWithTwoDigitsCanBeTyped(t *testing.T) {
	inEachEngine(t, browsertest.Phone, func(t *testing.T, s *server, u user) {
		text, err := os.ReadFile("../sport/testdata/games/dragons.toml") // which has one die of twelve faces
		if err != nil {
			t.Fatal(err)
		}
		dragons, err := sport.NewCatalogue(analysis.New()).ReadGame(text)
		if err != nil {
			t.Fatal(err)
		}
		u.open(s.address + components.RulesAddress("/play", dragons.Standard()) + "&seed=1&mode=real")
		u.Shot("twelve-faces")
		u.FitsWidth()
		for keys, want := range map[string]string{"10": "10", "1" + kb.Enter: "1", "1": "1", "1" + kb.Backspace + "2": "2"} {
			// The keys go in together, so that a busy machine cannot put a pause between them.
			u.Exec(`for (const key of ` + browsertest.Quote(keys) + `) {
				document.body.dispatchEvent(new KeyboardEvent("keydown", {key: {"\r": "Enter", "\b": "Backspace"}[key] ?? key, bubbles: true}));
			}`)
			u.Wait("#board[data-moves='1']")
			u.hasMoves(want)
			u.tap("Undo")
		}
	})
}

func TestTapsAcrossANetworkCutDoNotCombine(t *testing.T) {
	inEachEngine(t, browsertest.Phone, func(_ *testing.T, s *server, u user) {
		u.Expect("net::ERR_")
		u.open(s.address + realDice)
		s.cut.Store(true)
		u.tapOn(face(1, 6))
		u.tapOn(face(2, 5))
		u.Wait("#notice:not(:empty)")
		u.Shot("throw-not-sent")
		s.cut.Store(false)
		u.tapOn(face(1, 2))
		u.hasMoves("")
		u.tapOn(face(2, 3))
		u.hasMoves("2-3")
	})
}

func TestTapsOnASlowNetworkStayInTheirPairs(t *testing.T) {
	inEachEngine(t, browsertest.Phone, func(_ *testing.T, s *server, u user) {
		u.open(s.address + realDice)
		func() {
			s.stalled.Lock()
			defer s.stalled.Unlock()
			for _, selector := range []string{face(1, 6), face(2, 5), face(1, 2)} {
				u.Click(selector)
			}
		}()
		u.hasMoves("6-5")
		u.tapOn(face(2, 3))
		u.hasMoves("6-5 2-3")
	})
}
