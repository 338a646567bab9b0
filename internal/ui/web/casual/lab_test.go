package casual_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/host/server"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
)

func TestTheLab(t *testing.T) {
	onEachSite(t, browsertest.Options{}, func(t *testing.T, v visitor) {
		v.visit("/lab/judo")
		v.tap("[name='chart.11'][value=ippon]")
		v.tap("[name=fractions]")
		v.reload()
		v.Click("#fold-odds-chart summary")
		v.sees("#odds-chart tbody tr:last-child code", "1/12")
		v.sees("#odds-chart tbody tr:last-child td:nth-child(3)", "8.3% +5.6")
		v.tap("#runs a:nth-child(3)")
		v.sees("#shares thead", "Played101001,000exact")
		v.Expect("status of 400")
		v.after(func() { v.Fill("[name=rolls]", "7") })
		v.WaitText("#problem-rolls", "cannot be 7")
		v.after(func() { v.Fill("[name=rolls]", "8") })
		v.tap("#uses .primary")
		if v.sees(".status", "Roll 1 of 8"); !strings.Contains(v.Text(".strip"), "11, 12 ippon") {
			t.Errorf("the match has the chart %s", v.Text(".strip"))
		}
	})
}

func TestPinningAndSweepingInTheLab(t *testing.T) {
	onEachSite(t, browsertest.Options{Size: browsertest.Projector}, func(_ *testing.T, v visitor) {
		v.visit("/lab/judo?rolls=8")
		v.tap("#pin")
		v.tap("#draw-sweep")
		v.tap("[name=hold-down]")
		v.reload()
		v.WaitText("#baseline", "Compared with the pinned rules (8 rolls)")
		v.after(func() { v.Fill("#to-rolls", "6") })
		v.WaitUntil(`document.querySelectorAll("#trend circle").length === 3 && !document.querySelector("[data-stale]")`)
	})
}

func TestNewRulesAreNeverShownBesideOldOdds(t *testing.T) {
	t.Parallel()
	var stalled atomic.Bool
	pages := server.Guard(newConfig(), casual.New(newConfig()))
	slow := site{name: "slow", start: func(t testing.TB) string {
		return serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if stalled.Load() && strings.HasPrefix(r.URL.Path, "/lab") {
				<-r.Context().Done()
				return
			}
			pages.ServeHTTP(w, r)
		}))
	}}
	v := slow.arrive(t, browsertest.Options{Size: browsertest.Projector})
	const oddsShown = `getComputedStyle(document.querySelector("#odds-result")).visibility === "visible"`
	changeAndStop := func(rolls string) {
		stalled.Store(true)
		v.Fill("[name=rolls]", rolls)
		v.WaitUntil("!(" + oddsShown + ")")
		v.Click("#stop")
		v.settle()
		v.Shot("lab-stopped")
		if browsertest.Eval[bool](v.Page, oddsShown) {
			t.Error("after Stop, the old odds are back beside the new rules")
		}
	}
	v.visit("/lab/judo")
	changeAndStop("4")
	stalled.Store(false)
	v.tap("#results .stale-note button")
	v.WaitUntil(oddsShown)
	v.WaitText("#changes", "What changed: 4 rolls")

	changeAndStop("6")
	v.tap("#results .stale-note .primary")
	v.sees(".status", "Roll 1 of 6")
}

func TestTheLabWithScriptsOff(t *testing.T) {
	on(t, []site{onServer}, browsertest.Options{NoScripts: true}, func(_ *testing.T, v visitor) {
		v.visit("/lab/judo")
		v.tap("#draw-sweep")
		v.Wait("#trend")
		v.Fill("[name=rolls]", "4")
		v.tap("#uses .primary")
		v.sees(".status", "Roll 1 of 4")
	})
}
