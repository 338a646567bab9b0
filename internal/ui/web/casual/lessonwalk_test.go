package casual_test

import (
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/browsertest"
)

func TestTheQuickLesson(t *testing.T) {
	onEachSite(t, browsertest.Options{Size: browsertest.Projector}, func(t *testing.T, v visitor) {
		v.visit("/lesson/judo")
		v.Fill("#guess-ippon", "9")
		v.tap("#next")
		v.Wait("#timer")
		v.tap("#next")
		v.Click("[name=more][value=ippon]")
		x, y := v.Centre("[name=more][value=ippon]")
		for range 4 {
			v.ClickAt(x, y)
		}
		v.Click("[name=fewer][value=ippon]")
		v.Fill("#saw-two-waza-ari", "11")
		v.WaitText("#total", "15")

		v.Expect("status of 400")
		v.Fill("#saw-time", "2.5")
		v.WaitText("#problem-saw-time", "2.5")
		v.tap("#reveal")
		v.reload()
		v.WaitText("#problem-saw-time", "2.5")
		v.Fill("#saw-time", "0")
		v.tap("#reveal")
		v.sees(".versus tbody tr th", "rolled 12 26%")
		v.sees(".versus tbody b", "4")
		v.WaitText(".prediction", "0 of 9 predicted it")

		before := v.Attribute(".running .line", "d")
		v.tap("#again")
		after := v.Attribute(".running .line", "d")
		if v.reload(); after == before || v.Attribute(".running .line", "d") != after {
			t.Error("a press did not run it again, or a reload did")
		}
	})
}

func TestTheTimerOutlivesAReloadAndAChangeOfMinutes(t *testing.T) {
	onEachSite(t, browsertest.Options{Size: browsertest.Projector}, func(_ *testing.T, v visitor) {
		v.visit("/lesson/judo?step=play&minutes=10")
		// The clock stands still but for the test's own steps.
		const setClock = `Date.now = () => 1e12 + 60_000 * `
		v.Exec(setClock + "0")
		v.Click("#timer-start")
		v.Exec(setClock + "3")
		v.WaitText("#timer", "7:00")
		v.tap("[name=more][value=minutes]")
		v.WaitText("#timer", "8:00")

		v.Expect("status of 400")
		for _, typed := range []string{"1.", "1", "12"} {
			v.after(func() { v.Fill("#minutes", typed) })
		}
		v.WaitText("#timer", "9:00")
		v.sees("#timer-start", "Pause")
		v.Click("#timer-start")
		v.reload()
		v.WaitText("#timer", "9:00")

		v.Exec(setClock + "3")
		v.Click("#timer-start")
		v.Exec(setClock + "30")
		v.WaitText("#announcer", "Time is up.")
		v.tap("[name=more][value=minutes]")
		v.WaitText("#timer", "1:00")
	})
}

func TestTheQuickLessonWithScriptsOff(t *testing.T) {
	on(t, []site{onServer}, browsertest.Options{NoScripts: true}, func(_ *testing.T, v visitor) {
		v.visit("/lesson/judo?step=count")
		v.tap("[name=more][value=ippon]")
		v.Fill("#won-second", "1")
		v.tap("#steps [value=play]")
		v.tap("[name=more][value=minutes]")
		v.tap("#steps [value=reveal]")
		v.tap("#again")
		v.sees("#endings tbody b", "1")
		v.sees("#winners tbody tr:last-child b", "1")
	})
}

func TestEveryStepOfALessonFitsAProjector(t *testing.T) {
	t.Parallel()
	v := onServer.arrive(t, browsertest.Options{Size: browsertest.Projector})
	for name, lesson := range map[string]string{
		"judo":          "judo?saw-ippon=8&saw-two-waza-ari=12&saw-time=10&guess-time=5",
		"judo-house":    "judo?hold-down=true&team=true&rolls=8&chart.11=ippon&saw-ippon=14&saw-hold-down=6&saw-time=10&guess-time=5",
		"boxing":        "boxing?saw-knockout=4&saw-points=26&guess-draw=5",
		"boxing-house":  "boxing?rounds=3&corner-advice=true&three-knockdowns=true&uppercut=true&no-draws=true&team=true&saw-points=30&guess-points=5",
		"fencing":       "fencing?saw-by-1=12&saw-by-3=18&guess-by-1=5",
		"fencing-house": "fencing?riposte=true&right-of-way=true&time-limit=20&team=true&saw-by-2=30&guess-by-1=5",
	} {
		v.drift("/lesson/" + lesson + "&won-first=13&won-second=17&favour-first=5")
		for _, step := range []string{"predict", "play", "count", "reveal"} {
			v.after(func() { v.Exec(`document.querySelector("#steps [value=` + step + `]").click()`) })
			v.Shot(strings.Join([]string{"lesson", name, step}, "-"))
			// The running share is the reveal's second screenful.
			const heights = `[(document.querySelector(".compared") ?? document.querySelector("#lesson")).getBoundingClientRect().bottom,
				document.querySelector("#running")?.getBoundingClientRect().height ?? 0]`
			if got := browsertest.Eval[[2]float64](v.Page, heights); max(got[0], got[1]) > 720 {
				t.Errorf("%s, %s: the heights are %v", name, step, got)
			}
		}
	}
}
