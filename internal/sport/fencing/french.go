package fencing

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/sport/style"
)

var frenchNumbers = [...]string{"zéro", "un", "deux", "trois", "quatre", "cinq", "six", "sept", "huit", "neuf",
	"dix", "onze", "douze", "treize", "quatorze", "quinze"}

func (l look) french(m style.Materials) style.Worksheet {
	return style.Worksheet{
		Title: "En garde! Fencing in French", Skill: "why the sport speaks French, and French numbers",
		Intro: "About 350 years ago, teachers in France made practice with swords into a sport, and wrote down its rules. " +
			"Their pupils carried the French words to other lands. The sport's world federation began in Paris in 1913, and " +
			"referees still use French. Fencers step on to a long strip, the piste. They get ready at “En garde!” and start at " +
			"“Allez!” A fencer who is hit may say “Touché!”, and “Halte!” ends the action.",
		Easier: []style.Task{
			{Verb: style.WorkOut, Ask: "Write the letter of each word's meaning.", Grids: []style.Grid{style.Matching([]style.Term{
				{Label: "en garde", Meaning: "on guard: get ready"}, {Label: "touché", Meaning: "touched: I have been hit"},
				{Label: "piste", Meaning: "the track that fencers fight on"}, {Label: "allez", Meaning: "go"}, {Label: "halte", Meaning: "stop"},
			}, m.Rand())}},
			{Verb: style.Explain, Ask: "Why does fencing speak French? Give two reasons.", Write: 2,
				Answer: "French teachers shaped the sport and wrote its rules; their pupils spread the words; its world federation began in Paris. Accept any two."},
			{Verb: style.Predict, Ask: "In ten rolls, how many times will a fencer say “Touché!”? []", Answer: style.AnyGuess + "Count both fencers."},
			{Verb: style.Play, Ask: "Fence for ten rolls. Say “En garde! Allez!” before each one, and “Touché!” when you are hit.",
				Grids: []style.Grid{{Kind: style.Tallies, Head: []string{"“Touché!” said by", "Tally", "Count"},
					Rows: [][]string{style.OwnRow("Left", 2), style.OwnRow("Right", 2)}}}},
			{Verb: style.Compare, Ask: "We said it [] times in all, so my guess was out by []."},
		},
		Harder: []style.Task{
			{Verb: style.Record, Ask: "A referee gives Left's score first: “trois à un” is 3–1. Read these scores from real dice bouts.",
				Grids: []style.Grid{numberWords(), calledScores(m)}},
			frenchDice(m),
			{Verb: style.Explain, Ask: "People also say “touché” in an argument, with no swords in sight. What do you think they mean?", Write: 2,
				Answer: "“You got me: that is a good point.” They admit a hit, as a fencer does."},
			{Verb: style.Explain, Ask: "Fencers from Korea and Egypt meet, with a referee from Brazil. How does one language for the sport help?", Write: 2,
				Answer: "All three know the same few words, so both fencers start and stop at the same moment. That is fair and safe."},
		},
	}
}

func numberWords() style.Grid {
	const across = 8
	grid := style.Grid{Kind: style.Results, Rows: make([][]string, len(frenchNumbers)/across)}
	for n, word := range frenchNumbers {
		grid.Rows[n/across] = append(grid.Rows[n/across], strconv.Itoa(n)+" "+word)
	}
	return grid
}

// calledScores takes a moment from each of several bouts, later and later, while the words last.
func calledScores(m style.Materials) style.Grid {
	const bouts, movesApart = 4, 8
	columns := [][]string{{"Bout", "Referee says", "In figures", "Gap, in French"}}
	for n := range bouts {
		bout := m.Match(300 + n).Rewind((n + 1) * movesApart)
		for max(bout.Score()[0], bout.Score()[1]) >= len(frenchNumbers) {
			bout = bout.Rewind(bout.Len() - 1)
		}
		left, right := bout.Score()[0], bout.Score()[1]
		columns = append(columns, []string{strconv.Itoa(n + 1), frenchNumbers[left] + " à " + frenchNumbers[right],
			fmt.Sprintf("[%d–%d]", left, right), style.Gap(frenchNumbers[max(left-right, right-left)])})
	}
	return style.ByColumn(columns...)
}

func frenchDice(m style.Materials) style.Task {
	const sums = 3
	task := style.Task{Verb: style.WorkOut, Ask: "“Moins” means minus. Answer in French."}
	for _, way := range m.Rand().Perm(len(m.Roll.Moves()))[:sums] {
		roll := m.Roll.Moves()[way]
		high, low := max(roll.Die(0), roll.Die(1)), min(roll.Die(0), roll.Die(1))
		task.Lines = append(task.Lines, strings.Join([]string{style.Dice(roll), frenchNumbers[high], "moins", frenchNumbers[low], "=",
			style.Gap(frenchNumbers[gap(roll)])}, " "))
	}
	return task
}
