package boxing

import (
	"fmt"
	"math/big"
	"strconv"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/stats"
)

// The ways that a punch and a count can fall, apart and together.
const punchWays, countWays, outcomes = 36, 6, 216

func (l look) twoThrows(m style.Materials) style.Worksheet {
	downs, faces := style.Ways(l.Game, boxing.Knockdown), l.o.KnockoutFaces
	dice := "no roll on this chart"
	for _, row := range m.Chart {
		if row.Key == boxing.Knockdown {
			dice = "a total of " + style.Totals(&l.o.Chart, boxing.Knockdown)
		}
	}
	if l.o.Uppercut && l.o.Chart[10] == boxing.Knockdown {
		dice += ", but not a double five"
	}
	return style.Worksheet{
		Title: "One punch, one knockout", Skill: "multiplying chances", Standards: []int{7, 8},
		Intro: fmt.Sprintf("A knockout takes two things. First the punch must be a knockdown: %s. Then the floored boxer throws "+
			"one die at the count, and %s means out.", dice, l.outFaces()),
		Easier: []style.Task{
			{Verb: style.Predict, Ask: "I think that a knockout comes about once in every [] punches.", Answer: style.AnyGuess},
			l.everyOutcome(m, downs, faces), countThrows(faces),
			{Verb: style.Compare, Ask: "Look back at your guess. Is a knockout more likely than you thought, or less? Why?", Write: 3,
				Answer: "Answers vary. Look for the idea that both things must happen, so a knockout is never more likely than a knockdown."},
		},
		Harder: []style.Task{
			multiplying(downs, faces), thinning(m, downs, faces), whatIf(m),
			{Verb: style.Explain, Ask: "Someone adds the two chances instead of multiplying them. How can you tell that this is wrong?", Write: 2,
				Answer: "Needing both things cannot be more likely than needing just one, but adding makes the chance bigger. We want a fraction of the knockdowns, and “of” means multiply."},
			{Verb: style.Explain, Ask: fmt.Sprintf("A knockout ends %s of fights. How does that fit with the chance for one punch?",
				figure.Percent(m.Chance(boxing.Knockout), 0)), Write: 2, Answer: l.manyPunches(m)},
		},
	}
}

func (l look) everyOutcome(m style.Materials, downs, faces int) style.Task {
	grid := style.Grid{Kind: style.Squares, Head: []string{"First die"}, Rows: [][]string{{"Second die"}}}
	for face := 1; face <= countWays; face++ {
		grid.Rows = append(grid.Rows, []string{"Count: " + strconv.Itoa(face)})
	}
	for _, roll := range m.Roll.Moves() {
		grid.Head = append(grid.Head, strconv.Itoa(roll.Die(0)))
		grid.Rows[0] = append(grid.Rows[0], strconv.Itoa(roll.Die(1)))
		for face := 1; face <= countWays; face++ {
			cell := style.Own
			if m.Roll.Call(roll).Name == boxing.Knockdown && face <= faces {
				cell = style.Marked + cell
			}
			grid.Rows[face] = append(grid.Rows[face], cell)
		}
	}
	return style.Task{Verb: style.WorkOut, Grids: []style.Grid{grid},
		Ask: "Each column is one way for the punch to fall, and each row is one face at the count. Shade every square that is a knockout.",
		Lines: []string{
			fmt.Sprintf("Knockdown columns: %s out of [36]. Rows that mean out: %s out of [6].", style.Gap(downs), style.Gap(faces)),
			fmt.Sprintf("There are [36] × [6] = [216] squares, and I shaded %s.", style.Gap(downs*faces)),
			fmt.Sprintf("So the chance that a punch is a knockout is %s/[216].", style.Gap(downs*faces)),
		}}
}

func countThrows(faces int) style.Task {
	const throws = 30
	return style.Task{Verb: style.Play, Ask: fmt.Sprintf("Try the count by itself. Throw one die %d times.", throws),
		Grids: []style.Grid{{Kind: style.Tallies, Head: []string{"Count", "Tally", "Total"},
			Rows: [][]string{style.OwnRow("out", 2), style.OwnRow("back up", 2)}}},
		Lines:  []string{"I expected to be out " + style.Gap(throws*faces/countWays) + " times."},
		Answer: "Being out " + style.Range(stats.Usual(throws, big.NewRat(int64(faces), countWays))) + " times is usual."}
}

func multiplying(downs, faces int) style.Task {
	product := func(label string, ways int) string {
		return fmt.Sprintf("%s %s/36 × %s/6 = %s/[216]", label, style.Gap(downs), style.Gap(ways), style.Gap(downs*ways))
	}
	return style.Task{Verb: style.WorkOut, Ask: "To find the chance of one thing and then another, multiply.", Lines: []string{
		product("Down and out:", faces), product("Down, then up:", countWays-faces),
		fmt.Sprintf("The chance that a punch is not a knockout is 1 − %s/216 = %s/216.", style.Gap(downs*faces), style.Gap(outcomes-downs*faces)),
	}}
}

func thinning(m style.Materials, downs, faces int) style.Task {
	times := 2 + m.Rand().IntN(9)
	return style.Task{Verb: style.Predict, Ask: fmt.Sprintf("A school throws %s punches.", figure.Grouped(int64(times*outcomes))),
		Lines: []string{fmt.Sprintf("I expect %s knockdowns, and %s of those to be knockouts.",
			style.Gap(times*countWays*downs), style.Gap(times*downs*faces))}}
}

// whatIf makes up three other sets of rules, in which the highest totals knock down.
func whatIf(m style.Materials) style.Task {
	columns := [][]string{{"Knockdown on", "Out on", "Chance"}}
	for i, more := range m.Rand().Perm(3) {
		lowest, faces, downs := 11-i, 1+more, 0
		for _, roll := range m.Roll.Moves() {
			if roll.Total() >= lowest {
				downs++
			}
		}
		columns = append(columns, []string{fmt.Sprintf("%d or more", lowest), style.Faces(1, faces),
			fmt.Sprintf("[%d/%d × %d/6 = %s]", downs, punchWays, faces, style.Fraction(downs*faces, outcomes))})
	}
	return style.Task{Verb: style.Compare, Ask: "What if the rules were different? Find the chance that a punch is a knockout.",
		Grids: []style.Grid{style.ByColumn(columns...)}}
}
