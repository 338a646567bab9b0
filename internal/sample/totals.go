package sample

import (
	"math/big"
	"strconv"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// Totals sets the totals of a sport's main roll beside the exact ways.
func Totals(p *lang.Printer, r *sport.Rules, seen map[int]int64) Comparison {
	return compare(p, p.Sprintf("The totals that we rolled"), TotalRows(p, r.Roll().Dice(), r.Roll().Faces(), seen))
}

// TotalRows has a row for every total that some dice can make, lowest first, with the total as its
// key. The rows have no usual range.
func TotalRows(p *lang.Printer, dice, faces int, seen map[int]int64) []Row {
	ways := waysByTotal(dice, faces)
	var all, rolls int64
	for total := dice; total < len(ways); total++ {
		all, rolls = all+ways[total], rolls+seen[total]
	}
	var rows []Row
	for total := dice; total < len(ways); total++ {
		n := ways[total]
		row := Row{Key: strconv.Itoa(total), Label: p.Sprintf("total %d", total), Chance: big.NewRat(n, all), ChanceText: p.Sprintf("%d in %d", n, all)}
		row.Seen, row.Expected = seen[total], float64(rolls*n)/float64(all)
		row.ExpectedText = p.Sprintf("%.1f", row.Expected)
		rows = append(rows, row)
	}
	return rows
}

// waysByTotal counts the ways in which some dice make each total. The total is the index.
func waysByTotal(dice, faces int) []int64 {
	ways := []int64{1}
	for range dice {
		next := make([]int64, len(ways)+faces)
		for total, n := range ways {
			for face := 1; face <= faces; face++ {
				next[total+face] += n
			}
		}
		ways = next
	}
	return ways
}
