package paper_test

import (
	"math"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/internal/golden"
)

func TestGoldenUnit(t *testing.T) {
	// The first lesson's pages, and the second's worksheet, are those of the pack.
	pages := strings.Split(sheets(t, "unit/judo"), "════")
	golden.Check(t, "testdata/unit.txt", "════"+strings.Join(append([]string{pages[0], pages[9]}, pages[14:]...), "════"))
}

func TestTheUnitSaysWhereItsLessonsAre(t *testing.T) {
	for game, counting := range map[string]string{
		"judo": "Thirty-six ways", "boxing?team&no-draws": "One punch, one knockout", "fencing": "Every pair of dice", "archery": "Count the ways",
	} {
		pages := strings.Split(sheets(t, "unit/"+game), "════")
		next := 2
		for i, row := range (passage{t, pages[0]}).table()[1:] {
			first, last := numbersIn(row[0])[0], numbersIn(row[0])[1]
			if first != next {
				t.Errorf("%s: lesson %d starts on page %d, want %d", game, i+1, first, next)
			}
			passage{t, pages[first-1]}.says("%s", []string{"Lesson plan", "Lesson 2 of 3", "Lesson 3 of 3"}[i])
			passage{t, pages[first-1]}.says("–40 | Explain")
			passage{t, pages[last-1]}.says("%s", []string{"Answers to worksheet", counting, "Marking guide"}[i])
			next = last + 1
		}
		if next != len(pages)+1 {
			t.Errorf("%s: the lessons end on page %d of %d", game, next-1, len(pages))
		}
	}
}

func TestTheDesignKey(t *testing.T) {
	pages := strings.Split(unmarked.Replace(sheets(t, "design/judo")), "════")
	key, guide := passage{t, pages[2] + pages[3]}, passage{t, pages[4]}
	add, multiply := func(left, right int) int { return left + right }, func(left, right int) int { return left * right }
	waysOf := func(value func(left, right int) int, numbers ...int) (n int) {
		for _, number := range numbers {
			n += ways(func(left, right int) bool { return value(left, right) == number })
		}
		return n
	}

	odd := ways(func(left, right int) bool { return left*right%2 == 1 })
	checkSquare(key.task(3), multiply, func(left, right int) bool { return left*right%2 == 1 })
	key.task(2).says("about %d for Odd; %s is usual", 20*odd/36, usual(20, float64(odd)/36))
	key.task(3).says("%d/36 for Odd, and %d/36 for Even", odd, 36-odd)
	key.task(4).says("%d totals are odd", waysOf(add, 3, 5, 7, 9, 11))
	if mended := odd + waysOf(multiply, key.task(4).after("the products")[:3]...); mended != 18 {
		t.Errorf("the mended game gives Odd %d squares", mended)
	}

	scores := key.task(5).after("A gets a point for")
	for pair := range 36 {
		left, right, scorer := pair/6+1, pair%6+1, "B"
		if gap := apart(left, right); gap == scores[0] || gap == scores[1] {
			scorer = "A"
		}
		if got := key.task(6).table()[left][right]; got != scorer {
			t.Errorf("%d and %d score for %s, want %s", left, right, got, scorer)
		}
	}
	key.task(6).says("%d/36 for A, and %d/36 for B", waysOf(apart, scores[:2]...), waysOf(apart, scores[2:6]...))
	key.task(7).says("%s wins each", usual(10, 0.5))

	for heading, value := range map[string]func(left, right int) int{"Total": add, "Difference": apart, "Product": multiply} {
		_, rest, _ := strings.Cut(guide.text, "\n"+heading+" |")
		for i, number := range guide.numbers(heading) {
			passage{t, rest}.has(i, map[string]any{"Ways": waysOf(value, number)})
		}
	}
	guide.says("have %d ways against %d", waysOf(add, 2, 3, 4), waysOf(add, 6, 7, 8))
}

func TestTheThirdLessonsFigures(t *testing.T) {
	// oddWins is Odd's chance of 2 more hits, at 3 points each, before Even has 5.
	var oddWins func(odd, even int) float64
	oddWins = func(odd, even int) float64 {
		switch {
		case odd >= 5:
			return 1
		case even >= 5:
			return 0
		}
		return oddWins(odd+3, even)/4 + 3*oddWins(odd, even+1)/4
	}
	const level, closest = 252.0 / 1024, 2 * 210.0 / 1024 // the ways for ten games to split 5–5, and 6–4 either way
	plan := passage{t, sheets(t, "unit/judo")}
	plan.says("Odd would win about %.0f%%", 100*oddWins(0, 0))
	plan.says("7–3 or wider about 1 time in %v, and 5–5 only about 1 time in %v", math.Round(1/(1-level-closest)), math.Round(1/level))
}
