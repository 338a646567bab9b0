package lesson

import (
	"maps"
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// mostColumns is how many calls or results fit across a worksheet.
const mostColumns = 6

// otherKey is the key of the row that [Likeliest] puts rare results in. No game's name has a dot.
const otherKey = ".other"

// Likeliest is as many rows as fit across a worksheet, in their order. If there are more, the last
// stands for all the rarest together.
func Likeliest(p *lang.Printer, rows []style.Row) []style.Row {
	if len(rows) <= mostColumns {
		return rows
	}
	rare := slices.SortedStableFunc(slices.Values(rows), func(a, b style.Row) int { return b.Value.Cmp(a.Value) })[mostColumns-1:]
	other := style.Row{Key: otherKey, Label: p.Sprintf("any other"), Value: new(big.Rat)}
	for _, row := range rare {
		other.Value.Add(other.Value, row.Value)
	}
	return append(slices.DeleteFunc(slices.Clone(rows), func(row style.Row) bool { return slices.Contains(rare, row) }), other)
}

// shortChart is the chart, with its rarest calls put together if there are too many for a worksheet.
func (m Materials) shortChart() []style.ChartRow {
	var chances []style.Row
	byKey := map[string]style.ChartRow{}
	for _, row := range m.Chart {
		chances, byKey[row.Key] = append(chances, style.Row{Key: row.Key, Value: big.NewRat(int64(row.Ways), 1)}), row
	}
	var chart []style.ChartRow
	for _, kept := range Likeliest(m.P, chances) {
		row := byKey[kept.Key]
		if kept.Key == otherKey {
			row = style.ChartRow{Dice: m.P.Sprintf("the rest"), Ways: int(kept.Value.Num().Int64()), Of: m.Chart[0].Of}
			row.Key, row.Label = kept.Key, kept.Label
		}
		chart = append(chart, row)
	}
	return chart
}

// WaysOf is the grid that counts the ways to get each value.
func (m Materials) WaysOf(heading Text, value func(game.Move) int) Grid {
	ways := style.WaysBy(m.Roll, value)
	columns := []Row{{heading, m.Say("Ways")}}
	for _, v := range slices.Sorted(maps.Keys(ways)) {
		columns = append(columns, Row{Number(v), NumberGap(ways[v])})
	}
	return ByColumn(columns...)
}

// testRolls is how often a pupil rolls to test a chance. Where it can, it is a multiple of the ways
// that the dice fall, so that the expected count is whole.
func (m Materials) testRolls() int {
	const fewest, most = 30, 50
	all := len(m.Roll.Moves())
	if rolls := (fewest + all - 1) / all * all; rolls <= most {
		return rolls
	}
	return (fewest + most) / 2
}

// expectedIn is how many of so many rolls give something that has so many ways.
func (m Materials) expectedIn(rolls, ways int) string {
	return m.P.Decimal(big.NewRat(int64(rolls*ways), int64(len(m.Roll.Moves()))), 1)
}

// RollAndTally is the task that tests the chance of something with so many ways.
func (m Materials) RollAndTally(label, other string, ways int) Task {
	rolls := m.testRolls()
	expected, usual := m.expectedIn(rolls, ways), UsualRange(m.P, rolls, big.NewRat(int64(ways), int64(len(m.Roll.Moves()))))
	return Task{
		Verb: Play, Ask: m.SayPlural(m.Roll.Dice(), "Roll the die %d times, and tally what you get.", "Roll the dice %d times, and tally what you get.", rolls),
		Grids:  []Grid{m.OwnTally(Words(m.P.Sense("noun", "Roll")), label, other)},
		Answer: m.Say("Expect about %s in the top row; %s is usual. The two counts must add up to %d.", expected, usual, rolls),
	}
}

// ChartChances is the task that writes each call's chance in three ways. It gives the ways themselves
// if there are too many for a pupil to have listed.
func (m Materials) ChartChances() Task {
	all := len(m.Roll.Moves())
	columns := []Row{{m.Say("Call"), m.Say("Dice"), m.Say("Ways in %d", all), m.Say("Simplest fraction"), m.Say("Nearest 1%%")}}
	var chances []Text
	for _, row := range m.shortChart() {
		ways := NumberGap(row.Ways)
		if !m.canList() {
			ways = Number(row.Ways)
		}
		columns = append(columns, Row{Words(row.Label), Words(row.Dice), ways, Gap{Simplest(row.Ways, all)}, WordGap(m.Share(row.Ways, all))})
		chances = append(chances, OutOf(row.Ways, all))
	}
	sum := join(" + ", chances)
	return Task{Verb: WorkOut, Grids: []Grid{ByColumn(columns...)},
		Ask:    Paragraph(m.Say("Find the chance of each call."), If(m.ChartOverlaps && m.canList(), m.Say("A roll takes the first call that fits it."))),
		Lines:  []Text{m.Say("All the fractions add up to %s.", NumberGap(1))},
		Answer: m.Say("%s = 1, as every roll has exactly one call.", sum)}
}

// Expecting is the task that scales a call's chance up to a whole class's rolls.
func (m Materials) Expecting(row style.ChartRow) Task {
	times, all := 5+m.Rand().IntN(16), len(m.Roll.Moves())
	call, rolls, ways, expected := row.Label, times*all, row.Ways, times*row.Ways
	ask := m.Say("A class rolls %d times.", rolls)
	if !m.canList() {
		ask = m.Say("A computer rolls %d times. Use the chance from part A.", rolls)
	}
	return Task{Verb: Predict, Ask: ask,
		Lines: []Text{m.Say("I expect about %s rolls to be “%s”, and about %s to be something else.",
			NumberGap(expected), call, NumberGap(rolls-expected))},
		Answer: m.Say("%[1]d ÷ %[2]d = %[3]d, and %[3]d × %[4]d = %[5]d.", rolls, all, times, ways, expected)}
}
