package casual_test

import (
	"fmt"
	"math"
	"math/big"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/stats"
	"github.com/dicebout/dicebout/judo"
)

func TestTheLessonsFirstScreenStatesEveryRuleInForce(t *testing.T) {
	says(t, "/lesson/judo?hold-down=true&team=true&chart.11=ippon", "*1 Predict", "pins your opponent", "Teams of five", "11, 12 Ippon")
	says(t, "/lesson/boxing?rounds=2&corner-advice=true&three-knockdowns=true", "may roll a punch again", "three times in one round", "After 2 rounds")
	says(t, "/lesson/fencing?time-limit=17&touch-margin=3", "after 17 rolls", "left by 3+")
}

func TestTheLessonGivesAwayNoOddsBeforeTheReveal(t *testing.T) {
	anyOdds := regexp.MustCompile(`\d%|\d in \d|on average`)
	for _, rules := range []string{"judo?hold-down=true", "boxing?rounds=2&corner-advice=true", "fencing?riposte=true"} {
		for _, step := range []string{"predict", "play", "count"} {
			if _, page := get("/lesson/" + rules + "&step=" + step); anyOdds.MatchString(mainText(page)) {
				t.Errorf("%s, %s shows %q", rules, step, anyOdds.FindString(mainText(page)))
			}
		}
	}
}

func TestTheLessonHasNoCounterForAnImpossibleResult(t *testing.T) {
	const rules = "/lesson/fencing?touches=15&time-limit=3"
	says(t, rules+"&step=count", "saw-by-3=")
	lacks(t, rules+"&step=count", "saw-by-4=", "won-draw")
	lacks(t, rules, "guess-by-4=")
}

func TestTheLessonNeverDropsACountSilently(t *testing.T) {
	const counted = "/lesson/judo?saw-ippon=4&saw-hold-down=3"
	says(t, counted+"&step=count", "These rules cannot end this way", "{saw-hold-down=3}", "7 matches counted")
	says(t, counted+"&step=reveal", "7 in all", "The rules cannot give one of these results")
	says(t, "/lesson/judo?step=count&saw-ippon=9999&more=ippon", "{saw-ippon=10000}", "from 0 to 9,999")
	says(t, "/lesson/boxing?step=count&saw-points=5&saw-draw=2&won-first=3&won-second=1", "7 for how it ended, and 6 for who won")
	if _, page := get(counted + "&step=play&guess-time=2&won-first=1"); strings.Count(page, `type="hidden"`) != 5 {
		t.Errorf("another step does not pass on the four counts:\n%s", page)
	}
}

func TestABadFieldInTheLessonHasItsMessageBesideIt(t *testing.T) {
	for query, want := range map[string]string{
		"step=count&saw-ippon=2.5":           "{saw-ippon=2.5} [One more: rolled 12 more=ippon]\n“2.5” is not a whole number from 0 to 9,999.",
		"step=count&won-first=x&reveal=on":   "{won-first=x} [One more: attacks first more=won-first]\n“x” is not",
		"step=play&minutes=0":                "{minutes=0} [One more: Minutes more=minutes]\n“0” is not a whole number from 1 to 120.",
		"step=play&minutes=1.&go=count":      "{minutes=1.}",
		"step=predict&guess-time=-1&go=play": "{guess-time=-1}",
	} {
		path := "/lesson/judo?saw-time=7&" + query
		status, _ := get(path)
		if page := says(t, path, want); status != http.StatusBadRequest || !strings.Contains(page, `name="saw-time" value="7"`) {
			t.Errorf("%s: status %d, or the other count is lost", path, status)
		}
	}
}

func TestTheTimerHasThePlansPace(t *testing.T) {
	for _, s := range sport.NewCatalogue(analysis.New()).All() {
		pace, err := s.Standard().Odds().LessonPace(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		says(t, "/lesson/"+s.Name+"?step=play", fmt.Sprintf("Each table plays %d ", pace.Rounds), fmt.Sprintf("\n%d:00\n", pace.Minutes))
	}
}

const judoReveal = "/lesson/judo?step=reveal&saw-ippon=8&saw-two-waza-ari=12&saw-time=10&won-first=13&won-second=16"

func TestTheRevealAnswersThePredictions(t *testing.T) {
	solution := solved(t, judo.Standard())
	first, second := solution.Chance(wonBy(game.First)), solution.Chance(wonBy(game.Second))
	low, high := stats.Usual(29, second)
	says(t, judoReveal+"&guess-ippon=9&guess-two-waza-ari=8&favour-first=2&favour-second=3&favour-neither=7",
		"The most likely is “two waza-ari”: 8 of 17 predicted it.", "“Attacks first” wins more often: 2 of 12 predicted it.",
		fmt.Sprintf("attacks second 49%% | | 16 | %.1f | %d–%d", 29*figure.Float(second), low, high),
		"a sample of 29 is too small to tell", fmt.Sprintf("takes about 3,%d matches", stats.NewEdge(first, second, 0).Needed-3000))
	says(t, "/lesson/fencing?step=reveal&won-first=9&won-second=6&favour-first=5&favour-neither=2", "It is exactly even: 2 of 7", "any lead is luck", "15 (our class) | 9 |")
	says(t, "/lesson/boxing?step=reveal&saw-points=8&saw-draw=2&won-first=5&won-second=3", "Who won 10 in all")
}

func TestTheRunningShareStartsFromTheClassInsideItsBand(t *testing.T) {
	chance := solved(t, judo.Standard()).Chance(ends(judo.Ippon))
	table := ""
	for _, matches := range []int64{30, 100, 1000, 10_000} {
		count := 8 + happens(t, judo.Standard(), 5, matches-30, ends(judo.Ippon))
		low, high := stats.Usual(matches, chance)
		table += fmt.Sprintf("%d | %d | %s | %s to %s\n", matches, count, percent(big.NewRat(count, matches)), percent(big.NewRat(low, matches)), percent(big.NewRat(high, matches)))
	}
	page := says(t, judoReveal+"&follow=ippon&seed=5", "The exact chance, "+percent(chance))
	if text := strings.NewReplacer(",", "", " (our class)", "").Replace(mainText(page)); !strings.Contains(text, table) {
		t.Errorf("the table is not\n%s in\n%s", table, text)
	}

	// The axes run from 10 to 10,000 matches, and from 0% to 50%.
	low, high := stats.Usual(30, chance)
	x, y := 100*math.Log10(3)/3, func(share float64) float64 { return 100 - 200*share }
	line, band := numbersIn(page, `class="line" d="M([\d. ]+)"`), numbersIn(page, `class="usual" d="M([\d. ]+)Z"`)
	exact := numbersIn(page, `class="exact" d="M([\d. ]+)"`)
	for what, pair := range map[string][2]float64{
		"the class across": {line[0], x}, "the class up": {line[1], y(8.0 / 30)}, "the end": {line[len(line)-2], 100},
		"the band's top": {band[1], y(float64(high) / 30)}, "the band's bottom": {band[len(band)-1], y(float64(low) / 30)},
		"the exact chance": {exact[1], y(figure.Float(chance))},
	} {
		if math.Abs(pair[0]-pair[1]) > 0.06 {
			t.Errorf("%s is drawn at %v, want %.1f", what, pair[0], pair[1])
		}
	}
}

func TestEachRunIsFreshAndAReloadKeepsIt(t *testing.T) {
	line := func(path string) string {
		_, page := get(path)
		return regexp.MustCompile(`class="line" d="[^"]+`).FindString(page)
	}
	first, again, reloaded := line(judoReveal+"&seed=5"), line(judoReveal+"&seed=5&again=on"), line(judoReveal+"&seed=5")
	if once, twice := line(judoReveal), line(judoReveal); first == again || first != reloaded || once == twice {
		t.Error("a run is fixed, or does not follow from its seed")
	}
}

func TestALessonOnAGameWithOneEndingCountsOnlyWhoWon(t *testing.T) {
	lacks(t, "/lesson/darts", "most likely end")
	says(t, "/lesson/darts?step=count&won-first=4&won-second=3", "7 matches counted")
	says(t, "/lesson/darts?step=reveal&won-first=4&won-second=3", "The share of “winner: Yellow”", "7 (our class) | 4 |")
}
