// Package figure rounds exact numbers for display, and puts numbers and lists into words.
package figure

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
)

// A Number is how JSON carries an exact number.
type Number struct {
	Exact string  `json:"exact"`
	Value float64 `json:"value"`
}

// JSON is x in lowest terms, and the float nearest to it.
func JSON(x *big.Rat) Number { return Number{x.RatString(), Float(x)} }

// Float is the float nearest to x.
func Float(x *big.Rat) float64 {
	f, _ := x.Float64()
	return f
}

// Percent rounds a chance to so many decimal places. Only what is impossible shows as 0%, and only
// what is certain as 100%.
func Percent(chance *big.Rat, places int) string {
	if chance.IsInt() {
		return new(big.Int).Mul(chance.Num(), big.NewInt(100)).String() + "%"
	}
	scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(places)), nil)
	least := new(big.Rat).SetFrac(big.NewInt(1), scale)
	hundred := big.NewRat(100, 1)
	switch text := new(big.Rat).Mul(chance, hundred).FloatString(places); text {
	case new(big.Rat).FloatString(places):
		return "<" + least.FloatString(places) + "%"
	case hundred.FloatString(places):
		return ">" + least.Sub(hundred, least).FloatString(places) + "%"
	default:
		return text + "%"
	}
}

// Decimal rounds an average to so many places. A whole number shows none.
func Decimal(x *big.Rat, places int) string {
	if x.IsInt() {
		return x.RatString()
	}
	return x.FloatString(places)
}

// OneIn puts a chance in plain words, such as "about 1 fight in 7". Noun is singular, and nouns
// plural.
func OneIn(chance *big.Rat, noun, nouns string) string {
	switch {
	case chance.Sign() == 0:
		return "no " + noun
	case chance.IsInt():
		return "every " + noun
	case chance.Cmp(big.NewRat(1, 1e9)) < 0:
		return "fewer than 1 " + noun + " in a billion"
	case chance.Cmp(big.NewRat(19, 20)) >= 0:
		return "nearly every " + noun
	}
	n := new(big.Int).Quo(chance.Denom(), chance.Num()).Int64()
	if halfway := big.NewRat(2*n+1, 2*n*(n+1)); chance.Cmp(halfway) < 0 {
		n++
	}
	near := big.NewRat(1, n)
	// From about a quarter up, "1 in n" is too coarse.
	for _, plain := range [][2]int64{{3, 10}, {2, 5}, {3, 5}, {2, 3}, {7, 10}, {3, 4}, {4, 5}, {9, 10}} {
		if other := big.NewRat(plain[0], plain[1]); near.IsInt() || distance(chance, other).Cmp(distance(chance, near)) < 0 {
			near = other
		}
	}
	words := fmt.Sprintf("%s in %s", Count(int(near.Num().Int64()), noun, nouns), Grouped(near.Denom().Int64()))
	if near.Cmp(chance) == 0 {
		return words
	}
	return "about " + words
}

func distance(a, b *big.Rat) *big.Rat {
	gap := new(big.Rat).Sub(a, b)
	return gap.Abs(gap)
}

// Grouped writes a count with commas between the thousands.
func Grouped(n int64) string {
	digits := strconv.FormatInt(n, 10)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Count is a number and its noun: "1 roll", "2 rolls".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Grouped(int64(n)) + " " + many
}

// Ordinal is "first" to "tenth", and then "number 11".
func Ordinal(n int) string {
	words := [...]string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
	if n < 1 || n > len(words) {
		return "number " + strconv.Itoa(n)
	}
	return words[n-1]
}

// Join lists items as "a, b and c", with any word for "and".
func Join(items []string, and string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + and + " " + items[len(items)-1]
}

// Runs writes rising numbers with three or more in a row as a range: "2", "5–9".
func Runs(numbers []int) []string {
	var runs []string
	for i := 0; i < len(numbers); i++ {
		last := i
		for last+1 < len(numbers) && numbers[last+1] == numbers[last]+1 {
			last++
		}
		run := strconv.Itoa(numbers[i])
		if last-i >= 2 {
			run, i = run+"–"+strconv.Itoa(numbers[last]), last
		}
		runs = append(runs, run)
	}
	return runs
}

// Score writes a score with the higher number first: "15–12".
func Score(score [2]int) string {
	return fmt.Sprintf("%d–%d", max(score[0], score[1]), min(score[0], score[1]))
}

// Capital starts plain English text with a capital letter. It is not for people's names.
func Capital(s string) string {
	if s == "" || s[0] < 'a' || s[0] > 'z' {
		return s
	}
	return strings.ToUpper(s[:1]) + s[1:]
}
