package boxing

import (
	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// Five classes of twenty make a hundred fights, so that the count is the percentage.
const classes, classFights = 5, 20

func knockouts(m lesson.Materials) lesson.Worksheet {
	chance, own := m.Chance(boxing.Knockout), lesson.Own
	percent, fights := lesson.WholePercent(chance), m.Pace.Matches
	counting, counts, total := hundredFights(m)
	return lesson.Worksheet{
		Title: m.P.Sprintf("Count the knockouts"), Skill: m.P.Sprintf("percentages, and experiment against theory"), Standards: []int{6, 7},
		Intro: m.Say("Some fights go to the last bell, and some stop early. How often is there a knockout?"),
		Easier: []lesson.Task{
			{Verb: lesson.Predict, Ask: m.Say("Out of 100 fights, I think that %s will end in a knockout.", own), Answer: m.AnyGuess()},
			counting,
			{Verb: lesson.Play, Ask: m.Say("Add each fight that you box to the class tally. At the end, copy the class's totals."),
				Lines:  []lesson.Text{m.Say("Our class had %s knockouts in %s fights.", own, own)},
				Answer: m.Say("In %d fights, the usual number of knockouts is %s.", fights, lesson.UsualRange(m.P, fights, chance))},
			{Verb: lesson.Compare, Write: 2,
				Ask: m.Say("Was your guess close to the computer's count? Does your class's result make you want to change it?"),
				Answer: m.Say("The computer had %d, and the odds say about %d in 100. Its 100 fights are a better guide than one class's few.",
					total, percent)},
			{Verb: lesson.Explain, Ask: m.Say("If the computer boxed 100 more fights, would it get the same count? Why?"), Write: 2,
				Answer: m.Say("The dice fall differently each time, so the count can change. In 100 fights, %s is usual.",
					lesson.UsualRange(m.P, classes*classFights, chance))},
		},
		Harder: []lesson.Task{
			classShares(m, counts),
			{Verb: lesson.Compare, Ask: m.Say("Now use your own class's totals."), Lines: []lesson.Text{
				m.Say("We expected %d%% of %s fights, which is %s knockouts.", percent, own, own),
				m.Say("We had %s knockouts, which is %s %% of our fights.", own, own),
			}, Answer: m.Say("For %d fights, expect %s.", fights, m.PercentOf(percent, fights))},
			m.LongRun(style.Row{Key: boxing.Knockout, Label: m.P.Sprintf("knockout"), Value: chance}),
			{Verb: lesson.Explain, Write: 3, Ask: m.Say("After ten fights with no knockout, someone says, “Now one is due.” Are they right?"),
				Answer: m.Say("No. Dice have no memory, so the next fight's chance is still %s. The percentage settles because "+
					"later fights outnumber the early ones, not because luck pays itself back.", m.P.Percent(chance, 0))},
		},
	}
}

// hundredFights is the task that counts the knockouts, with each class's count and their total.
func hundredFights(m lesson.Materials) (task lesson.Task, counts [classes]int, total int) {
	knockout, draw, win := m.P.Sense("knockout", "K"), m.P.Sense("draw", "D"), m.P.Sense("win", "W")
	results := lesson.Grid{Kind: lesson.Results}
	columns := []lesson.Row{{m.Say("Class"), m.Say("Knockouts")}}
	for class := range classes {
		row := lesson.Row{m.Say("Class %d", class+1)}
		for n := range classFights {
			switch m.Match(400 + class*classFights + n).Turn().Result.Ending {
			case boxing.Knockout:
				row = append(row, lesson.Shaded{Cell: lesson.Words(knockout)})
				counts[class]++
			case game.Draw:
				row = append(row, lesson.Words(draw))
			default:
				row = append(row, lesson.Words(win))
			}
		}
		results.Rows = append(results.Rows, row)
		columns = append(columns, lesson.Row{lesson.Number(class + 1), lesson.NumberGap(counts[class])})
		total += counts[class]
	}
	return lesson.Task{Verb: lesson.Record, Grids: []lesson.Grid{results, lesson.ByColumn(columns...)},
		Ask: m.Say("A computer boxed 20 fights for each of five classes. %[1]s is a knockout, %[2]s a draw and %[3]s any other win. "+
			"Shade every %[1]s, and count them.", knockout, draw, win),
		Lines: []lesson.Text{m.Say("That is %[1]s knockouts in 100 fights, or %[1]s %%.", lesson.NumberGap(total))},
	}, counts, total
}

func classShares(m lesson.Materials, counts [classes]int) lesson.Task {
	chance := m.Chance(boxing.Knockout)
	percent, usualClasses := lesson.WholePercent(chance), 0
	columns := []lesson.Row{{m.Say("Class"), m.Say("Simplest fraction"), m.Say("Percentage")}}
	for class, n := range counts {
		columns = append(columns, lesson.Row{
			lesson.Number(class + 1), lesson.Gap{Answer: lesson.Simplest(n, classFights)}, lesson.WordGap(m.Share(n, classFights)),
		})
		if lesson.IsUsual(n, classFights, chance) {
			usualClasses++
		}
	}
	return lesson.Task{Verb: lesson.WorkOut, Grids: []lesson.Grid{lesson.ByColumn(columns...)},
		Ask: m.Say("Use your counts from part A. What share of each class's 20 fights were knockouts?"),
		Lines: []lesson.Text{
			m.Say("The chance is about %d%%, so in 20 fights I expect %s knockouts.", percent, lesson.WordGap(m.PercentOf(percent, classFights))),
			m.Say("A count of %s is ordinary luck. How many classes had such a count? %s",
				lesson.UsualRange(m.P, classFights, chance), lesson.NumberGap(usualClasses)),
		}}
}
