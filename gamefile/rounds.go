package gamefile

import "github.com/dicebout/dicebout/game"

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
