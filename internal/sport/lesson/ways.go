package lesson

import (
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// mostListed is the most faces of a die that fit across a worksheet, and mostListedDown down it.
const mostListed, mostListedDown = 12, 8

// An event is something that a roll may give, for pupils to count.
type event struct {
	label string
	holds func(game.Move) bool
}

// A reading is the number that a chart goes by, such as the total.
type reading struct {
	sign, ask Text
	of        func(game.Move) int
}

// countingWays is the worksheet that counts the ways that any dice fall. Pupils list them all if they
// fit on the page, and otherwise multiply.
func countingWays(m Materials) Worksheet {
	e, all, dice := m.eventToCount(), len(m.Roll.Moves()), m.About.Dice
	ways := len(slices.DeleteFunc(slices.Clone(m.Roll.Moves()), func(roll game.Move) bool { return !e.holds(roll) }))
	counting := m.multiplyWays(e, ways)
	if m.canList() {
		counting = m.listWays(e, ways)
	}
	rolls, call, other := m.testRolls(), e.label, m.P.Sprintf("anything else")
	chances := m.ChartChances()
	if len(m.Chart) < 2 {
		chances = m.eventChances(call, other, ways)
	}
	return Worksheet{
		Title: m.P.Sprintf("Count the ways"), Skill: m.P.Sprintf("listing outcomes, and chances as fractions"), Standards: []int{5, 7, 8},
		Intro: m.Say("This game uses %s. Each face of a die is just as likely as any other, even if two faces show the same number.", dice),
		Easier: []Task{
			{Verb: Predict, Ask: m.Say("If you roll %d times, how many rolls will be “%s”? %s", rolls, call, Own), Answer: m.AnyGuess()},
			counting,
			m.RollAndTally(call, other, ways),
			{Verb: Compare, Write: 1, Ask: m.Say("Which was closer to what you rolled: your guess, or the chance that you worked out?"),
				Answer: m.Say("Either can be, but over a whole class the counts gather round %s.", m.expectedIn(rolls, ways))},
		},
		Harder: []Task{
			chances,
			m.Expecting(style.ChartRow{Term: style.Term{Label: call}, Ways: ways}),
			{Verb: Explain, Write: 3,
				Ask: m.Say("Someone says, “A roll is either ‘%s’ or it is not. So the chance is %s.” Is that a good argument?", call, OutOf(1, 2)),
				Answer: m.Say("No: two results need not be equally likely. The ways that the dice fall are, so count those. The chance is %s (%s).",
					OutOf(ways, all), m.P.Percent(big.NewRat(int64(ways), int64(all)), 0))},
			{Verb: Explain, Write: 3, Ask: m.Say("You have counted one roll. Why does that not tell you, by itself, whether the whole game is fair?"),
				Answer: m.Say("A match is many rolls. Who goes first, any head start and the way that it ends all matter too.")},
		},
	}
}

// canList reports whether every way that the dice fall fits on a worksheet.
func (m Materials) canList() bool {
	switch m.Roll.Dice() {
	case 1:
		return len(m.Roll.Moves()) <= mostListed
	case 2:
		return len(m.Roll.Die(0)) <= mostListedDown && len(m.Roll.Die(1)) <= mostListed
	}
	return false
}

// eventToCount is the chart's most common call. A call that every roll gives is no exercise, so
// then it is something about the dice themselves.
func (m Materials) eventToCount() event {
	if len(m.Chart) > 1 {
		row := slices.MaxFunc(m.Chart, func(a, b style.ChartRow) int { return a.Ways - b.Ways })
		return event{row.Label, func(roll game.Move) bool { return m.Roll.Call(roll).Name == row.Key }}
	}
	if m.About.OwnDice {
		return event{m.P.Sprintf("left die higher"), func(roll game.Move) bool { return roll.Die(0) > roll.Die(1) }}
	}
	return event{m.P.Sprintf("an even total"), func(roll game.Move) bool { return roll.Total()%2 == 0 }}
}

// eventChances is the task that writes the chance of an event, and of its not happening, in two ways.
func (m Materials) eventChances(label, other string, ways int) Task {
	all := len(m.Roll.Moves())
	column := func(label string, ways int) Row {
		return Row{Words(label), NumberGap(ways), Gap{Simplest(ways, all)}, WordGap(m.Share(ways, all))}
	}
	headings := Row{Words(m.P.Sense("noun", "Roll")), m.Say("Ways in %d", all), m.Say("Simplest fraction"), m.Say("Nearest 1%%")}
	return Task{Verb: WorkOut, Ask: m.Say("Use your count from part A to find both chances."),
		Grids: []Grid{ByColumn(headings, column(label, ways), column(other, all-ways))},
		Lines: []Text{m.Say("The two fractions add up to %s.", NumberGap(1))}}
}

// reading is nil if the chart does not go by one number that two dice make.
func (m Materials) reading() *reading {
	switch measure := gamefile.Measure(m.About.Reads); {
	case m.Roll.Dice() != 2:
	case measure == gamefile.Total:
		return &reading{Words("+"), m.Say("Add the dice, and write the total in every square."), measure.Of}
	case measure == gamefile.Gap:
		return &reading{m.Say("gap"), m.Say("Write how far apart the dice are in every square."), measure.Of}
	case measure == gamefile.Product:
		return &reading{Words(m.P.TimesSign()), m.Say("Multiply the dice, and write the product in every square."), measure.Of}
	}
	return nil
}

func (m Materials) listWays(e event, ways int) Task {
	call, shaded, all := e.label, NumberGap(ways), NumberGap(len(m.Roll.Moves()))
	task := Task{Verb: WorkOut, Lines: []Text{m.Say("I shaded %s squares out of %s, so the chance is %s.", shaded, all, Over(shaded, all))}}
	shade := m.Say("Shade the squares that are “%s”.", call)
	if len(m.Chart) > 1 {
		task.Grids = []Grid{m.Reminder(m.CallLabel)}
		shade = Paragraph(shade, If(m.ChartOverlaps, m.Say("A roll takes the first call that fits it.")))
	}
	switch by := m.reading(); {
	case m.Roll.Dice() == 1:
		columns := []Row{{m.Say("Face"), m.Say("Square")}}
		for _, roll := range m.Roll.Moves() {
			columns = append(columns, Row{Dice(roll), shadedIf(e.holds(roll), Own)})
		}
		task.Ask, task.Grids = shade, append(task.Grids, ByColumn(columns...))
	case by == nil:
		task.Ask = Paragraph(m.Say("The left die picks the row, and the right die picks the column."), shade)
		task.Grids = append(task.Grids, m.pairsGrid(m.Say("Dice"), func(_ int, roll game.Move) Text { return shadedIf(e.holds(roll), Own) }))
	default:
		task.Ask = Paragraph(m.Say("The left die picks the row, and the right die picks the column."), by.ask, shade)
		task.Grids = append(task.Grids, m.Square(by.sign, by.of, e.holds))
	}
	return task
}

// multiplyWays is for dice that fall in too many ways to list. It gives the ways of the event.
func (m Materials) multiplyWays(e event, ways int) Task {
	var faces []Text
	for i := range m.Roll.Dice() {
		faces = append(faces, NumberGap(len(m.Roll.Die(i))))
	}
	call, all := e.label, NumberGap(len(m.Roll.Moves()))
	task := Task{Verb: WorkOut,
		Ask: m.Say("Any face of one die can come up with any face of the others. So multiply the numbers of faces to count the ways."),
		Lines: []Text{
			m.Say("The dice can fall in %s = %s ways.", join(m.Times(), faces), all),
			m.Say("Counting finds that “%s” has %d of those ways, so its chance is %s.", call, ways, Over(NumberGap(ways), all)),
		}}
	if len(faces) == 1 {
		task.Ask, task.Lines[0] = m.Say("Count the faces of the die."), m.Say("The die can fall in %s ways.", all)
	}
	return task
}

// pairsGrid has a square for each way that two dice fall. The ways are counted row by row, from 0.
func (m Materials) pairsGrid(corner Text, square func(way int, roll game.Move) Text) Grid {
	grid, across := Grid{Kind: Outcomes, Head: Row{corner}}, m.Roll.Die(1)
	for _, right := range across {
		grid.Head = append(grid.Head, Dice(game.Faces(right)))
	}
	for i, left := range m.Roll.Die(0) {
		row := Row{Dice(game.Faces(left))}
		for j, right := range across {
			row = append(row, square(i*len(across)+j, game.Faces(left, right)))
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid
}

func shadedIf(shaded bool, cell Text) Text {
	if shaded {
		return Shaded{cell}
	}
	return cell
}

// Square is the grid of every pair of faces, with a value to find for each. One in nine is given.
func (m Materials) Square(corner Text, value func(game.Move) int, shade func(game.Move) bool) Grid {
	all := len(m.Roll.Moves())
	given := m.Rand().Perm(all)[:all/9]
	return m.pairsGrid(corner, func(way int, roll game.Move) Text {
		if slices.Contains(given, way) {
			return shadedIf(shade(roll), Number(value(roll)))
		}
		return shadedIf(shade(roll), NumberGap(value(roll)))
	})
}
