package fencing

import (
	"slices"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/lesson"
)

// shownMoves is how many throws fit across a worksheet.
const shownMoves = 10

func diceGap(roll game.Move) int { return max(leftMinusRight(roll), -leftMinusRight(roll)) }

func leftMinusRight(roll game.Move) int { return roll.Die(0) - roll.Die(1) }

// scoringRules states every rule that could affect the score within the throws that a worksheet shows.
func (l lessons) scoringRules(m lesson.Materials) lesson.Text {
	margin, target, timeLimit, faces := l.o.TouchMargin, l.o.Target(), l.o.TimeLimit, l.riposteFaces()
	ripostes, timed := margin > 1 && l.o.Riposte, timeLimit > 0 && timeLimit < shownMoves
	return lesson.Paragraph(
		m.Say("A difference of %d or more is a touch to the higher die.", margin),
		lesson.If(ripostes, m.Say("A smaller gap is a parry: the higher die ripostes with one more throw, and %s is a touch.", faces)),
		lesson.If(margin > 1 && !ripostes, m.Say("A smaller gap is a parry, and nobody scores.")),
		lesson.If(l.o.RightOfWay, m.Say("Equal dice are a touch to whoever scored last, if anyone has.")),
		lesson.If(!l.o.RightOfWay, m.Say("Equal dice are a double hit: both score, unless either needs only one more.")),
		m.SayPlural(target, "The first to %d touch wins.", "The first to %d touches wins.", target),
		lesson.If(timed, m.Say("After roll %d, any lead wins, and both cannot score at once.", timeLimit)),
		lesson.If(timed && ripostes, m.Say("A riposte does not count as a roll.")),
	)
}

func (l lessons) subtracting(m lesson.Materials) lesson.Worksheet {
	ownRolls := lesson.Grid{Head: lesson.Numbered(lesson.Words(m.P.Sense("noun", "Roll")), shownMoves), Rows: []lesson.Row{
		lesson.OwnRow(m.Say("Left die"), shownMoves), lesson.OwnRow(m.Say("Right die"), shownMoves), lesson.OwnRow(m.Say("Difference"), shownMoves),
	}}
	return lesson.Worksheet{
		Title: m.P.Sprintf("Mind the gap"), Skill: m.P.Sprintf("subtracting, with negative numbers in part B"), Standards: []int{6},
		Intro: lesson.Paragraph(m.Say("The left die is Left's and the right die is Right's. Take the lower from the higher."), l.scoringRules(m)),
		Easier: []lesson.Task{
			refereeing(m),
			{Verb: lesson.Predict, Ask: m.Say("Which difference will you roll most often? Ring it."), Choices: []string{"0", "1", "2", "3", "4", "5"},
				Answer: m.AnyGuess(m.Say("The most likely is 1, with 10 ways in 36."))},
			{Verb: lesson.Play, Ask: m.Say("Fence with a partner, and write down your first ten rolls."), Grids: []lesson.Grid{ownRolls}},
			{Verb: lesson.Compare, Ask: m.Say("Which difference did you roll most? Is it the same at the next table?"), Write: 2,
				Answer: m.Say("Ten rolls are too few to agree. Over the whole class, 1 will probably lead, and 5 will be rare.")},
			{Verb: lesson.Explain, Ask: m.Say("Why can the difference never be 6?"), Write: 1,
				Answer: m.Say("The furthest apart the dice can be is 6 and 1, and 6 − 1 = 5.")},
		},
		Harder: []lesson.Task{l.belowZero(m), hiddenDice(m), {
			Verb: lesson.Predict, Ask: m.Say("Imagine adding up left − right for 1,000 rolls, and dividing by 1,000."),
			Lines: []lesson.Text{m.Say("I expect the answer to be close to %s.", lesson.NumberGap(0))},
		}, {
			Verb: lesson.Explain, Ask: m.Say("Why do you expect that? What does it tell you about the game?"), Write: 3,
			Answer: m.Say("Every pair has a mirror image that is just as likely, such as 5 − 2 = 3 and 2 − 5 = −3, and the two cancel out. " +
				"So neither fencer has an advantage."),
		}},
	}
}

// variedBout is a bout whose opening has many different gaps.
func variedBout(m lesson.Materials, from int) game.Match {
	return m.Best(from, func(bout game.Match) int {
		var differences []int
		for _, play := range bout.Rewind(shownMoves).Log() {
			if play.Move.Dice() == 2 {
				differences = append(differences, leftMinusRight(play.Move))
			}
		}
		slices.Sort(differences)
		return 10*min(bout.Len(), shownMoves) + min(len(slices.Compact(differences)), 7)
	})
}

func refereeing(m lesson.Materials) lesson.Task {
	bout := variedBout(m, 100).Rewind(shownMoves)
	left, right, both, none := m.P.Sense("left", "L"), m.P.Sense("right", "R"), m.P.Sprintf("both"), m.P.Sprintf("none")
	columns := []lesson.Row{{
		m.Say("Throw"), m.Say("Dice"), m.Say("Difference"), m.Say("Touch to"), m.Say("Left's score"), m.Say("Right's score"),
	}}
	for i, play := range bout.Log() {
		before, after := bout.Rewind(i).Score(), bout.Rewind(i+1).Score()
		scorer := [2][2]string{{none, right}, {left, both}}[after[0]-before[0]][after[1]-before[1]]
		difference := m.Say("riposte")
		if play.Turn.Throw.Name() != fencing.Riposte {
			difference = lesson.NumberGap(diceGap(play.Move))
		}
		columns = append(columns, lesson.Row{lesson.Number(i + 1), lesson.Dice(play.Move), difference,
			lesson.WordGap(scorer), lesson.NumberGap(after[0]), lesson.NumberGap(after[1])})
	}
	return lesson.Task{Verb: lesson.Record, Grids: []lesson.Grid{lesson.WithExample(columns...)},
		Ask: m.Say("Referee the start of this bout. Write who scores (%s, %s, %s or %s), and the score so far.", left, right, both, none)}
}

func (l lessons) belowZero(m lesson.Materials) lesson.Task {
	columns := []lesson.Row{{lesson.Words(m.P.Sense("noun", "Roll")), m.Say("Dice"), m.Say("Left − right"), m.Say("Running total")}}
	total, margin := 0, l.o.TouchMargin
	for _, play := range variedBout(m, 200).Log() {
		if play.Move.Dice() == 2 && len(columns) <= shownMoves {
			total += leftMinusRight(play.Move)
			columns = append(columns, lesson.Row{
				lesson.Number(len(columns)), lesson.Dice(play.Move), lesson.NumberGap(leftMinusRight(play.Move)), lesson.NumberGap(total),
			})
		}
	}
	return lesson.Task{Verb: lesson.WorkOut, Grids: []lesson.Grid{lesson.WithExample(columns...)},
		Ask: m.Say("This time, always take the right die from the left, so some answers are below zero. Add them up as you go. "+
			"A die still wins a touch when it is higher by at least %d.", margin),
		Lines: []lesson.Text{
			m.Say("Left's die wins a touch when left − right is %s or more.", lesson.NumberGap(margin)),
			m.Say("Right's die wins a touch when it is %s or less.", lesson.NumberGap(-margin)),
		}}
}

func hiddenDice(m lesson.Materials) lesson.Task {
	const puzzles = 6
	columns := []lesson.Row{{m.Say("Puzzle"), m.Say("Left die"), m.Say("Right die"), m.Say("Left − right")}}
	for i, way := range m.Rand().Perm(len(m.Roll.Moves()))[:puzzles] {
		roll := m.Roll.Moves()[way]
		column := lesson.Row{lesson.Words(rune('a' + i)), lesson.Number(roll.Die(0)), lesson.Number(roll.Die(1)), lesson.Number(leftMinusRight(roll))}
		column[1+i%2] = lesson.Gap{Answer: column[1+i%2]}
		columns = append(columns, column)
	}
	return lesson.Task{Verb: lesson.WorkOut, Ask: m.Say("One die has rolled under the table. What does it show?"),
		Grids: []lesson.Grid{lesson.ByColumn(columns...)}}
}
