package casual_test

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/dicebout/dicebout/internal/browsertest"
)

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

func TestTheQuickLessonWithScriptsOff(t *testing.T) {
	on(t, []site{onServer}, browsertest.Options{NoScripts: true}, func(_ *testing.T, v visitor) {
		v.visit("/lesson/judo?step=count")
		v.tap("[name=more][value=ippon]")
		v.tap("#reveal")
		v.sees(".versus tbody b", "1")
	})
}

func TestTheLabSaysWhetherRulesAreFair(t *testing.T) {
	for path, want := range map[string]string{
		"/lab/fencing":             "Yes, exactly.</h2><p>Each side wins 50.0% of the time.</p>",
		"/lab/judo?chart.11=ippon": "Nearly.</h2><p>“Attacks first” wins 52.1% of the time, and “attacks second” wins 47.9%. That is less fair than",
		"/lab/judo?chart.7=ippon":  "No.</h2>",
		"/lab/fencing?touches=5":   "That is just as fair as the standard rules.",
	} {
		if _, body := get(path); !strings.Contains(body, want) {
			t.Errorf("%s lacks %q", path, want)
		}
	}
}

func TestTheLengthChartHasAllOfTheStandardToo(t *testing.T) {
	_, body := get("/lab/fencing?touches=5")
	_, chart, _ := strings.Cut(body, `id="odds-length"`)
	var these, standard float64
	for _, found := range regexp.MustCompile(`<b>([\d.]+)%</b></td>\s*<td>([\d.]+)%`).FindAllStringSubmatch(chart, -1) {
		own, _ := strconv.ParseFloat(found[1], 64)
		other, _ := strconv.ParseFloat(found[2], 64)
		these, standard = these+own, standard+other
	}
	if math.Abs(these-100) > 0.5 || math.Abs(standard-100) > 0.5 {
		t.Errorf("the columns add up to %.1f%% and %.1f%%", these, standard)
	}
}

func TestDownloads(t *testing.T) {
	for path, want := range map[string]string{
		"/lab/judo/rules.toml?rolls=8":      "\nrolls = 8",
		"/lab/judo/odds.csv?chart.11=ippon": "chart,ippon,1/12,0.08333333333333333,1/36,",
	} {
		if _, body := get(path); !strings.Contains(body, want) {
			t.Errorf("%s lacks %q:\n%s", path, want, body)
		}
	}
}
