package casual_test

import (
	"fmt"
	"math"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

func TestTheTools(t *testing.T) {
	onEachSite(t, browsertest.Options{}, func(t *testing.T, v visitor) {
		v.visit("/tools")
		v.key(" ")
		var left, right, total int
		if _, err := fmt.Sscanf(v.Text(".outcome"), "%d + %d = %d", &left, &right, &total); err != nil || left+right != total {
			t.Errorf("the roller says %q", v.Text(".outcome"))
		}
		v.tap("[name=times][value='1000']")
		v.tap("[name=times][value='10']")
		v.reload()
		v.sees("#histogram figcaption", "The totals after 1,011 rolls")
		v.tap(".roll-buttons a")
		v.tap("[name=times][value='100']")
		v.sees("#histogram figcaption", "The totals after 100 rolls")

		v.tap("a[href$='/tools/coin']")
		v.tap("#go")
		v.sees(".outcome", v.Text(".coin")+"!")
	})
}

func TestRollsGrowIntoAHistogramAgainstTheExactWays(t *testing.T) {
	seen, random := [13]int{2: 7, 12: 13}, game.Seed(4).Rand(0)
	for range 100 {
		seen[random.IntN(6)+random.IntN(6)+2]++
	}
	table := ""
	for total := 2; total <= 12; total++ {
		ways := 6 - math.Abs(float64(total-7))
		table += fmt.Sprintf("%d | %v in 36 | %.1f%% | %.1f | %d | %.1f%%\n", total, ways, 100*ways/36, 120*ways/36, seen[total], float64(seen[total])/1.2)
	}
	for _, path := range []string{"/tools", "/dice/boxing"} {
		page := says(t, path+"?seed=4&times=100&before=7.0.0.0.0.0.0.0.0.0.13", "after 120 rolls", table)
		ticks := numbersIn(page, `<text class="y"[^>]*>(\d+)`)
		top, outline := ticks[len(ticks)-1], numbersIn(page, `class="outline" d="M([\d. ]+)"`)
		for i, height := range numbersIn(page, `<rect class="bar"[^>]* height="([\d.]+)%"`) {
			expected := 120 * (6 - math.Abs(float64(i-5))) / 36
			if math.Abs(height-100*float64(seen[i+2])/top) > 0.06 || math.Abs(100-outline[4*i+3]-100*expected/top) > 0.06 {
				t.Errorf("%s: total %d is drawn %v%% high, under an outline %v%% from the top", path, i+2, height, outline[4*i+3])
			}
		}
	}
	says(t, "/tools?dice=3", "10 | 27 in 216 | 12.5%")
}

func TestGarbledRollsAreRefused(t *testing.T) {
	for _, query := range []string{"times=1001", "before=1.2", "dice=1&before=1.2.3.4.5.-6", "dice=1&before=1.2.3.4.5." + strings.Repeat("9", 18)} {
		if status, _ := get("/tools?seed=1&" + query); status != http.StatusBadRequest {
			t.Errorf("%s: status %d", query, status)
		}
	}
}

func TestThePagesOfAGameFileUseItsOwnDice(t *testing.T) {
	s, err := sport.NewCatalogue(analysis.New()).ReadGame([]byte(`title = "Loaded"
score = "points"
dice = [[1, 1, 5], [2, 10]]
counters.points.wins-at = 3
chart = [{ call = "big one", products = ["10-50"], player = { points = 2 } }, { call = "small", ends = "lose" }]`))
	if err != nil {
		t.Fatal(err)
	}
	under := func(section string) string { return components.RulesAddress(section, s.Standard()) }
	says(t, under("/dice")+"&seed=1&times=1000", "shows their product", "(5) on the left | 10 (big one) | 50 (big one)", "3 × 2 = 6", "3 | 2 in 6 | 33.3% | 333.3 |", "4 | 0 in 6 | 0% | 0.0 | 0 |")
	lacks(t, under("/dice"), "36")
	// Every form must pass the game on, or its next page would have none.
	for _, section := range []string{"/dice", "/lab", "/lesson", "/teachers"} {
		if page := says(t, under(section), "Loaded"); !strings.Contains(page, `name="game-file"`) {
			t.Errorf("the form of %s forgets the game", section)
		}
	}
	says(t, under("/rules")+"&back="+url.QueryEscape(under("/play")), "[Back to the match → "+under("/play"), "[Change it in the workshop → "+under("/workshop/edit"))
}
