package lesson

import (
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// An ordinary die has 6 faces, and two of them fall in 36 ways.
const faces, pairs = 6, 36

// CountingTotals is the worksheet, for two ordinary dice, that finds how many ways give a call. If the
// chart does not have that call, it takes the chart's most common one.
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
	if m.Roll.Dice() != 2 || m.Roll.Faces() != faces || !m.Roll.Regular() || len(m.Chart) < 2 || m.ChartOverlaps {
		return false
	}
	calls := map[int]string{}
	for _, roll := range m.Roll.Moves() {
		call := m.Roll.Call(roll).Name
		if known, ok := calls[roll.Total()]; call == "" || ok && known != call {
			return false
		}
		calls[roll.Total()] = call
	}
	return true
}

// GuessOrSquares is the task that follows [Materials.RollAndTally].
func (m Materials) GuessOrSquares(ways int) Task {
	return Task{Verb: Compare, Write: 1,
		Ask:    m.Say("Which was closer to what you rolled: your guess, or the shaded squares? By how much?"),
		Answer: m.Say("Either can be, but over a whole class the counts gather round %d.", ways)}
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
