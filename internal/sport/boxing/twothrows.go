package boxing

import (
	"math/big"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// The ways that a punch and a count can fall, apart and together.
const punchWays, countWays, outcomes = 36, 6, 216

// knockoutProduct is the sum for one punch's chance of a knockout: 1/36 × 1/6 = 1/216.
func knockoutProduct(m lesson.Materials, downs, faces int) lesson.Text {
	return lesson.Sequence{
		lesson.OutOf(downs, punchWays), m.Times(), lesson.OutOf(faces, countWays), lesson.Words(" = "), lesson.Simplest(downs*faces, outcomes),
	}
}

// knockoutRules states what makes a knockout, and which variations the sums leave out.
func (l lessons) knockoutRules(m lesson.Materials) lesson.Text {
	totals, faces := l.Totals(&l.o.Chart, boxing.Knockdown), l.outFaces()
	knockdown := m.Say("First the punch must be a knockdown: a total of %s.", totals)
	switch {
	case style.Ways(l.Game, boxing.Knockdown) == 0:
		knockdown = m.Say("First the punch must be a knockdown, which no roll on this chart is.")
	case l.o.Uppercut && l.o.Chart[10] == boxing.Knockdown:
		knockdown = m.Say("First the punch must be a knockdown: a total of %s, but not a double five.", totals)
	}
	return lesson.Paragraph(m.Say("A knockout takes two things."), knockdown,
		m.Say("Then the floored boxer throws one die at the count, and %s means out.", faces),
		lesson.If(l.o.CornerAdvice, m.Say("In these sums, no punch is rolled again.")),
		lesson.If(l.o.ThreeKnockdowns, m.Say("In these sums, every knockdown has a count, even a third.")))
}

func (l lessons) twoThrows(m lesson.Materials) lesson.Worksheet {
	downs, faces := style.Ways(l.Game, boxing.Knockdown), l.o.KnockoutFaces
	punches, share := l.fullFight(), m.P.Percent(m.Chance(boxing.Knockout), 0)
	return lesson.Worksheet{
		Title: m.P.Sprintf("One punch, one knockout"), Skill: m.P.Sprintf("multiplying chances"), Standards: []int{7, 8},
		Intro: l.knockoutRules(m),
		Easier: []lesson.Task{
			{Verb: lesson.Predict, Ask: m.Say("I think that a knockout comes about once in every %s punches.", lesson.Own), Answer: m.AnyGuess()},
			everyOutcome(m, downs, faces), countThrows(m, faces),
			{Verb: lesson.Compare, Ask: m.Say("Look back at your guess. Is a knockout more likely than you thought, or less? Why?"), Write: 3,
				Answer: m.Say("Answers vary. Look for the idea that both things must happen, so a knockout is never more likely than a knockdown.")},
		},
		Harder: []lesson.Task{
			multiplying(m, downs, faces), schoolPunches(m, downs, faces), l.whatIf(m),
			{Verb: lesson.Explain, Ask: m.Say("Someone adds the two chances instead of multiplying them. How can you tell that this is wrong?"), Write: 2,
				Answer: m.Say("Needing both things cannot be more likely than needing just one, but adding makes the chance bigger. " +
					"We want a fraction of the knockdowns, and “of” means multiply.")},
			{Verb: lesson.Explain, Write: 2, Answer: l.manyPunches(m),
				Ask: m.Say("A full fight has %d punches, and a knockout ends %s of fights. How does that fit with the chance for one punch?", punches, share)},
		},
	}
}

func everyOutcome(m lesson.Materials, downs, faces int) lesson.Task {
	grid := lesson.Grid{Kind: lesson.Squares, Head: lesson.Row{m.Say("First die")}, Rows: []lesson.Row{{m.Say("Second die")}}}
	for face := 1; face <= countWays; face++ {
		grid.Rows = append(grid.Rows, lesson.Row{m.Say("Count: %d", face)})
	}
	for _, roll := range m.Roll.Moves() {
		grid.Head = append(grid.Head, lesson.Number(roll.Die(0)))
		grid.Rows[0] = append(grid.Rows[0], lesson.Number(roll.Die(1)))
		for face := 1; face <= countWays; face++ {
			cell := lesson.Own
			if m.Roll.Call(roll).Name == boxing.Knockdown && face <= faces {
				cell = lesson.Shaded{Cell: cell}
			}
			grid.Rows[face] = append(grid.Rows[face], cell)
		}
	}
	gap := lesson.NumberGap
	return lesson.Task{Verb: lesson.WorkOut, Grids: []lesson.Grid{grid},
		Ask: m.Say("Each column is one way for the punch to fall, and each row is one face at the count. Shade every square that is a knockout."),
		Lines: []lesson.Text{
			m.Say("Knockdown columns: %s out of %s. Rows that mean out: %s out of %s.", gap(downs), gap(punchWays), gap(faces), gap(countWays)),
			m.Say("There are %s × %s = %s squares, and I shaded %s.", gap(punchWays), gap(countWays), gap(outcomes), gap(downs*faces)),
			m.Say("So the chance that a punch is a knockout is %s.", lesson.Over(gap(downs*faces), gap(outcomes))),
		}}
}

func countThrows(m lesson.Materials, faces int) lesson.Task {
	const throws = 30
	usual := lesson.UsualRange(m.P, throws, big.NewRat(int64(faces), countWays))
	return lesson.Task{Verb: lesson.Play, Ask: m.Say("Try the count by itself. Throw one die %d times.", throws),
		Grids:  []lesson.Grid{m.OwnTally(m.Say("Result"), m.P.Sprintf("out"), m.P.Sprintf("back up"))},
		Lines:  []lesson.Text{m.Say("I expected to be out %s times.", lesson.NumberGap(throws*faces/countWays))},
		Answer: m.Say("Being out %s times is usual.", usual)}
}

func multiplying(m lesson.Materials, downs, faces int) lesson.Task {
	gapOver := func(n, of int) lesson.Text { return lesson.Over(lesson.NumberGap(n), lesson.Number(of)) }
	product := func(ways int) lesson.Text {
		return lesson.Sequence{gapOver(downs, punchWays), m.Times(), gapOver(ways, countWays), lesson.Words(" = "),
			lesson.Over(lesson.NumberGap(downs*ways), lesson.NumberGap(outcomes))}
	}
	return lesson.Task{Verb: lesson.WorkOut,
		Ask: m.Say("To find the chance of one thing and then another, multiply. Use the columns and rows that you counted in part A."),
		Lines: []lesson.Text{
			m.Say("Down and out: %s", product(faces)), m.Say("Down, then up: %s", product(countWays-faces)),
			m.Say("The chance that a punch is not a knockout is 1 − %s = %s.", gapOver(downs*faces, outcomes), gapOver(outcomes-downs*faces, outcomes)),
		}}
}

func schoolPunches(m lesson.Materials, downs, faces int) lesson.Task {
	punches := (2 + m.Rand().IntN(9)) * outcomes
	return lesson.Task{Verb: lesson.Predict, Ask: m.Say("A school throws %d punches.", punches),
		Lines: []lesson.Text{m.Say("I expect %s knockdowns, and %s of those to be knockouts.",
			lesson.NumberGap(punches*downs/punchWays), lesson.NumberGap(punches*downs*faces/outcomes))}}
}

// whatIf makes up three other sets of rules, in which the highest totals knock down.
func (l lessons) whatIf(m lesson.Materials) lesson.Task {
	columns := []lesson.Row{{m.Say("Knockdown on"), m.Say("Out on"), m.Say("Chance")}}
	for i, more := range m.Rand().Perm(3) {
		lowest, faces, downs := 11-i, 1+more, 0
		for _, roll := range m.Roll.Moves() {
			if roll.Total() >= lowest {
				downs++
			}
		}
		columns = append(columns, lesson.Row{
			m.Say("%d or more", lowest), lesson.Words(l.Faces(1, faces)), lesson.Gap{Answer: knockoutProduct(m, downs, faces)},
		})
	}
	return lesson.Task{Verb: lesson.Compare, Grids: []lesson.Grid{lesson.ByColumn(columns...)},
		Ask: lesson.Paragraph(m.Say("What if the rules were different? Find the chance that a punch is a knockout."),
			lesson.If(l.o.Uppercut, m.Say("These rules have no uppercut.")))}
}
