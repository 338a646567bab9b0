package sample

import (
	"math/big"

	"github.com/dicebout/dicebout/internal/stats"
)

// AsFarOff is the figure behind the verdict: the share of fair samples that would be at least this far
// from the odds. It is 0 if there are no odds.
func (c Comparison) AsFarOff() float64 {
	if len(c.Rows) == 0 {
		return 0
	}
	seen, chances := make([]int64, len(c.Rows)), make([]*big.Rat, len(c.Rows))
	for i, row := range c.Rows {
		seen[i], chances[i] = row.Seen, row.Chance
	}
	return stats.Compare(seen, chances).AsFarOff
}
