package fencing

import (
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func (l look) pairs(m style.Materials) style.Worksheet {
	oneApart := func(roll game.Move) bool { return gap(roll) == 1 }
	ways := len(slices.DeleteFunc(slices.Clone(m.Roll.Moves()), func(roll game.Move) bool { return !oneApart(roll) }))
	touch := m.Chart[slices.IndexFunc(m.Chart, func(r style.ChartRow) bool { return r.Key == fencing.TouchFirst })]
	return style.Worksheet{
		Title: "Every pair of dice", Skill: "listing all 36 outcomes, and chances as fractions", Standards: []int{5, 7, 8},
		Intro: "Left 2 with right 3 is not the same roll as left 3 with right 2. In the grid, the left die picks the row and the right die picks the column.",
		Easier: []style.Task{
			{Verb: style.Predict, Ask: "If you roll 36 times, how often will the dice be exactly 1 apart? []", Answer: style.AnyGuess},
			{Verb: style.WorkOut, Ask: "Write the difference in every square. Shade those that are 1.",
				Grids: []style.Grid{m.Square("gap", gap, oneApart)},
				Lines: []string{fmt.Sprintf("There are [36] pairs, and %s differ by 1. The chance is %s/[36].", style.Gap(ways), style.Gap(ways))}},
			style.RollAndTally("1 apart", "any other gap", ways),
			{Verb: style.Compare, Ask: "Which was closer to what you rolled: your guess, or the shaded squares? By how much?", Write: 1,
				Answer: fmt.Sprintf("Either can be, but over a whole class the counts gather round %d.", ways)},
		},
		Harder: []style.Task{
			{Verb: style.Record, Ask: "Use your grid to count the ways to get each difference.", Grids: []style.Grid{m.WaysOf("Difference", gap)}},
			m.ChartChances(), m.Expecting(touch),
			{Verb: style.Explain, Ask: "Why is a difference of 1 more likely than a difference of 0?", Write: 2,
				Answer: "There are 5 pairs of neighbours, and each can fall either way round, which makes 10. A double can fall only one way, so there are 6."},
			{Verb: style.Explain, Ask: "Is the game fair to both fencers? Use your grid to show how you know.", Write: 2, Answer: l.fairness()},
		},
	}
}
