package gamefile

import "github.com/dicebout/dicebout/game"

// Counter is each side's value of a counter on a match's sheet. That of the score is also the sheet's
// own score.
func (r *Rules) Counter(sheet game.Sheet, name string) [2]int {
	return r.CounterAfter(sheet, name, sheet.Closed())
}

// CounterAfter is a counter's value as a round ended, counted from 0: after the award, and before the
// counter that it was won on went back to 0.
func (r *Rules) CounterAfter(sheet game.Sheet, name string, round int) (values [2]int) {
	i := r.machine.counterIndex(name)
	for row := 0; i >= 0 && row <= min(round, sheet.Closed()); row++ {
		marks := sheet.Row(row, r.machine.columns[i])
		values = [2]int{values[0] + marks[0], values[1] + marks[1]}
	}
	return values
}

// CounterByRound is [Rules.CounterAfter] for every round up to the one under way, in one pass.
func (r *Rules) CounterByRound(sheet game.Sheet, name string) [][2]int {
	rounds, i := make([][2]int, sheet.Closed()+1), r.machine.counterIndex(name)
	var values [2]int
	for row := 0; i >= 0 && row < len(rounds); row++ {
		marks := sheet.Row(row, r.machine.columns[i])
		values = [2]int{values[0] + marks[0], values[1] + marks[1]}
		rounds[row] = values
	}
	return rounds
}
