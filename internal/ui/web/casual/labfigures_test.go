package casual_test

import (
	"fmt"
	"math"
	"math/big"
	"net/http"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/judo"
)

func judoWithRolls(rolls int) *judo.Options {
	o := judo.Standard()
	o.Rolls = rolls
	return o
}

func TestTheLabSaysWhetherRulesAreFair(t *testing.T) {
	says(t, "/lab/fencing", "Yes, exactly.\nEach side wins 50.0% of the time.\n")
	says(t, "/lab/judo?chart.11=ippon", "Nearly.\n“Attacks first” wins 52.1% of the time, and “attacks second” wins 47.9%. That is less fair than the standard")
	says(t, "/lab/judo?chart.7=ippon", "Is it fair? No.")
	says(t, "/lab/judo?against=chart.7%3Dippon", "That is fairer than the pinned rules.")
	says(t, "/lab/fencing?touches=5", "That is just as fair as the standard rules.")
}

func TestTheLabLeadsWithTheBiggestChange(t *testing.T) {
	for path, before := range map[string]int{"/lab/judo?rolls=4": 12, "/lab/judo?rolls=4&against=rolls%3D20": 20} {
		these, others := solved(t, judoWithRolls(4)), solved(t, judoWithRolls(before))
		biggest, want := 0.0, ""
		for _, ending := range []string{judo.Ippon, judo.TwoWazaAri, judo.Time, judo.HansokuMake, judo.GoldenScore} {
			now, was := these.Chance(ends(ending)), others.Chance(ends(ending))
			if change := 100 * (figure.Float(now) - figure.Float(was)); math.Abs(change) > biggest {
				biggest, want = math.Abs(change), fmt.Sprintf("%+.1f percentage points from %s to %s", change, percent(was), percent(now))
			}
		}
		rolls := fmt.Sprintf("on average from %s to %s", others.Throws(game.Roll).FloatString(2), these.Throws(game.Roll).FloatString(2))
		text := mainText(says(t, path, strings.Replace(want, "-", "−", 1), rolls))
		sizes := numbersIn(text, `([\d.]+) percentage points`)
		if len(sizes) != 3 || sizes[0] < sizes[1] || sizes[1] < sizes[2] || strings.Index(text, "What changed") > strings.Index(text, "Is it fair") {
			t.Errorf("%s does not lead with its three biggest changes: %v", path, sizes)
		}
	}
	says(t, "/lab/judo?rolls=8&against=rolls%3D8", "These rules are pinned.")
	says(t, "/lab/judo?against=rolls%3D7", "The pinned rules do not work")
}

func TestEveryChanceIsDrawnOnOneScale(t *testing.T) {
	_, page := get("/lab/boxing")
	widths, chances := numbersIn(page, `<rect class="bar" height="100%" width="([\d.]+)%"`), numbersIn(page, `</svg>\s*</td><td><b>([\d.]+)%`)
	if len(widths) < 20 || len(widths) != len(chances) {
		t.Fatalf("%d bars for %d chances", len(widths), len(chances))
	}
	for i := range widths {
		if math.Abs(widths[i]-chances[i]) > 0.11 {
			t.Errorf("a chance of %v%% has a bar of %v%%", chances[i], widths[i])
		}
	}
	if _, unfolded, _ := strings.Cut(page, `id="results"`); strings.Count(strings.Split(unfolded, `id="more-charts"`)[0], `class="bars`) != 2 {
		t.Error("more than who wins and how it ends is unfolded")
	}
}

func TestTheLengthChartHasAllOfTheStandardToo(t *testing.T) {
	_, page := get("/lab/fencing?touches=5")
	_, chart, _ := strings.Cut(mainText(page), "How many rolls it takes")
	for _, column := range []string{`\| ([\d.]+)% \|`, `\| ([\d.]+)%\n`} {
		sum := 0.0
		for _, share := range numbersIn(chart, column) {
			sum += share
		}
		if math.Abs(sum-100) > 0.5 {
			t.Errorf("a column adds up to %.1f%%", sum)
		}
	}
}

func TestTheSimulationCountsWhatTheOddsDescribe(t *testing.T) {
	team := boxing.Standard()
	team.Rounds, team.Team = 2, true
	row := func(label string, options game.Options, test func(game.Result) bool) string {
		for _, matches := range []int64{10, 100, 250} {
			label += " | " + percent(big.NewRat(happens(t, options, 9, matches, test), matches))
		}
		return label + " | " + percent(solved(t, options).Chance(test))
	}
	sweep := func(r game.Result) bool { return max(r.Score[0], r.Score[1]) == 3 }
	says(t, "/lab/boxing?rounds=2&team=true&matches=250&seed=9", "how many team matches shall",
		row("follow=3-0&matches=250&rounds=2&seed=9&team=true#simulation]", team, sweep),
		row("follow=won-second&matches=250&rounds=2&seed=9&team=true#simulation]", team, wonBy(game.Second)))
	says(t, "/lab/judo?matches=250&seed=9", "a sample of 250 is too small to tell",
		row("follow=won-first&matches=250&seed=9#simulation]", judo.Standard(), wonBy(game.First)))
	says(t, "/lab/judo?matches=1&seed=9&follow=nothing", "The share of “two waza-ari”")
}

func TestASweepHasTheExactFigureAtEachValue(t *testing.T) {
	var rows []string
	for rolls := 2; rolls <= 24; rolls += 2 {
		rows = append(rows, fmt.Sprintf("%d | %s\n", rolls, percent(solved(t, judoWithRolls(rolls)).Chance(ends(judo.Time)))))
	}
	rows[5] = "*" + rows[5]
	page := says(t, "/lab/judo?sweep=rolls&figure=time", strings.Join(rows, ""))
	heights, chances := numbersIn(page, `<circle [^>]*cy="([\d.]+)%"`), numbersIn(strings.Join(rows, ""), `([\d.]+)%`)
	for i := range chances {
		if len(heights) != len(chances) || math.Abs(100-heights[i]-chances[i]) > 0.11 {
			t.Fatalf("the chances %v are drawn at %v from the top", chances, heights)
		}
	}

	relay := fencing.Standard()
	relay.Team, relay.Touches = true, 18
	says(t, "/lab/fencing?team=true&sweep=touches&figure=average-rolls&from-touches=10&to-touches=26",
		"Rolls on average\n18 | "+solved(t, relay).Throws(game.Roll).FloatString(2)+"\n")
	// No bout to 1 touch is won by 2, and 15–13 is not what that margin is called at other targets.
	says(t, "/lab/fencing?sweep=touches&figure=by-2&to-touches=3", "the same margin as 15–13", "\n1 | 0%\n")
}

func TestASweepIsBounded(t *testing.T) {
	page := says(t, "/lab/fencing?touches=2&sweep=time-limit&to-time-limit=200", "\n200 | ")
	if points := strings.Count(page, "<circle"); points > 17 {
		t.Errorf("the sweep has %d points", points)
	}
	says(t, "/lab/judo?sweep=rolls&from-rolls=8&to-rolls=4", "{to-rolls=4}", "“4” is not a whole number from 8 to", "Is it fair?")
}

func TestTheOddsAsAWorkbookKeepFractionsAsText(t *testing.T) {
	says(t, "/lab/judo?rolls=8&against=chart.11%3Dippon", "/lab/judo/odds.xlsx?against=")
	status, file := get("/lab/judo/odds.xlsx?rolls=8&against=chart.11%3Dippon")
	book, err := excelize.OpenReader(strings.NewReader(file))
	if status != http.StatusOK || err != nil {
		t.Fatal(status, err)
	}
	defer book.Close()
	rows, err := book.GetRows("odds")
	if err != nil {
		t.Fatal(err)
	}
	kind, _ := book.GetCellType("odds", "C6")
	if ippon := rows[5]; ippon[1] != "ippon" || ippon[2] != "1/36" || ippon[4] != "1/12" || kind != excelize.CellTypeInlineString {
		t.Errorf("the row for ippon is %q, and its fraction is of type %v", ippon, kind)
	}
}
