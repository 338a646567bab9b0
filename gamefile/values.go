package gamefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
)

// Dice are the faces of each die, left die first. A repeated face makes a loaded die.
type Dice [][]int

// FairDice is so many dice, each with faces numbered from 1.
func FairDice(dice, faces int) Dice {
	all := make(Dice, dice)
	for i := range all {
		for face := range faces {
			all[i] = append(all[i], face+1)
		}
	}
	return all
}

// Fair reports whether the dice are alike, with faces numbered from 1.
func (d Dice) Fair() bool {
	return len(d) > 0 && slices.EqualFunc(d, FairDice(len(d), len(d[0])), slices.Equal)
}

// parseDice reads "3d6". Its caller holds the numbers to the limits.
func parseDice(text string) (dice, faces int, ok bool) {
	count, sides, found := strings.Cut(strings.ToLower(strings.TrimSpace(text)), "d")
	if count == "" {
		count = "1"
	}
	dice, badCount := strconv.Atoi(count)
	faces, badSides := strconv.Atoi(sides)
	return dice, faces, found && badCount == nil && badSides == nil
}

// A Measure is a number that a throw gives.
type Measure string

// The measures.
const (
	Total Measure = "total"
	// Gap is the highest die less the lowest.
	Gap     Measure = "gap"
	Product Measure = "product"
)

// Of is the measure of some dice.
func (m Measure) Of(dice game.Move) int {
	low, high, product := dice.Die(0), 0, 1
	for i := range dice.Dice() {
		low, high, product = min(low, dice.Die(i)), max(high, dice.Die(i)), product*dice.Die(i)
	}
	switch m {
	case Gap:
		return high - low
	case Product:
		return product
	}
	return dice.Total()
}

// An Amount is the whole number N or, if Of is set, that measure of the throw. N is then 1 to add it,
// or -1 to take it away.
type Amount struct {
	N  int
	Of Measure
}

// ParseAmount reads an amount as [Amount.String] writes it.
func ParseAmount(text string) (a Amount, ok bool) {
	text = plainDashes(text)
	if n, err := strconv.Atoi(text); err == nil {
		return Amount{N: n}, true
	}
	name, minus := strings.CutPrefix(strings.TrimPrefix(text, "+"), "-")
	if a = (Amount{1, Measure(name)}); minus {
		a.N = -1
	}
	return a, a.Of == Total || a.Of == Gap || a.Of == Product
}

// String is "3", "-1", "total" or "-gap".
func (a Amount) String() string {
	switch {
	case a.Of == "":
		return strconv.Itoa(a.N)
	case a.N < 0:
		return "-" + string(a.Of)
	}
	return string(a.Of)
}

// For is the amount on a throw.
func (a Amount) For(dice game.Move) int {
	if a.Of == "" {
		return a.N
	}
	return a.N * a.Of.Of(dice)
}

// A Span is the numbers From to To or, if Parity is set, all the odd or the even ones.
type Span struct {
	From, To int
	Parity   Parity
}

// A Parity is odd or even.
type Parity string

// The parities.
const (
	Odd  Parity = "odd"
	Even Parity = "even"
)

// ParseSpan reads a span as [Span.String] writes it.
func ParseSpan(text string) (s Span, ok bool) {
	text = plainDashes(text)
	if parity := Parity(text); parity == Odd || parity == Even {
		return Span{Parity: parity}, true
	}
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	low, badLow := strconv.Atoi(from)
	high, badHigh := strconv.Atoi(to)
	return Span{From: low, To: high}, badLow == nil && badHigh == nil
}

// String is "7", "5-9", "odd" or "even".
func (s Span) String() string {
	switch {
	case s.Parity != "":
		return string(s.Parity)
	case s.From == s.To:
		return strconv.Itoa(s.From)
	}
	return fmt.Sprintf("%d-%d", s.From, s.To)
}

// Has reports whether a number is in the span.
func (s Span) Has(n int) bool {
	if s.Parity != "" {
		return (n%2 != 0) == (s.Parity == Odd)
	}
	return s.From <= n && n <= s.To
}

// plainDashes undoes what a word processor does to a minus sign, and drops spaces and capitals.
func plainDashes(text string) string {
	return strings.NewReplacer("–", "-", "—", "-", "−", "-", " ", "").Replace(strings.ToLower(text))
}
