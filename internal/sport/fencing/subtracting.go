package fencing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// shownMoves is how many throws fit across a worksheet.
const shownMoves = 10

func gap(roll game.Move) int { return max(lead(roll), -lead(roll)) }

// lead is the left die less the right.
func lead(roll game.Move) int { return roll.Die(0) - roll.Die(1) }

func signed(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

// scoring says in a pupil's words what a difference does.
func (l look) scoring() string {
	words := fmt.Sprintf("A difference of %d or more is a touch to the higher die. ", l.o.TouchMargin)
	switch {
	case l.o.TouchMargin > 1 && l.o.Riposte:
		words += "A smaller gap is a parry: the higher die throws once more, and " + l.riposteFaces() + " is a touch. "
	case l.o.TouchMargin > 1:
		words += "A smaller gap is a parry, and nobody scores. "
	}
	if l.o.TimeLimit > 0 && l.o.TimeLimit < shownMoves {
		words += fmt.Sprintf("After roll %d, any lead wins, and both cannot score at once. ", l.o.TimeLimit)
	}
	if l.o.RightOfWay {
		return words + "Equal dice are a touch to whoever scored last, if anyone has."
	}
	return words + "Equal dice are a double hit: both score, unless either needs only one more."
}

func (l look) subtracting(m style.Materials) style.Worksheet {
	return style.Worksheet{
		Title: "Mind the gap", Skill: "subtracting, with negative numbers in part B", Standards: []int{6},
		Intro: "The left die is Left's and the right die is Right's. Take the lower from the higher. " + l.scoring(),
		Easier: []style.Task{
			l.refereeing(m),
			{Verb: style.Predict, Ask: "Which difference will you roll most often? Ring it.", Choices: []string{"0", "1", "2", "3", "4", "5"},
				Answer: style.AnyGuess + "The most likely is 1, with 10 ways in 36."},
			{Verb: style.Play, Ask: "Fence with a partner, and write down your first ten rolls.", Grids: []style.Grid{{
				Head: style.Numbered("Roll", shownMoves),
				Rows: [][]string{style.OwnRow("Left die", shownMoves), style.OwnRow("Right die", shownMoves), style.OwnRow("Difference", shownMoves)},
			}}},
			{Verb: style.Compare, Ask: "Which difference did you roll most? Is it the same at the next table?", Write: 2,
				Answer: "Ten rolls are too few to agree. Over the whole class, 1 will probably lead, and 5 will be rare."},
			{Verb: style.Explain, Ask: "Why can the difference never be 6?", Write: 1, Answer: "The furthest apart the dice can be is 6 and 1, and 6 − 1 = 5."},
		},
		Harder: []style.Task{l.belowZero(m), l.hiddenDice(m), {
			Verb: style.Predict, Ask: "Imagine adding up left − right for 1,000 rolls, and dividing by 1,000.",
			Lines: []string{"I expect the answer to be close to [0]."},
		}, {
			Verb: style.Explain, Ask: "Why do you expect that? What does it tell you about the game?", Write: 3,
			Answer: "Every pair has a mirror image that is just as likely, such as 5 − 2 = 3 and 2 − 5 = −3, and the two cancel out. So neither fencer has an advantage.",
		}},
	}
}

// varied is a bout whose opening has many different gaps.
func varied(m style.Materials, from int) game.Match {
	return m.Best(from, func(bout game.Match) int {
		var leads []int
		for _, play := range bout.Rewind(shownMoves).Log() {
			if play.Move.Dice() == 2 {
				leads = append(leads, lead(play.Move))
			}
		}
		slices.Sort(leads)
		return 10*min(bout.Len(), shownMoves) + min(len(slices.Compact(leads)), 7)
	})
}

func (l look) refereeing(m style.Materials) style.Task {
	bout := varied(m, 100).Rewind(shownMoves)
	columns := [][]string{{"Throw", "Dice", "Difference", "Touch to", "Left's score", "Right's score"}}
	for i, play := range bout.Log() {
		before, after := bout.Rewind(i).Score(), bout.Rewind(i+1).Score()
		scorer := [2][2]string{{"none", "R"}, {"L", "both"}}[after[0]-before[0]][after[1]-before[1]]
		difference := style.Gap(gap(play.Move))
		if play.Turn.Throw.Name() == fencing.Riposte {
			difference = "riposte"
		}
		columns = append(columns, []string{strconv.Itoa(i + 1), style.Dice(play.Move), difference, style.Gap(scorer), style.Gap(after[0]), style.Gap(after[1])})
	}
	if len(columns) > 2 {
		style.Example(columns[1])
	}
	return style.Task{Verb: style.Record, Grids: []style.Grid{style.ByColumn(columns...)},
		Ask: "Referee the start of this bout. Write who scores (L, R, both or none), and the score so far."}
}

func (l look) belowZero(m style.Materials) style.Task {
	columns := [][]string{{"Roll", "Dice", "Left − right", "Running total"}}
	total := 0
	for _, play := range varied(m, 200).Log() {
		if play.Move.Dice() == 2 && len(columns) <= shownMoves {
			total += lead(play.Move)
			columns = append(columns, []string{strconv.Itoa(len(columns)), style.Dice(play.Move), style.Gap(signed(lead(play.Move))), style.Gap(signed(total))})
		}
	}
	if len(columns) > 2 {
		style.Example(columns[1])
	}
	return style.Task{Verb: style.WorkOut, Grids: []style.Grid{style.ByColumn(columns...)},
		Ask: "This time, always take the right die from the left, so some answers are below zero. Add them up as you go.",
		Lines: []string{fmt.Sprintf("Left's die wins a touch when left − right is %s or more.", style.Gap(l.o.TouchMargin)),
			fmt.Sprintf("Right's die wins a touch when it is %s or less.", style.Gap(signed(-l.o.TouchMargin)))}}
}

func (l look) hiddenDice(m style.Materials) style.Task {
	const puzzles = 6
	columns := [][]string{{"Puzzle", "Left die", "Right die", "Left − right"}}
	for i, way := range m.Rand().Perm(len(m.Roll.Moves()))[:puzzles] {
		roll := m.Roll.Moves()[way]
		column := []string{string(rune('a' + i)), strconv.Itoa(roll.Die(0)), strconv.Itoa(roll.Die(1)), signed(lead(roll))}
		column[1+i%2] = style.Gap(column[1+i%2])
		columns = append(columns, column)
	}
	return style.Task{Verb: style.WorkOut, Ask: "One die has rolled under the table. What does it show?", Grids: []style.Grid{style.ByColumn(columns...)}}
}
