package fencing

import (
	"slices"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func (l lessons) pairs(m lesson.Materials) lesson.Worksheet {
	oneApart := func(roll game.Move) bool { return diceGap(roll) == 1 }
	ways := style.WaysBy(m.Roll, diceGap)[1]
	shaded, all := lesson.NumberGap(ways), lesson.NumberGap(len(m.Roll.Moves()))
	touch := m.Chart[slices.IndexFunc(m.Chart, func(r style.ChartRow) bool { return r.Key == fencing.TouchFirst })]
	return lesson.Worksheet{
		Title: m.P.Sprintf("Every pair of dice"), Skill: m.P.Sprintf("listing all 36 outcomes, and chances as fractions"), Standards: []int{5, 7, 8},
		Intro: m.Say("Left 2 with right 3 is not the same roll as left 3 with right 2. " +
			"In the grid, the left die picks the row and the right die picks the column."),
		Easier: []lesson.Task{
			{Verb: lesson.Predict, Ask: m.Say("If you roll 36 times, how often will the dice be exactly 1 apart? %s", lesson.Own), Answer: m.AnyGuess()},
			{Verb: lesson.WorkOut, Ask: m.Say("Write the difference in every square. Shade those that are 1."),
				Grids: []lesson.Grid{m.Square(m.Say("gap"), diceGap, oneApart)},
				Lines: []lesson.Text{m.Say("There are %s pairs, and %s differ by 1. The chance is %s.", all, shaded, lesson.Over(shaded, all))}},
			m.RollAndTally(m.P.Sprintf("1 apart"), m.P.Sprintf("any other gap"), ways),
			m.GuessOrSquares(ways),
		},
		Harder: []lesson.Task{
			{Verb: lesson.Record, Ask: m.Say("Use your grid to count the ways to get each difference."),
				Grids: []lesson.Grid{m.WaysOf(m.Say("Difference"), diceGap)}},
			m.ChartChances(), m.Expecting(touch),
			{Verb: lesson.Explain, Ask: m.Say("Why is a difference of 1 more likely than a difference of 0?"), Write: 2,
				Answer: m.Say("There are 5 pairs of neighbours, and each can fall either way round, which makes 10. " +
					"A double can fall only one way, so there are 6.")},
			{Verb: lesson.Explain, Ask: m.Say("Is the game fair to both fencers? Use your grid to show how you know."), Write: 2, Answer: l.whyFair(m)},
		},
	}
}
