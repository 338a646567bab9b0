package boxing

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/stats"
)

// Five classes of twenty make a hundred fights, so that the count is the percentage.
const classes, classFights = 5, 20

func (l look) knockouts(m style.Materials) style.Worksheet {
	chance := m.Chance(boxing.Knockout)
	percent := style.WholePercent(chance)
	hundred, counts := hundredFights(m)
	all := 0
	for _, n := range counts {
		all += n
	}
	return style.Worksheet{
		Title: "Count the knockouts", Skill: "percentages, and experiment against theory", Standards: []int{6, 7},
		Intro: "Some fights go to the last bell, and some stop early. How often is there a knockout?",
		Easier: []style.Task{
			{Verb: style.Predict, Ask: "Out of 100 fights, I think that [] will end in a knockout.", Answer: style.AnyGuess},
			{Verb: style.Record, Grids: []style.Grid{hundred, byClass(counts)},
				Ask:   "A computer boxed 20 fights for each of five classes. K is a knockout, D a draw and W any other win. Shade every K, and count them.",
				Lines: []string{fmt.Sprintf("That is %s knockouts in 100 fights, or %s %%.", style.Gap(all), style.Gap(all))}},
			{Verb: style.Play, Ask: "Box a fight and add it to the class tally. Then copy the class's totals.",
				Lines: []string{"Our class had [] knockouts in [] fights."},
				Answer: fmt.Sprintf("In %d fights, %s knockouts is usual; in %d fights, %s.", style.UsualClass,
					style.Range(stats.Usual(style.UsualClass, chance)), 2*style.UsualClass, style.Range(stats.Usual(2*style.UsualClass, chance)))},
			{Verb: style.Compare, Write: 2,
				Ask:    "Was your guess close to the computer's count? Does your class's result make you want to change it?",
				Answer: fmt.Sprintf("The computer had %d, and the odds say about %d in 100. Its 100 fights are a better guide than one class's few.", all, percent)},
			{Verb: style.Explain, Ask: "If the computer boxed 100 more fights, would it get the same count? Why?", Write: 2,
				Answer: "The dice fall differently each time, so the count can change. In 100 fights, " + style.Range(stats.Usual(100, chance)) + " is usual."},
		},
		Harder: []style.Task{
			classShares(m, counts),
			{Verb: style.Compare, Ask: "Now use your own class's totals.", Lines: []string{
				fmt.Sprintf("We expected %d%% of [] fights, which is [] knockouts.", percent), "We had [] knockouts, which is [] % of our fights.",
			}, Answer: fmt.Sprintf("For %d fights, expect %s; for %d fights, %s.", style.UsualClass, style.PercentOf(percent, style.UsualClass),
				2*style.UsualClass, style.PercentOf(percent, 2*style.UsualClass))},
			m.LongRun(style.Row{Key: boxing.Knockout, Label: "knockout", Value: chance}),
			{Verb: style.Explain, Write: 3, Ask: "After ten fights with no knockout, someone says, “Now one is due.” Are they right?",
				Answer: "No. Dice have no memory, so the next fight's chance is still " + figure.Percent(chance, 0) +
					". The percentage settles because later fights outnumber the early ones, not because luck pays itself back."},
		},
	}
}

func className(i int) string { return "Class " + strconv.Itoa(i+1) }

func hundredFights(m style.Materials) (style.Grid, []int) {
	grid, counts := style.Grid{Kind: style.Results}, make([]int, classes)
	for class := range classes {
		row := []string{className(class)}
		for n := range classFights {
			switch m.Match(400 + class*classFights + n).Turn().Result.Ending {
			case boxing.Knockout:
				row = append(row, style.Marked+"K")
				counts[class]++
			case game.Draw:
				row = append(row, "D")
			default:
				row = append(row, "W")
			}
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid, counts
}

func byClass(counts []int) style.Grid {
	columns := [][]string{{"Class", "Knockouts"}}
	for class, n := range counts {
		columns = append(columns, []string{strconv.Itoa(class + 1), style.Gap(n)})
	}
	return style.ByColumn(columns...)
}

func classShares(m style.Materials, counts []int) style.Task {
	chance := m.Chance(boxing.Knockout)
	percent := style.WholePercent(chance)
	columns := [][]string{{"Class", "Simplest fraction", "Percentage"}}
	for class, n := range counts {
		columns = append(columns, []string{strconv.Itoa(class + 1), style.Gap(style.Fraction(n, classFights)), style.Gap(style.Share(n, classFights))})
	}
	low, high := stats.Usual(classFights, chance)
	usual := slices.DeleteFunc(slices.Clone(counts), func(n int) bool { return int64(n) < low || int64(n) > high })
	return style.Task{Verb: style.WorkOut, Grids: []style.Grid{style.ByColumn(columns...)},
		Ask: "Use your counts from part A. What share of each class's 20 fights were knockouts?",
		Lines: []string{
			fmt.Sprintf("The chance is about %d%%, so in 20 fights I expect %s knockouts.", percent, style.Gap(style.PercentOf(percent, classFights))),
			fmt.Sprintf("A count of %s is ordinary luck. How many classes had such a count? %s", style.Range(low, high), style.Gap(len(usual))),
		}}
}
