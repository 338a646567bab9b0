package style

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
)

// Own is a gap for the pupil's own data.
const Own = "[]"

// AnyGuess starts the answer to a prediction.
const AnyGuess = "Any guess will do. "

// UsualClass is the number of matches that answers about "our class" are worked out for.
const UsualClass = 15

// Gap is a gap with this answer.
func Gap[T int | string](answer T) string { return fmt.Sprintf("[%v]", answer) }

// Dice is a picture of a move's dice.
func Dice(m game.Move) string { return "{" + m.String() + "}" }

// Fraction writes a fraction in its lowest terms.
func Fraction(n, of int) string { return big.NewRat(int64(n), int64(of)).RatString() }

// WholePercent rounds a chance as a pupil is told to, to the nearest whole per cent.
func WholePercent(chance *big.Rat) int {
	percent, _ := strconv.Atoi(new(big.Rat).Mul(chance, big.NewRat(100, 1)).FloatString(0)) // a chance is at most 1
	return percent
}

// Share is n out of so many, to the nearest whole per cent.
func Share(n, of int) string {
	return fmt.Sprintf("%d%%", WholePercent(big.NewRat(int64(n), int64(of))))
}

// PercentOf is so many per cent of n, exactly: "5.2".
func PercentOf(percent, n int) string {
	return strings.TrimSuffix(strings.TrimRight(big.NewRat(int64(percent*n), 100).FloatString(2), "0"), ".")
}

// Range words the ends of a range of counts: "1 to 7".
func Range(low, high int64) string {
	if low == high {
		return fmt.Sprint(low)
	}
	return fmt.Sprintf("%d to %d", low, high)
}

// OwnRow is a row of gaps for the pupil's own data.
func OwnRow(label string, gaps int) []string {
	return append([]string{label}, slices.Repeat([]string{Own}, gaps)...)
}

// Numbered is a row that counts from 1.
func Numbered(label string, to int) []string {
	row := []string{label}
	for n := 1; n <= to; n++ {
		row = append(row, strconv.Itoa(n))
	}
	return row
}

// ByColumn makes a grid whose rows are the places in each of these columns. The first is its head.
func ByColumn(columns ...[]string) Grid {
	rows := make([][]string, len(columns[0]))
	for _, column := range columns {
		for i, cell := range column {
			rows[i] = append(rows[i], cell)
		}
	}
	return Grid{Head: rows[0], Rows: rows[1:]}
}

// Example gives away a column's answers, to show how the rest are done.
func Example(column []string) {
	for i, cell := range column {
		column[i] = strings.Trim(cell, "[]")
	}
}

// Matching sets words beside their meanings, shuffled and lettered.
func Matching(words []Term, random *rand.Rand) Grid {
	grid := Grid{Kind: Wordlist, Head: []string{"Word", "Letter", "Meanings"}}
	order := random.Perm(len(words))
	letter := func(i int) string { return string(rune('A' + i)) }
	for i, word := range words {
		grid.Rows = append(grid.Rows,
			[]string{word.Label, Gap(letter(slices.Index(order, i))), letter(i) + ". " + words[order[i]].Meaning})
	}
	return grid
}

// Reminder is the chart as a strip.
func (m Materials) Reminder() Grid {
	var rows []string
	for _, row := range m.Chart {
		rows = append(rows, fmt.Sprintf("%s → %s", row.Dice, row.Label))
	}
	return Grid{Kind: Strip, Rows: [][]string{rows}}
}
