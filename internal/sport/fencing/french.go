package fencing

import (
	"fmt"

	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// The French on this worksheet is what it teaches, so it does not go through the printer.
var frenchNumbers = [...]string{"zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf",
	"dix", "onze", "douze", "treize", "quatorze", "quinze"}

func french(m lesson.Materials) lesson.Worksheet {
	p := m.P
	return lesson.Worksheet{
		Title: p.Sprintf("En garde! Fencing in French"), Skill: p.Sprintf("why the sport speaks French, and French numbers"),
		Intro: m.Say("About 350 years ago, teachers in France made practice with swords into a sport, and wrote down its rules. " +
			"Their pupils carried the French words to other lands. The sport's world federation began in Paris in 1913, and " +
			"referees still use French. Fencers step on to a long strip, the piste. They get ready at “En garde!” and start at " +
			"“Allez!” A fencer who is hit may say “Touché!”, and “Halte!” ends the action."),
		Easier: []lesson.Task{
			m.Matching([]style.Term{
				{Label: "en garde", Meaning: p.Sprintf("on guard: get ready")}, {Label: "touché", Meaning: p.Sprintf("touched: I have been hit")},
				{Label: "piste", Meaning: p.Sprintf("the track that fencers fight on")},
				{Label: "allez", Meaning: p.Sprintf("go")}, {Label: "halte", Meaning: p.Sprintf("stop")},
			}),
			{Verb: lesson.Explain, Ask: m.Say("Why does fencing speak French? Give two reasons."), Write: 2,
				Answer: m.Say("French teachers shaped the sport and wrote its rules; their pupils spread the words; " +
					"its world federation began in Paris. Accept any two.")},
			{Verb: lesson.Predict, Ask: m.Say("In ten rolls, how many times will a fencer say “Touché!”? %s", lesson.Own),
				Answer: m.AnyGuess(m.Say("Count both fencers."))},
			{Verb: lesson.Play, Ask: m.Say("Fence for ten rolls. Say “En garde! Allez!” before each one, and “Touché!” when you are hit."),
				Grids: []lesson.Grid{m.OwnTally(m.Say("“Touché!” said by"), m.About.Sides[:]...)}},
			{Verb: lesson.Compare, Ask: m.Say("We said it %s times in all, so my guess was out by %s.", lesson.Own, lesson.Own)},
		},
		Harder: []lesson.Task{
			{Verb: lesson.Record, Ask: m.Say("A referee gives Left's score first: “trois à un” is 3–1. Read these scores from real dice bouts."),
				Grids: []lesson.Grid{numberWords(), calledScores(m)}},
			frenchSums(m),
			{Verb: lesson.Explain, Write: 2,
				Ask:    m.Say("People also say “touché” in an argument, with no swords in sight. What do you think they mean?"),
				Answer: m.Say("“You got me: that is a good point.” They admit a hit, as a fencer does.")},
			{Verb: lesson.Explain, Write: 2,
				Ask:    m.Say("Fencers from Korea and Egypt meet, with a referee from Brazil. How does one language for the sport help?"),
				Answer: m.Say("All three know the same few words, so both fencers start and stop at the same moment. That is fair and safe.")},
		},
	}
}

func numberWords() lesson.Grid {
	const across = 8
	grid := lesson.Grid{Kind: lesson.Results, Rows: make([]lesson.Row, len(frenchNumbers)/across)}
	for n, word := range frenchNumbers {
		grid.Rows[n/across] = append(grid.Rows[n/across], lesson.Paragraph(lesson.Number(n), lesson.Words(word)))
	}
	return grid
}

// calledScores takes a later moment from each of several bouts, but no score that has no French word here.
func calledScores(m lesson.Materials) lesson.Grid {
	const bouts, movesApart = 4, 8
	columns := []lesson.Row{{m.Say("Bout"), m.Say("Referee says"), m.Say("In figures"), m.Say("Gap, in French")}}
	for n := range bouts {
		bout := m.Match(300 + n).Rewind((n + 1) * movesApart)
		for max(bout.Score()[0], bout.Score()[1]) >= len(frenchNumbers) {
			bout = bout.Rewind(bout.Len() - 1)
		}
		left, right := bout.Score()[0], bout.Score()[1]
		columns = append(columns, lesson.Row{lesson.Number(n + 1), lesson.Words(frenchNumbers[left] + " à " + frenchNumbers[right]),
			lesson.WordGap(m.P.ScoreInOrder(left, right)), lesson.WordGap(frenchNumbers[max(left-right, right-left)])})
	}
	return lesson.ByColumn(columns...)
}

func frenchSums(m lesson.Materials) lesson.Task {
	const sums = 3
	task := lesson.Task{Verb: lesson.WorkOut, Ask: m.Say("“Moins” means minus. Answer in French.")}
	for _, way := range m.Rand().Perm(len(m.Roll.Moves()))[:sums] {
		roll := m.Roll.Moves()[way]
		high, low := max(roll.Die(0), roll.Die(1)), min(roll.Die(0), roll.Die(1))
		sum := fmt.Sprintf("%s moins %s =", frenchNumbers[high], frenchNumbers[low])
		task.Lines = append(task.Lines, lesson.Paragraph(lesson.Dice(roll), lesson.Words(sum), lesson.WordGap(frenchNumbers[high-low])))
	}
	return task
}
