package casual_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/sport"
)

// endsAsAutoplay checks the match on show against the same seed played unattended.
func (v visitor) endsAsAutoplay(name string, seed game.Seed, settings ...sport.Setting) {
	v.t.Helper()
	s, _ := sport.Find(name)
	rules, err := s.Rules(settings...)
	if err != nil {
		v.t.Fatal(err)
	}
	want, err := rules.Autoplay(v.t.Context(), game.NewMatch(rules.Game), seed)
	if got := v.Attribute("[name=moves]", "value"); err != nil || got != want.String() {
		v.t.Errorf("the moves were %s, want %s (%v)", got, want, err)
	}
	v.sees("#story h2", rules.View(want, sport.Players{}).Verdict)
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

		v.visit("/lesson/judo?step=count")
		v.tap("[name=more][value=ippon]")
		v.tap("#reveal")
		v.sees(".versus tbody b", "1")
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

func TestTheLab(t *testing.T) {
	onEachSite(t, browsertest.Options{}, func(t *testing.T, v visitor) {
		v.visit("/lab/judo")
		v.tap("[name='chart.11'][value=ippon]")
		v.tap("[name=fractions]")
		v.reload()
		v.sees("#odds-chart tbody tr:last-child", "ippon (11, 12) 3 in 36 1/12 8.3% +5.6 2.8%")
		v.tap("#runs a:nth-child(3)")
		v.sees("#simulation thead", "Played101001,000exact")
		v.Expect("status of 400")
		v.after(func() { v.Fill("[name=rolls]", "7") })
		v.WaitText("#problem", "Rolls cannot be 7")
		v.after(func() { v.Fill("[name=rolls]", "8") })
		v.tap("#uses .primary")
		if v.sees(".status", "Roll 1 of 8"); !strings.Contains(v.Text(".strip"), "11, 12 ippon") {
			t.Errorf("the match has the chart %s", v.Text(".strip"))
		}
	})
}

func TestTheTools(t *testing.T) {
	onEachSite(t, browsertest.Options{}, func(t *testing.T, v visitor) {
		v.visit("/tools")
		v.key(" ")
		var left, right, total int
		if _, err := fmt.Sscanf(v.Text(".outcome"), "%d + %d = %d", &left, &right, &total); err != nil || left+right != total {
			t.Errorf("the roller says %q", v.Text(".outcome"))
		}
		v.tap("a[href$='/tools/coin']")
		v.tap("#go")
		v.sees(".outcome", v.Text(".coin")+"!")

		v.tap("a[href$='/tools/names']")
		v.Fill("textarea", "Ann\nBo\nCy\nDi")
		picked := map[string]bool{}
		for n := range 4 {
			if n == 2 { // the list and the hat outlive a reload
				v.reload()
			}
			v.tap("#pick")
			picked[v.Text(".picked")] = true
		}
		v.tap("[value=pairs]")
		if pairs := v.Count(".drawn li"); len(picked) != 4 || pairs != 2 {
			t.Errorf("four names gave the picks %v and %d pairs", picked, pairs)
		}
	})
}

func TestTheQuickLesson(t *testing.T) {
	onEachSite(t, browsertest.Options{Size: browsertest.Projector}, func(_ *testing.T, v visitor) {
		v.visit("/lesson/judo")
		v.Click("#timer-start")
		v.WaitText("#timer", "9:5")
		v.tap("#steps a:nth-child(2)")
		plus := chromedp.MouseClickXY(v.Centre("[name=more][value=ippon]"))
		v.Do(plus, plus, plus, plus, plus)
		v.Click("[name=fewer][value=ippon]")
		v.Fill("#saw-two-waza-ari", "11")
		v.WaitText("#total", "15")
		v.reload()
		v.tap("#reveal")
		v.sees(".versus tbody tr", "rolled 12 26% 4 3.9 1–7")
		v.WaitText(".verdict", "class")
	})
}
