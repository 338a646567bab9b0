package casual_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/golden"
)

func TestTheTunerKeepsItsText(t *testing.T) {
	// Every form has the same long list of figures three times.
	figures := regexp.MustCompile(`\{(aim\d)=[^}]*\}`)
	var text strings.Builder
	for i, query := range []string{
		"",
		"&search=on",
		"&fair=on",
		"&fair=on&stop=on",
		"&fair=on&wait=on",
		"&aim1=endings.time&is1=%3E&value1=30%25&aim2=averages.rolls&is2=%3C&value2=4,5&wait=on",
		"&aim1=averages.rolls&is1=%3C&value1=50&wait=on",
		"&aim1=endings.time&value1=101&aim2=averages.rolls&value2=x&value3=5",
	} {
		status, page := get("/tune/judo?rolls=2" + query)
		shown := mainText(page)
		if i > 0 {
			shown = figures.ReplaceAllString(shown, "{$1}")
		}
		fmt.Fprintf(&text, "==== %s (%d)\n%s\n", query, status, shown)
	}
	golden.Check(t, "testdata/pages/tuner.txt", text.String())
}

func TestTheTunerAlsoOffersASingleChangeThatComesNear(t *testing.T) {
	says(t, "/tune/boxing?aim1=result.draw&value1=0&wait=on", "Rules that do it", "A single change comes near", "from 6 to 42")
}

func TestTheTunerLeadsBackToWhereItWasOpened(t *testing.T) {
	onEachSite(t, browsertest.Options{Size: browsertest.Size{Width: 375, Height: 667}}, func(t *testing.T, v visitor) {
		v.visit("/lab/judo?rolls=2")
		v.tap("#fairer")
		v.Wait(".candidate")
		v.Axe()
		v.FitsWidth()
		v.FullShot("tuner")
		first := v.Text(".candidate .changes b")
		v.tap(".candidate .primary")
		v.WaitText("#glance b", first)

		v.visit("/workshop/edit/archery")
		v.Wait("#aim")
		v.tap("#aim")
		v.Fill("[name=value1]", "5")
		v.tap("#search")
		v.sees("#problem-value1", "Choose the figure that this number is for.")
		if v.tap("#unchanged"); !strings.Contains(v.URL(), "/workshop/edit") {
			t.Errorf("the tuner led back to %s", v.URL())
		}
	})
}

func TestALongSearchShowsThatItIsWorkingAndCanBeLeft(t *testing.T) {
	t.Parallel()
	browsertest.InEachEngine(t, leaveALongSearch)
}

func leaveALongSearch(t *testing.T, engine browsertest.Engine) {
	var slow slowFigures
	v := slow.arrive(t, browsertest.Options{Engine: engine, Size: browsertest.Phone})
	v.visit("/tune/judo?rolls=2&fair=on")
	v.Wait("#waiting progress")
	v.Shot("tuner-searching")
	v.Exec("window.stillHere = true")
	time.Sleep(1500 * time.Millisecond) // a browser without scripts would have gone on by now
	v.key(kb.Escape)
	slow.waitUntilHolding(t)
	v.WaitUntil(`window.stillHere && !document.querySelector("#waiting") && document.querySelector("[name=fair]").checked`)

	// New aims do not wait for the search before them.
	v.tap("#search")
	v.Fill("[name=aim1]", "averages.rolls")
	v.Fill("[name=is1]", "<")
	v.Fill("[name=value1]", "50")
	v.tap("#search")
	slow.waitUntilHolding(t, "value1=50")
	close(slow.released)
	v.Wait(".candidate")
}

func TestTheTunerWithScriptsOff(t *testing.T) {
	on(t, []site{onServer}, browsertest.Options{NoScripts: true}, func(_ *testing.T, v visitor) {
		v.visit("/tune/judo?rolls=2&fair=on")
		v.Wait(".candidate")
	})
}
