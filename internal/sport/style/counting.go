package style

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/stats"
)

// The ways that two dice fall, and the rolls that a pupil makes to test them.
const faces, pairs = 6, 36

// CountingTotals is the worksheet that finds how many of the 36 ways give a call. If the chart does
// not have that call, it takes the chart's most common one.
func CountingTotals(m Materials, call string) Worksheet {
	row := slices.MaxFunc(m.Chart, func(a, b ChartRow) int { return a.Ways - b.Ways })
	if i := slices.IndexFunc(m.Chart, func(r ChartRow) bool { return r.Key == call }); i >= 0 {
		row = m.Chart[i]
	}
	hit := func(roll game.Move) bool { return m.Roll.Call(roll).Name == row.Key }
	return Worksheet{
		Title: "Thirty-six ways", Skill: "listing outcomes, and chances as fractions", Standards: []int{5, 7, 8},
		Intro: fmt.Sprintf("Roll two dice and add them. On the chart, “%s” is %s. Does that make it common, or rare?", row.Label, row.Dice),
		Easier: []Task{
			{Verb: Predict, Ask: fmt.Sprintf("If you roll 36 times, how many rolls will be “%s” (%s)? []", row.Label, row.Dice),
				Answer: AnyGuess},
			{Verb: WorkOut, Ask: fmt.Sprintf("Write the total in every square. Shade those that are “%s”.", row.Label),
				Grids: []Grid{m.Square("+", game.Move.Total, hit)},
				Lines: []string{fmt.Sprintf("I shaded %s squares out of [36], so the chance is %s/[36].", Gap(row.Ways), Gap(row.Ways))}},
			RollAndTally(row.Label, "any other call", row.Ways),
			{Verb: Compare, Ask: "Which was closer to what you rolled: your guess, or the shaded squares? By how much?", Write: 1,
				Answer: fmt.Sprintf("Either can be, but over a whole class the counts gather round %d.", row.Ways)},
		},
		Harder: []Task{
			{Verb: Record, Ask: "Use your grid to count the ways to make each total.",
				Grids: []Grid{m.WaysOf("Total", game.Move.Total)}},
			m.ChartChances(),
			m.Expecting(row),
			totalsSlip(m, row, hit),
		},
	}
}

// chartsTotals reports whether the main roll is two ordinary dice whose total alone gives the call.
func chartsTotals(m Materials) bool {
	if m.Roll.Dice() != 2 || m.Roll.Faces() != faces || len(m.Chart) == 0 {
		return false
	}
	calls := map[int]string{}
	for _, roll := range m.Roll.Moves() {
		call := m.Roll.Call(roll).Name
		if known, seen := calls[roll.Total()]; call == "" || seen && known != call {
			return false
		}
		calls[roll.Total()] = call
	}
	return true
}

// Square is the grid of all 36 pairs, with a value to find for each. A few are given.
func (m Materials) Square(corner string, value func(game.Move) int, shade func(game.Move) bool) Grid {
	grid := Grid{Kind: Outcomes, Head: []string{corner}}
	given := m.Rand().Perm(pairs)[:4]
	for left := 1; left <= faces; left++ {
		grid.Head = append(grid.Head, Dice(game.Faces(left)))
		row := []string{Dice(game.Faces(left))}
		for right := 1; right <= faces; right++ {
			roll := game.Faces(left, right)
			cell := Gap(value(roll))
			if slices.Contains(given, (left-1)*faces+right-1) {
				cell = strconv.Itoa(value(roll))
			}
			if shade(roll) {
				cell = Marked + cell
			}
			row = append(row, cell)
		}
		grid.Rows = append(grid.Rows, row)
	}
	return grid
}

// WaysOf is the grid that counts the ways to get each value.
func (m Materials) WaysOf(label string, value func(game.Move) int) Grid {
	ways := WaysBy(m.Roll, value)
	values := slices.Collect(maps.Keys(ways))
	columns := [][]string{{label, "Ways"}}
	for v := slices.Min(values); v <= slices.Max(values); v++ {
		columns = append(columns, []string{strconv.Itoa(v), Gap(ways[v])})
	}
	return ByColumn(columns...)
}

// RollAndTally is the task that tests something with so many ways in 36 by rolling 36 times.
func RollAndTally(label, other string, ways int) Task {
	return Task{
		Verb: Play, Ask: "Roll two dice 36 times, and tally what you get.",
		Grids: []Grid{{Kind: Tallies, Head: []string{"Roll", "Tally", "Count"}, Rows: [][]string{OwnRow(label, 2), OwnRow(other, 2)}}},
		Answer: fmt.Sprintf("Expect about %d in the top row; %s is usual. The two counts must add up to 36.",
			ways, Range(stats.Usual(pairs, big.NewRat(int64(ways), pairs)))),
	}
}

// ChartChances is the task that writes each call's chance in three ways.
func (m Materials) ChartChances() Task {
	columns := [][]string{{"Call", "Dice", "Ways in 36", "Simplest fraction", "Nearest 1%"}}
	var ways []string
	for _, row := range m.Chart {
		columns = append(columns, []string{row.Label, row.Dice, Gap(row.Ways), Gap(Fraction(row.Ways, row.Of)), Gap(Share(row.Ways, row.Of))})
		ways = append(ways, fmt.Sprintf("%d/%d", row.Ways, row.Of))
	}
	return Task{Verb: WorkOut, Ask: "Find the chance of each call.", Grids: []Grid{ByColumn(columns...)},
		Lines: []string{"All the fractions add up to [1]."}, Answer: strings.Join(ways, " + ") + " = 1, as every roll has exactly one call."}
}

// Expecting is the task that scales a call's chance up to a whole class's rolls.
func (m Materials) Expecting(row ChartRow) Task {
	times := 5 + m.Rand().IntN(16)
	return Task{Verb: Predict, Ask: fmt.Sprintf("A class rolls %d times.", times*pairs), Lines: []string{
		fmt.Sprintf("I expect about %s rolls to be “%s”, and about %s to be something else.",
			Gap(times*row.Ways), row.Label, Gap(times*(pairs-row.Ways))),
	}, Answer: fmt.Sprintf("%d ÷ 36 = %d, and %d × %d = %d.", times*pairs, times, times, row.Ways, times*row.Ways)}
}

// totalsSlip asks about the commonest mistake: taking the eleven totals as equally likely.
func totalsSlip(m Materials, row ChartRow, hit func(game.Move) bool) Task {
	const allTotals = 11
	totals := map[int]bool{}
	for _, roll := range m.Roll.Moves() {
		if hit(roll) {
			totals[roll.Total()] = true
		}
	}
	return Task{Verb: Explain, Write: 3,
		Ask: fmt.Sprintf("Someone says, “There are 11 totals, and this call has %d of them. So the chance of ‘%s’ is %d/11.” Is that a good argument?",
			len(totals), row.Label, len(totals)),
		Answer: fmt.Sprintf("No: the totals are not equally likely. There are 6 ways to make 7, but only 1 to make 2. The 36 pairs are "+
			"equally likely, so count those. The chance is %d/36 (%s); counting totals gives %s.",
			row.Ways, Share(row.Ways, pairs), figure.Percent(big.NewRat(int64(len(totals)), allTotals), 0)),
	}
}
