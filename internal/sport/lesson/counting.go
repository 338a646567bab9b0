package lesson

import (
	"maps"
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// These tasks are only for two ordinary dice, which fall in 36 ways.
const faces, pairs = 6, 36

// CountingTotals is the worksheet that finds how many of the 36 ways give a call. If the chart does
// not have that call, it takes the chart's most common one.
func CountingTotals(m Materials, key string) Worksheet {
	row := slices.MaxFunc(m.Chart, func(a, b style.ChartRow) int { return a.Ways - b.Ways })
	if i := slices.IndexFunc(m.Chart, func(r style.ChartRow) bool { return r.Key == key }); i >= 0 {
		row = m.Chart[i]
	}
	call, totals, ways, all := row.Label, row.Dice, NumberGap(row.Ways), NumberGap(pairs)
	gives := func(roll game.Move) bool { return m.Roll.Call(roll).Name == row.Key }
	return Worksheet{
		Title: m.P.Sprintf("Thirty-six ways"), Skill: m.P.Sprintf("listing outcomes, and chances as fractions"), Standards: []int{5, 7, 8},
		Intro: m.Say("Roll two dice and add them. On the chart, “%s” is %s. Does that make it common, or rare?", call, totals),
		Easier: []Task{
			{Verb: Predict, Ask: m.Say("If you roll 36 times, how many rolls will be “%s” (%s)? %s", call, totals, Own), Answer: m.AnyGuess()},
			{Verb: WorkOut, Ask: m.Say("Write the total in every square. Shade those that are “%s”.", call),
				Grids: []Grid{m.Square(Words("+"), game.Move.Total, gives)},
				Lines: []Text{m.Say("I shaded %s squares out of %s, so the chance is %s.", ways, all, Over(ways, all))}},
			m.RollAndTally(call, m.P.Sprintf("any other call"), row.Ways),
			m.GuessOrSquares(row.Ways),
		},
		Harder: []Task{
			{Verb: Record, Ask: m.Say("Use your grid to count the ways to make each total."), Grids: []Grid{m.WaysOf(m.Say("Total"), game.Move.Total)}},
			m.ChartChances(),
			m.Expecting(row),
			countingTotalsMistake(m, row, gives),
		},
	}
}

// chartGoesByTotal reports whether the main roll is two ordinary dice whose total alone gives the call.
func chartGoesByTotal(m Materials) bool {
	if m.Roll.Dice() != 2 || m.Roll.Faces() != faces || len(m.Roll.Moves()) != pairs || len(m.Chart) == 0 {
		return false
	}
	calls, seen := map[int]string{}, map[game.Move]bool{}
	for _, roll := range m.Roll.Moves() {
		call := m.Roll.Call(roll).Name
		if known, ok := calls[roll.Total()]; call == "" || seen[roll] || ok && known != call {
			return false
		}
		calls[roll.Total()], seen[roll] = call, true
	}
	return true
}

// Square is the grid of all 36 pairs, with a value to find for each. A few are given.
func (m Materials) Square(corner Text, value func(game.Move) int, shade func(game.Move) bool) Grid {
	grid := Grid{Kind: Outcomes, Head: Row{corner}}
	given := m.Rand().Perm(pairs)[:4]
	for left := 1; left <= faces; left++ {
		grid.Head = append(grid.Head, Dice(game.Faces(left)))
		row := Row{Dice(game.Faces(left))}
		for right := 1; right <= faces; right++ {
			roll := game.Faces(left, right)
			cell := NumberGap(value(roll))
			if slices.Contains(given, (left-1)*faces+right-1) {
				cell = Number(value(roll))
			}
			if shade(roll) {
				cell = Shaded{cell}
			}
			row = append(row, cell)
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid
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

// RollAndTally is the task that tests something with so many ways in 36 by rolling 36 times.
func (m Materials) RollAndTally(label, other string, ways int) Task {
	usual := UsualRange(m.P, pairs, big.NewRat(int64(ways), pairs))
	return Task{
		Verb: Play, Ask: m.Say("Roll two dice 36 times, and tally what you get."),
		Grids:  []Grid{m.OwnTally(Words(m.P.Sense("noun", "Roll")), label, other)},
		Answer: m.Say("Expect about %d in the top row; %s is usual. The two counts must add up to 36.", ways, usual),
	}
}

// GuessOrSquares is the task that follows [Materials.RollAndTally].
func (m Materials) GuessOrSquares(ways int) Task {
	return Task{Verb: Compare, Write: 1,
		Ask:    m.Say("Which was closer to what you rolled: your guess, or the shaded squares? By how much?"),
		Answer: m.Say("Either can be, but over a whole class the counts gather round %d.", ways)}
}

// ChartChances is the task that writes each call's chance in three ways.
func (m Materials) ChartChances() Task {
	columns := []Row{{m.Say("Call"), m.Say("Dice"), m.Say("Ways in 36"), m.Say("Simplest fraction"), m.Say("Nearest 1%%")}}
	var chances []Text
	for _, row := range m.Chart {
		columns = append(columns, Row{
			Words(row.Label), Words(row.Dice), NumberGap(row.Ways), Gap{Simplest(row.Ways, row.Of)}, WordGap(m.Share(row.Ways, row.Of)),
		})
		chances = append(chances, OutOf(row.Ways, row.Of))
	}
	sum := join(" + ", chances)
	return Task{Verb: WorkOut, Ask: m.Say("Find the chance of each call."), Grids: []Grid{ByColumn(columns...)},
		Lines:  []Text{m.Say("All the fractions add up to %s.", NumberGap(1))},
		Answer: m.Say("%s = 1, as every roll has exactly one call.", sum)}
}

// Expecting is the task that scales a call's chance up to a whole class's rolls.
func (m Materials) Expecting(row style.ChartRow) Task {
	times := 5 + m.Rand().IntN(16)
	call, rolls, ways, expected := row.Label, times*pairs, row.Ways, times*row.Ways
	return Task{Verb: Predict, Ask: m.Say("A class rolls %d times.", rolls),
		Lines: []Text{m.Say("I expect about %s rolls to be “%s”, and about %s to be something else.",
			NumberGap(expected), call, NumberGap(rolls-expected))},
		Answer: m.Say("%[1]d ÷ 36 = %[2]d, and %[2]d × %[3]d = %[4]d.", rolls, times, ways, expected)}
}

// countingTotalsMistake asks about the commonest mistake: taking the eleven totals as equally likely.
func countingTotalsMistake(m Materials, row style.ChartRow, gives func(game.Move) bool) Task {
	const allTotals = 11
	seen := map[int]bool{}
	for _, roll := range m.Roll.Moves() {
		if gives(roll) {
			seen[roll.Total()] = true
		}
	}
	call, totals := row.Label, len(seen)
	return Task{Verb: Explain, Write: 3,
		Ask: m.Say("Someone says, “There are 11 totals, and this call has %d of them. So the chance of ‘%s’ is %s.” Is that a good argument?",
			totals, call, OutOf(totals, allTotals)),
		Answer: m.Say("No: the totals are not equally likely. There are 6 ways to make 7, but only 1 to make 2. The 36 pairs are "+
			"equally likely, so count those. The chance is %s (%s); counting totals gives %s.",
			OutOf(row.Ways, pairs), m.Share(row.Ways, pairs), m.Share(totals, allTotals)),
	}
}
