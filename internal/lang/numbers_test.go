package lang

import (
	"math/big"
	"testing"
)

func TestWords(t *testing.T) {
	oneIn := func(a, b int64) string { return English.OneIn(big.NewRat(a, b), "fight", "fights") }
	for _, c := range [][2]string{
		{English.Percent(big.NewRat(5, 36), 1), "13.9%"},
		{English.Percent(big.NewRat(0, 1), 1), "0%"},
		{English.Percent(big.NewRat(1, 5000), 1), "<0.1%"},
		{English.Percent(big.NewRat(4999, 5000), 0), ">99%"},
		{English.Percent(big.NewRat(1, 1), 1), "100%"},
		{oneIn(154, 1000), "about 1 fight in 7"},
		{oneIn(1, 216), "1 fight in 216"},
		{oneIn(71, 100), "about 7 fights in 10"},
		{oneIn(754, 1000), "about 3 fights in 4"},
		{oneIn(2, 3), "2 fights in 3"},
		{oneIn(29, 100), "about 3 fights in 10"},
		{oneIn(94, 100), "about 9 fights in 10"},
		{oneIn(46, 100), "about 1 fight in 2"},
		{oneIn(99, 100), "nearly every fight"},
		{oneIn(1, 1e12), "fewer than 1 fight in a billion"},
		{English.Number(-123456), "-123,456"},
		{English.Or(Runs([]int{2, 3, 5, 6, 7, 12})), "2, 3, 5–7 or 12"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
