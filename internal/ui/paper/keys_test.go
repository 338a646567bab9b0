package paper_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The keys' tests work each answer out as a pupil would, from what is printed. They use none of the
// product's rules: each has its own copy of the few that it needs.

// A passage is part of an answer key, as [printed] has it, without the marks round gaps and answers.
type passage struct {
	t    *testing.T
	text string
}

var unmarked = strings.NewReplacer("[", "", "]", "", "«", "", "»", "", "−", "-")

// eachKey checks the four keys of several versions.
func eachKey(t *testing.T, rules string, check func(keys []passage)) {
	const versions = 6
	for version := 1; version <= versions; version++ {
		path := fmt.Sprintf("answers/%s&seed=%d", rules, version)
		t.Run(path, func(t *testing.T) {
			pages := strings.Split(unmarked.Replace(printed(t, get(path).Body.String())), "════")[1:]
			var keys []passage
			for sides := range slices.Chunk(pages, 2) {
				keys = append(keys, passage{t, sides[0] + sides[1]})
			}
			check(keys)
		})
	}
}

var taskStart = regexp.MustCompile(`(?m)^\d+\. ?[A-Z]`)

// task is the task with a number.
func (p passage) task(n int) passage { return passage{p.t, taskStart.Split(p.text, -1)[n]} }

// table is the cells of every table's rows.
func (p passage) table() [][]string {
	var rows [][]string
	for line := range strings.Lines(p.text) {
		if strings.Contains(line, " |") {
			row := strings.Split(line, "|")
			for i := range row {
				row[i] = strings.TrimSpace(row[i])
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// row is the cells after a heading.
func (p passage) row(heading string) []string {
	p.t.Helper()
	for _, row := range p.table() {
		if row[0] == heading {
			return row[1:]
		}
	}
	p.t.Fatalf("there is no row %q in:\n%s", heading, p.text)
	return nil
}

var wholeNumber = regexp.MustCompile(`-?\d+(,\d\d\d)*`)

func numbersIn(text string) []int {
	var numbers []int
	for _, digits := range wholeNumber.FindAllString(text, -1) {
		n, _ := strconv.Atoi(strings.ReplaceAll(digits, ",", ""))
		numbers = append(numbers, n)
	}
	return numbers
}

// numbers reads a row with a number in each cell.
func (p passage) numbers(heading string) []int {
	p.t.Helper()
	return numbersIn(strings.Join(p.row(heading), " "))
}

// dice reads the pictures in the row of dice.
func (p passage) dice() [][]int {
	p.t.Helper()
	var throws [][]int
	for _, cell := range p.row("Dice") {
		throws = append(throws, numbersIn(cell))
	}
	return throws
}

// after is the numbers that follow a phrase.
func (p passage) after(phrase string) []int {
	p.t.Helper()
	_, rest, found := strings.Cut(p.text, phrase)
	if !found {
		p.t.Fatalf("there is no %q in:\n%s", phrase, p.text)
	}
	return numbersIn(rest)
}

func (p passage) says(format string, values ...any) {
	p.t.Helper()
	if want := fmt.Sprintf(format, values...); !strings.Contains(p.text, want) {
		p.t.Errorf("the key should say %q:\n%s", want, p.text)
	}
}

// has checks one column of a table, given as pairs of a row's heading and its cell.
func (p passage) has(column int, cells map[string]any) {
	p.t.Helper()
	for heading, want := range cells {
		if got := p.row(heading)[column]; got != fmt.Sprint(want) {
			p.t.Errorf("%s, column %d: the key has %q, and the dice give %q:\n%s", heading, column+1, got, fmt.Sprint(want), p.text)
		}
	}
}

// ways counts the pairs of dice for which something holds.
func ways(holds func(left, right int) bool) int {
	n := 0
	for pair := range 36 {
		if holds(pair/6+1, pair%6+1) {
			n++
		}
	}
	return n
}

func simplest(top, bottom int) string {
	a, b := top, bottom
	for b != 0 {
		a, b = b, a%b
	}
	return strings.TrimSuffix(fmt.Sprintf("%d/%d", top/a, bottom/a), "/1")
}

func percent(n, of int) string { return fmt.Sprintf("%d%%", (200*n+of)/(2*of)) }

// usual is the narrowest range that leaves at most 2.5% of a binomial outside on each side.
func usual(n int, chance float64) string {
	low, high, below, choices := 0, n, 0.0, 1.0
	for k := 0; k <= n; k++ {
		if below <= 0.025 {
			low = k
		}
		below += choices * math.Pow(chance, float64(k)) * math.Pow(1-chance, float64(n-k))
		choices *= float64(n-k) / float64(k+1)
		if 1-below <= 0.025 {
			high = min(high, k)
		}
	}
	return fmt.Sprintf("%d to %d", low, high)
}

func checkSquare(square passage, value func(left, right int) int, shaded func(left, right int) bool) {
	for pair := range 36 {
		left, right := pair/6+1, pair%6+1
		want := strconv.Itoa(value(left, right))
		if shaded(left, right) {
			want = "▒" + want
		}
		square.has(right-1, map[string]any{fmt.Sprintf("(%d)", left): want})
	}
}

// checkOutcomes checks the square of all 36 pairs, and the table of ways on the other side.
func checkOutcomes(key passage, heading string, value func(left, right int) int, shaded func(left, right int) bool) {
	checkSquare(key.task(2), value, shaded)
	key.task(2).says("chance is %d/36.", ways(shaded))
	key.task(3).says("Expect about %d in the top row; %s is usual.", ways(shaded), usual(36, float64(ways(shaded))/36))
	for i, v := range key.task(5).numbers(heading) {
		key.task(5).has(i, map[string]any{"Ways": ways(func(left, right int) bool { return value(left, right) == v })})
	}
}

// checkChances checks each call's chance, and what a class expects of one of them.
func checkChances(key passage, call func(left, right int) string, expected string) {
	waysOf := func(name string) int { return ways(func(left, right int) bool { return call(left, right) == name }) }
	for i, name := range key.task(6).row("Call") {
		n := waysOf(name)
		key.task(6).has(i, map[string]any{"Ways in 36": n, "Simplest fraction": simplest(n, 36), "Nearest 1%": percent(n, 36)})
	}
	rolls := key.task(7).after("A class rolls")[0]
	hits := rolls * waysOf(expected) / 36
	key.task(7).says("about %d rolls to be “%s”, and about %d to be", hits, expected, rolls-hits)
}

// checkTallying counts the twenty results, given the row that each belongs in.
func checkTallying(key passage, rowOf func(result string) string) {
	counts := map[string]int{}
	for _, result := range slices.Concat(key.task(2).table()[:4]...) {
		counts[rowOf(result)]++
	}
	expecting, counted := key.task(5), 0
	for i, label := range expecting.row("Result") {
		n, usualRange := counts[label], numbersIn(expecting.row("Usual range")[i])
		counted += n
		key.task(2).says("%s | (%d) | %d\n", label, n, n)
		expecting.has(i, map[string]any{
			"Expected in 20": float64(expecting.numbers("Chance")[i]) / 5, "Count in part A": n,
			"Usual? Yes or no": map[bool]string{true: "yes", false: "no"}[n >= slices.Min(usualRange) && n <= slices.Max(usualRange)],
		})
	}
	if counted != 20 {
		key.t.Errorf("%d of the 20 results have a row", counted)
	}
	key.task(6).says("The chance is %d %%", slices.Max(expecting.numbers("Chance")))
	checkLongRun(key.task(7))
}

func checkLongRun(task passage) {
	for i, played := range task.numbers(task.table()[0][0]) {
		task.has(i, map[string]any{"Percentage": fmt.Sprint(float64(100*task.numbers("Count")[i])/float64(played), "%")})
	}
}

func checkMatching(task passage, meanings map[string]string) {
	for word, meaning := range meanings {
		task.says("| %s. %s", task.row(word)[0], meaning)
	}
}

// The keys' dice are the worksheets' dice only if nothing else differs between the two.
func TestAKeyIsItsWorksheetFilledIn(t *testing.T) {
	onlyInKeys := regexp.MustCompile(`«[^»]*»|▒|(?m)^Answers$`)
	onlyInSheets := regexp.MustCompile(`……|(?m)^Name$`)
	body := func(text string, only *regexp.Regexp) string {
		_, text, _ = strings.Cut(text, "════")
		text = strings.ReplaceAll(only.ReplaceAllString(text, ""), "Answers to worksheet", "Worksheet")
		return strings.Join(strings.Fields(text), " ")
	}
	for _, game := range []string{"judo", "boxing", "fencing"} {
		var versions []string
		for _, version := range []string{"?seed=1", "?seed=2"} {
			sheet := body(printed(t, get("worksheet/"+game+version).Body.String()), onlyInSheets)
			if key := body(printed(t, get("answers/"+game+version).Body.String()), onlyInKeys); sheet != key {
				t.Errorf("%s%s: the worksheet is\n%s\nand the key without its answers is\n%s", game, version, sheet, key)
			}
			versions = append(versions, strings.Join(regexp.MustCompile(`\(\d\)`).FindAllString(sheet, -1), ""))
		}
		if versions[0] == versions[1] {
			t.Errorf("%s: two versions have the same dice", game)
		}
	}
}
