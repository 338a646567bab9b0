package casual_test

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// endsAsAutoplay checks the match on show against the same seed played unattended.
func (v visitor) endsAsAutoplay(name string, seed game.Seed, settings ...sport.Setting) {
	v.t.Helper()
	s, _ := sport.NewCatalogue(analysis.New()).Find(name)
	rules, err := s.Rules(settings...)
	if err != nil {
		v.t.Fatal(err)
	}
	want, err := rules.Odds().Autoplay(v.t.Context(), game.NewMatch(rules.Game), seed)
	if got := v.Attribute("[name=moves]", "value"); err != nil || got != want.String() {
		v.t.Errorf("the moves were %s, want %s (%v)", got, want, err)
	}
	v.sees("#story h2", rules.Words(lang.English).View(want, sport.Players{}).Verdict)
}

func TestJudoOnAPhone(t *testing.T) {
	onEachSite(t, browsertest.Options{Size: browsertest.Phone}, func(t *testing.T, v visitor) {
		v.visit("/")
		v.tap("a[href$='/play/judo']")
		v.tap("#go")
		v.sees("#go", "Roll")

		v.visit("/play/judo?seed=7&opens=1")
		const layout = `JSON.stringify([".stage", ".call", ".strip", "#controls"].map(s => document.querySelector(s).getBoundingClientRect()))`
		before := browsertest.Eval[string](v.Page, layout)
		v.after(func() {
			v.Exec(`document.addEventListener("dicebout:shown", () => document.querySelector("#go").click(), {once: true})`)
			v.Click("#go")
		})
		v.reload()
		if got := v.moves(); got != "1" {
			t.Fatalf("a double tap and a reload left %s moves", got)
		}
		for !v.Has(".over") {
			v.tap("#go")
			if now := browsertest.Eval[string](v.Page, layout); now != before {
				t.Fatalf("a roll moved the layout from %s to %s", before, now)
			}
			v.WaitText("#announcer", v.Text(".words"))
		}
		v.endsAsAutoplay("judo", 7)
		v.WaitText("#story", "The turning point")
		v.Wait("#rarity")

		last := v.moves()
		v.tap("#controls a[href*='/replay']")
		v.tap("#go")
		v.WaitText("#prompt", "move 1 of "+last)
		v.after(func() { v.Back(1) })
		v.tap("#controls a.primary")
		v.sees("#go", "Toss")
	})
}

func TestBoxingByKeyboard(t *testing.T) {
	onEachSite(t, browsertest.Options{}, func(_ *testing.T, v visitor) {
		v.visit("/play/boxing?seed=3&rounds=2")
		for !v.Has(".over") {
			v.key(" ")
		}
		v.endsAsAutoplay("boxing", 3, sport.Setting{Name: "rounds", Value: "2"})

		v.visit("/play/boxing?seed=3&rounds=1&corner-advice=true&moves=1-1")
		v.Exec(`document.querySelector("#prompt").focus()`)
		v.Press(kb.Tab + kb.Tab + kb.Tab)
		v.key(kb.Enter)
		v.WaitText("#prompt", "Best play: roll again.")
	})
}

func TestFencingWithScriptsOff(t *testing.T) {
	on(t, []site{onServer}, browsertest.Options{NoScripts: true}, func(_ *testing.T, v visitor) {
		v.visit("/play/fencing?seed=5&touches=5")
		for !v.Has(".over") {
			v.tap("#go")
		}
		v.endsAsAutoplay("fencing", 5, sport.Setting{Name: "touches", Value: "5"})
	})
}

func TestFencingWithChancesOnShow(t *testing.T) {
	onEachSite(t, browsertest.Options{}, func(_ *testing.T, v visitor) {
		v.visit("/play/fencing?seed=5&touches=3&opens=1&chances=on")
		for v.Wait(".chances"); !v.Has(".over"); v.Wait(".chances") {
			v.tap("#go")
		}
		v.endsAsAutoplay("fencing", 5, sport.Setting{Name: "touches", Value: "3"})
		v.WaitText(".chances", "100%")
		v.Wait("#rarity")
	})
}

func TestRealDiceAndYouCallIt(t *testing.T) {
	onEachSite(t, browsertest.Options{Size: browsertest.Phone}, func(t *testing.T, v visitor) {
		v.visit("/setup/judo")
		v.Click("[value=real]")
		v.Click("[name=quiz]")
		v.Fill("[name=one]", "Ann")
		v.tap("#start")
		v.tap("#go")
		v.Click("[name=die1][value='4']")
		v.tap("[name=die2][value='6']")
		v.tap(".pad [value='9']")
		v.WaitText("#prompt", "Not 9")
		v.Press("10")
		v.key(kb.Enter)
		v.WaitText(".words", "Waza-ari!")
		v.sees(".strip [aria-current]", "10, 11 waza-ari")
		v.tap("#undo")
		if got := v.moves(); got != "0" {
			t.Errorf("undo left %s moves", got)
		}
		v.key("66")
		v.tap(".pad [name=do]")
		v.WaitText("#prompt", "wins by ippon")
	})
}

func TestTheComputerRollsByItself(t *testing.T) {
	onEachSite(t, browsertest.Options{Motion: true}, func(_ *testing.T, v visitor) {
		v.visit("/play/boxing?seed=1&mode=computer&opens=2")
		v.Click("#sound")
		v.Wait("#board[data-moves='1']")
		v.Wait("#sound[aria-pressed=true]")
		v.tap("#fold")
		v.WaitText(".chances", "Computer")
	})
}
