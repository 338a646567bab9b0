// Package sample sets counted matches beside the exact odds, in words and figures that any screen can
// draw. The quick lesson, the lab and events all use it.
package sample

import (
	"math/big"
	"strconv"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/stats"
)

// A Comparison is some counts beside their chances.
type Comparison struct {
	Title string
	// Total is the size of the sample.
	Total int64
	Rows  []Row
	// Verdict says how surprising the counts are.
	Verdict string
	// Note is set for who won. It says whether a sample of this size can tell who has the edge.
	Note string
}

// A Row is one outcome: how often it was seen, and how often it is expected.
type Row struct {
	stats.Row
	Key, Label string
	Chance     *big.Rat
	// These are Chance, Expected and the usual range as people read them.
	ChanceText, ExpectedText, UsualText string
}

// compare completes rows that have their key, label, chance and count.
func compare(p *lang.Printer, title string, rows []Row) Comparison {
	seen, chances := make([]int64, len(rows)), make([]*big.Rat, len(rows))
	for i, row := range rows {
		seen[i], chances[i] = row.Seen, row.Chance
	}
	result := stats.Compare(seen, chances)
	for i := range rows {
		row := &rows[i]
		row.Row, row.ChanceText = result.Rows[i], p.Percent(row.Chance, 0)
		row.ExpectedText, row.UsualText = p.Sprintf("%.1f", row.Expected), p.Number(row.Low)
		if low, high := row.Low, row.High; low != high {
			row.UsualText = p.Sprintf("%d–%d", low, high)
		}
	}
	return Comparison{Title: title, Total: result.Total, Rows: rows, Verdict: result.Say(p)}
}

// Ways counts the ways in which some dice make each total. The total is the index.
func Ways(dice, faces int) []int64 {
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

// DiceTotals sets the totals that some dice gave beside the exact ways. It has a row for every
// total that they can make, lowest first.
func DiceTotals(p *lang.Printer, dice, faces int, seen map[int]int64) Comparison {
	ways, all := Ways(dice, faces)[dice:], int64(0)
	for _, n := range ways {
		all += n
	}
	rows := make([]Row, len(ways))
	for i, n := range ways {
		total := dice + i
		rows[i] = Row{Key: strconv.Itoa(total), Label: p.Sprintf("total %d", total), Chance: big.NewRat(n, all)}
		rows[i].Seen = seen[total]
	}
	c := compare(p, p.Sprintf("The totals that we rolled"), rows)
	for i, n := range ways {
		c.Rows[i].ChanceText = p.Sprintf("%d in %d", n, all)
	}
	return c
}
