package figure

import (
	"math/big"

	"github.com/dicebout/dicebout/internal/lang"
)

// These serve callers that do not take a [lang.Printer] yet.

func Percent(chance *big.Rat, places int) string { return lang.English.Percent(chance, places) }
func Decimal(x *big.Rat, places int) string      { return lang.English.Decimal(x, places) }
func OneIn(chance *big.Rat, noun, nouns string) string {
	return lang.English.OneIn(chance, noun, nouns)
}
func Grouped(n int64) string      { return lang.English.Number(n) }
func Ordinal(n int) string        { return lang.English.Ordinal(n) }
func Runs(numbers []int) []string { return lang.Runs(numbers) }
func Score(score [2]int) string   { return lang.Score(score) }
func Capital(s string) string     { return lang.Capital(s) }

func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Grouped(int64(n)) + " " + many
}

func Join(items []string, and string) string {
	if and == "or" {
		return lang.English.Or(items)
	}
	return lang.English.And(items)
}
