package sample

import (
	"math/big"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// Totals sets the totals of a sport's main roll beside the exact ways. It leaves out totals that the
// dice cannot make.
func Totals(p *lang.Printer, r *sport.Rules, seen map[int]int64) Comparison {
	rows := slices.DeleteFunc(TotalRows(p, FacesOf(r.Roll()), seen), func(row Row) bool { return row.Chance.Sign() == 0 })
	return compare(p, p.Sprintf("The totals that we rolled"), rows)
}

// FacesOf lists each die's faces. A loaded die has some of them more than once.
func FacesOf(throw *game.Throw) [][]int {
	dice := make([][]int, throw.Dice())
	for i := range dice {
		dice[i] = throw.Die(i)
	}
	return dice
}

// TotalRange is the lowest and the highest total of some dice.
func TotalRange(dice [][]int) (lowest, highest int) {
	for _, faces := range dice {
		lowest, highest = lowest+slices.Min(faces), highest+slices.Max(faces)
	}
	return lowest, highest
}

// TotalRows has a row for every total from the lowest that some dice can make to the highest, with the
// total as its key. The rows have no usual range.
func TotalRows(p *lang.Printer, dice [][]int, seen map[int]int64) []Row {
	ways := waysByTotal(dice)
	lowest, highest := TotalRange(dice)
	var all, rolls int64
	for total, n := range ways {
		all, rolls = all+n, rolls+seen[total]
	}
	var rows []Row
	for total := lowest; total <= highest; total++ {
		n := ways[total]
		row := Row{Key: strconv.Itoa(total), Label: p.Sprintf("total %d", total), Chance: big.NewRat(n, all), ChanceText: p.Sprintf("%d in %d", n, all)}
		row.Seen, row.Expected = seen[total], float64(rolls*n)/float64(all)
		row.ExpectedText = p.Sprintf("%.1f", row.Expected)
		rows = append(rows, row)
	}
	return rows
}

// waysByTotal counts the ways in which some dice make each total. The total is the index.
func waysByTotal(dice [][]int) []int64 {
	ways := []int64{1}
	for _, faces := range dice {
		next := make([]int64, len(ways)+slices.Max(faces))
		for total, n := range ways {
			for _, face := range faces {
				next[total+face] += n
			}
		}
		ways = next
	}
	return ways
}
