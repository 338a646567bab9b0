package style

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/stats"
)

// sample is the number of matches that a worksheet gives to tally. It divides 100.
const sample = 20

// Tallying is the worksheet that sets how matches ended beside the odds.
func Tallying(m Materials, title string) Worksheet {
	t := tallying{Materials: m, counts: make([]int, len(m.Odds))}
	for _, row := range m.Odds {
		t.labels = append(t.labels, row.Label)
	}
	for n := range sample {
		t.add(n)
	}
	return Worksheet{
		Title: title, Skill: "tallying, and experiment against theory", Standards: []int{6, 7},
		Intro: fmt.Sprintf("Nobody can say how one %s will end. But count enough of them, and a pattern appears.", m.About.Match),
		Easier: []Task{t.predict(), t.tally(), t.ourClass(), {
			Verb: Compare, Ask: "How are your class's results like the computer's? How are they different?", Write: 2,
			Answer: "Look for one likeness and one difference, each backed by numbers. Shares are fairer than counts when the totals differ.",
		}},
		Harder: []Task{t.expect(), t.ourShares(), m.LongRun(m.commonest()), t.explain()},
	}
}

type tallying struct {
	Materials
	labels, results []string
	counts          []int
}

func (t *tallying) add(n int) {
	match := t.Match(n)
	key := t.Category(match.Turn().Result)
	i := slices.IndexFunc(t.Odds, func(r Row) bool { return r.Key == key })
	if i < 0 { // play was cut short, and the lesson will be thrown away
		return
	}
	t.counts[i]++
	if t.ByScore {
		t.results = append(t.results, figure.Score(match.Score()))
	} else {
		t.results = append(t.results, t.labels[i])
	}
}

func (t *tallying) predict() Task {
	top := t.commonest()
	return Task{Verb: Predict, Ask: "Which result do you think comes up most often? Ring it.", Choices: t.labels,
		Answer: AnyGuess + fmt.Sprintf("The most likely is “%s”: %s.", top.Label, t.About.Often(top.Value))}
}

func (t *tallying) tally() Task {
	const across = 5
	table := Grid{Kind: Tallies, Head: []string{"Result", "Tally", "Count"}}
	for i, n := range t.counts {
		table.Rows = append(table.Rows, []string{t.labels[i], fmt.Sprintf("[{tally %d}]", n), Gap(n)})
	}
	return Task{
		Verb:  Record,
		Ask:   fmt.Sprintf("A computer played %d %s. Cross off each result as you tally it.", sample, t.About.Matches),
		Grids: []Grid{{Kind: Results, Rows: slices.Collect(slices.Chunk(t.results, across))}, table},
	}
}

func (t *tallying) ourClass() Task {
	columns := [][]string{{"Result", "Our class"}}
	var usual []string
	for _, row := range t.Odds {
		columns = append(columns, []string{row.Label, Own})
		usual = append(usual, fmt.Sprintf("%s (%s)", row.Label, Range(stats.Usual(UsualClass, row.Value))))
	}
	return Task{
		Verb: Play, Ask: fmt.Sprintf("Play a %s and add it to the class tally. Then copy the class's totals.", t.About.Match),
		Grids:  []Grid{ByColumn(columns...)},
		Answer: fmt.Sprintf("Usual counts in %d %s: %s.", UsualClass, t.About.Matches, figure.Join(usual, "and")),
	}
}

func (t *tallying) expect() Task {
	columns := [][]string{{"Result", "Chance", fmt.Sprintf("Expected in %d", sample), "Usual range", "Count in part A", "Usual? Yes or no"}}
	for i, row := range t.Odds {
		percent, seen := WholePercent(row.Value), int64(t.counts[i])
		low, high := stats.Usual(sample, row.Value)
		usual := "no"
		if low <= seen && seen <= high {
			usual = "yes"
		}
		columns = append(columns, []string{row.Label, fmt.Sprintf("%d%%", percent), Gap(PercentOf(percent, sample)),
			Range(low, high), Gap(t.counts[i]), Gap(usual)})
	}
	return Task{
		Verb: WorkOut, Grids: []Grid{ByColumn(columns...)},
		Ask: fmt.Sprintf("Here are the chances, to the nearest 1%%. How many of each would you expect in %d %s? "+
			"Luck keeps a count in its usual range at least 19 times in 20.", sample, t.About.Matches),
	}
}

func (t *tallying) ourShares() Task {
	top := t.commonest()
	return Task{
		Verb: Compare, Ask: fmt.Sprintf("Use your class's totals for “%s”.", top.Label),
		Lines: []string{fmt.Sprintf("We had [] out of [] %s, which is [] %%. The chance is %s %%.",
			t.About.Matches, Gap(WholePercent(top.Value)))},
	}
}

func (t *tallying) explain() Task {
	task := Task{Verb: Explain, Write: 3,
		Ask: "Someone says, “Our class did not get the expected numbers, so the dice must be unfair.” What would you tell them?",
		Answer: "Expected numbers are averages over many classes; one class rarely hits them. Counts inside the usual " +
			"range are ordinary luck. To test the dice we would need far more results."}
	if len(t.Odds) == 1 {
		task.Ask = "Every " + t.About.Match + " has the same result under these rules. Why?"
		task.Answer = "The rules allow no other result, so its chance is 100%, however the dice fall."
	}
	return task
}

// LongRun is the task that shows a category's share settling down as more matches are played.
func (m Materials) LongRun(row Row) Task {
	columns := [][]string{{figure.Capital(m.About.Matches) + " played", "Count", "Percentage"}}
	for _, n := range []int{10, 100, 1000, 10_000} {
		count := m.Simulate(n)[row.Key]
		columns = append(columns, []string{figure.Grouped(int64(n)), figure.Grouped(count), Gap(exactPercent(count, n))})
	}
	return Task{
		Verb: Compare, Grids: []Grid{ByColumn(columns...)}, Write: 1,
		Ask: fmt.Sprintf("The computer started again, and counted “%s”. Find each percentage. What do you notice?", row.Label),
		Answer: fmt.Sprintf("With more %s, the percentage tends to settle near the chance, %s.",
			m.About.Matches, figure.Percent(row.Value, 1)),
	}
}

// exactPercent needs an n that divides 10,000.
func exactPercent(count int64, n int) string {
	return strconv.FormatFloat(figure.Float(big.NewRat(100*count, int64(n))), 'f', -1, 64) + "%"
}

// Lesson implements [Style].
func (Plain) Lesson(m Materials) Lesson {
	lesson := Lesson{Opener: "Does a game of luck have any pattern in it?"}
	if chartsTotals(m) {
		lesson.Worksheets = append(lesson.Worksheets, CountingTotals(m, ""))
	}
	lesson.Core = len(lesson.Worksheets)
	lesson.Worksheets = append(lesson.Worksheets, Tallying(m, "How did they end?"))
	return lesson
}
