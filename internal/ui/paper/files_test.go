package paper_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

// race is a game in which the rolls that meet a condition score, with some dice.
func race(dice, condition string) string {
	return fmt.Sprintf(`title = "Race"
dice = %s
score = "points"
[counters.points]
wins-at = 3
[[chart]]
call = "hit"
%s
player = { points = 1 }
[[chart]]
call = "miss"
`, dice, condition)
}

// crowded has as many calls, endings and counters as a file may, and long names.
func crowded() string {
	file := `title = "The grand tournament of the <b>seven</b> kingdoms & isles"
dice = "4d8"
score = "gold-pieces-in-the-treasury"
sides = ["Knights of the northern marches", "Pirates"]
rerolls = 1
[counters.gold-pieces-in-the-treasury]
start = [1, 0]
[counters.ships]
[counters.castles]
[counters.dragons]
[time]
turns = 4
`
	for total := 5; total < 28; total++ {
		effect := `player = { gold-pieces-in-the-treasury = 1, ships = 2 }`
		if total%2 == 0 {
			effect = `ends = "win"`
		}
		file += fmt.Sprintf("[[chart]]\ncall = \"storm-number-%d\"\ntotals = [%d]\n%s\n", total, total, effect)
	}
	return file + "[[chart]]\ncall = \"calm\"\n"
}

// fileLink is the address of some paper for a game file, after /print/.
func fileLink(t *testing.T, kind, file string) string {
	t.Helper()
	s, err := catalogue.ReadGame([]byte(file))
	if err != nil {
		t.Fatal(err)
	}
	order := paper.Order{Kind: paper.Kind{Name: kind}, Rules: s.Standard(), Size: paper.Letter, Version: 1}
	return strings.TrimPrefix(order.URL(), "/print/")
}

// sheets is a document's pages, without the toolbar and its links.
func sheets(t *testing.T, path string) string {
	t.Helper()
	w := get(path)
	if w.Code != http.StatusOK {
		t.Fatalf("%.40s: status %d: %s", path, w.Code, words(w.Body.String()))
	}
	_, pages, _ := strings.Cut(printed(t, w.Body.String()), "════")
	return pages
}

func TestGoldenPagesOfGameFiles(t *testing.T) {
	for name, paths := range map[string][]string{
		"darts":      {"pack/darts"},
		"archery":    {"rules/archery", "sheet/archery", "tally/archery"},
		"three-dice": {fileLink(t, "rules", race(`"3d4"`, `totals = ["9-12"]`)), fileLink(t, "answers", race(`"3d4"`, `totals = ["9-12"]`))},
	} {
		var text strings.Builder
		for _, path := range paths {
			text.WriteString("════" + sheets(t, path))
		}
		golden.Check(t, "testdata/"+name+".txt", text.String())
	}
}

func TestKeysCountTheWaysOfAnyDice(t *testing.T) {
	upTo := func(n int) (faces []int) {
		for face := range n {
			faces = append(faces, face+1)
		}
		return faces
	}
	total := func(roll []int) bool { return sum(roll) >= 7 }
	for _, c := range []struct {
		written, condition string
		dice               [][]int
		hits               func([]int) bool
	}{
		{`"1d10"`, `totals = ["7-10"]`, [][]int{upTo(10)}, total},
		{`"1d20"`, `totals = ["7-20"]`, [][]int{upTo(20)}, total},
		{`"3d4"`, `totals = ["7-12"]`, [][]int{upTo(4), upTo(4), upTo(4)}, total},
		{`"2d4"`, `gaps = [0]`, [][]int{upTo(4), upTo(4)}, func(roll []int) bool { return roll[0] == roll[1] }},
		{`"2d5"`, `faces = [[1, 2]]`, [][]int{upTo(5), upTo(5)}, func(roll []int) bool { return sum(roll) == 3 }},
		{`[[1, 1, 3, 8], [1, 2, 3, 4, 5]]`, `products = ["odd"]`, [][]int{{1, 1, 3, 8}, upTo(5)}, func(roll []int) bool { return roll[0]*roll[1]%2 == 1 }},
	} {
		rolls := [][]int{nil}
		for _, die := range c.dice {
			var longer [][]int
			for _, roll := range rolls {
				for _, face := range die {
					longer = append(longer, append([]int{face}, roll...))
				}
			}
			rolls = longer
		}
		hits := 0
		for _, roll := range rolls {
			if c.hits(roll) {
				hits++
			}
		}
		all, commonest, file := len(rolls), max(hits, len(rolls)-hits), race(c.written, c.condition)
		keys := strings.Split(unmarked.Replace(sheets(t, fileLink(t, "answers", file))), "════")
		key := passage{t, keys[0] + keys[1]}
		key.task(2).says("chance is %d/%d.", commonest, all)
		if shaded := strings.Count(key.text, "▒"); strings.Contains(key.text, "I shaded") && shaded != commonest {
			t.Errorf("%s: %d squares are shaded, want %d", c.written, shaded, commonest)
		}
		times := key.task(3).after("Roll the")[0]
		key.task(3).says("%s is usual. The two counts must add up to %d.", usual(times, float64(commonest)/float64(all)), times)
		for i, n := range []int{hits, all - hits} {
			key.task(5).has(i, map[string]any{"Ways in " + strconv.Itoa(all): n, "Simplest fraction": simplest(n, all), "Nearest 1%": percent(n, all)})
		}
		key.task(6).says("I expect about %d rolls", numbersIn(key.task(6).text)[0]*commonest/all)
		checkTallying(passage{t, keys[2] + keys[3]}, func(winner string) string { return winner })

		for _, assumed := range []string{"of 36", "in 36", "/36", "36 times", "Thirty-six", "two ordinary"} {
			if strings.Contains(sheets(t, fileLink(t, "pack", file)), assumed) {
				t.Errorf("%s: the pack says %q", c.written, assumed)
			}
		}
	}
}

func TestAChartWithOneCallCountsWhoseDieIsHigher(t *testing.T) {
	const file = `title = "Duel"
throwing = "together"
dice = [[2, 2, 9], [1, 6, 6, 8]]
score = "points"
[counters.points]
wins-at = 2
[[chart]]
call = "higher"
player = { points = 1 }
`
	key := passage{t, unmarked.Replace(sheets(t, fileLink(t, "answers", file)))}
	// Each 2 beats only the 1, and the 9 beats all four faces.
	key.says("(2) | ▒| | |\n(2) | ▒| | |\n(9) | ▒| ▒| ▒| ▒\n")
	key.says("Roll | left die higher | anything else\nWays in 12 | 6 | 6\n")
}

func TestACrowdedGameKeepsEveryResultAndItsWordsStayText(t *testing.T) {
	pages := strings.Split(unmarked.Replace(sheets(t, fileLink(t, "pack", crowded()))), "════")
	passage{t, pages[1]}.says("the <b>seven</b> kingdoms & isles")
	passage{t, pages[2]}.says("from 1")
	for total := 6; total < 28; total += 2 {
		passage{t, pages[3]}.says("storm number %d |", total)
	}
	endings := passage{t, strings.Join(pages[len(pages)-2:], "")}
	endings.says("any other")
	checkTallying(endings, func(result string) string { return result })
}

func TestALinkThatLostItsGameIsExplained(t *testing.T) {
	link := fileLink(t, "rules", race(`"3d4"`, `totals = [9]`))
	says(t, "cut short", get(link[:60]).Body.String(), "cut short or damaged")
}
