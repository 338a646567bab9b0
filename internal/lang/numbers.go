package lang

import (
	"math/big"
	"strconv"
	"strings"
)

// Number writes a count with its thousands grouped.
func (p *Printer) Number(n int64) string { return p.messages.Sprintf("%d", n) }

// Percent rounds a chance to so many decimal places. Only what is impossible shows as 0%, and only
// what is certain as 100%.
func (p *Printer) Percent(chance *big.Rat, places int) string {
	number := p.Digits(percentage(chance, places))
	return p.Sprintf("%s%%", number)
}

// TimesSign is the sign that the language's schools multiply with.
func (p *Printer) TimesSign() string { return p.Sense("multiplication sign", "×") }

// Digits gives a number that was written with a decimal point the language's own decimal mark.
func (p *Printer) Digits(number string) string {
	if p.catalogue == nil {
		return number
	}
	return strings.Replace(number, ".", p.catalogue().decimalMark, 1)
}

// Float rounds an estimate to so many places.
func (p *Printer) Float(x float64, places int) string {
	return p.Digits(strconv.FormatFloat(x, 'f', places, 64))
}

func percentage(chance *big.Rat, places int) string {
	if chance.IsInt() {
		return new(big.Int).Mul(chance.Num(), big.NewInt(100)).String()
	}
	scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(places)), nil)
	least := new(big.Rat).SetFrac(big.NewInt(1), scale)
	hundred := big.NewRat(100, 1)
	switch text := new(big.Rat).Mul(chance, hundred).FloatString(places); text {
	case new(big.Rat).FloatString(places):
		return "<" + least.FloatString(places)
	case hundred.FloatString(places):
		return ">" + least.Sub(hundred, least).FloatString(places)
	default:
		return text
	}
}

// Decimal rounds an average to so many places. A whole number shows none.
func (p *Printer) Decimal(x *big.Rat, places int) string {
	if x.IsInt() {
		return x.RatString()
	}
	return p.Digits(x.FloatString(places))
}

// OneIn puts a chance in plain words, such as "about 1 fight in 7". Noun is singular, and nouns
// plural.
func (p *Printer) OneIn(chance *big.Rat, noun, nouns string) string {
	switch {
	case chance.Sign() == 0:
		return p.Sprintf("no %s", noun)
	case chance.IsInt():
		return p.Sprintf("every %s", noun)
	case chance.Cmp(big.NewRat(1, 1e9)) < 0:
		return p.Sprintf("fewer than 1 %s in a billion", noun)
	case chance.Cmp(big.NewRat(19, 20)) >= 0:
		return p.Sprintf("nearly every %s", noun)
	}
	near := plainFraction(chance)
	times, of := int(near.Num().Int64()), near.Denom().Int64()
	if near.Cmp(chance) == 0 {
		return p.Plural(times, "%[1]d %[2]s in %[4]d", "%[1]d %[3]s in %[4]d", times, noun, nouns, of)
	}
	return p.Plural(times, "about %[1]d %[2]s in %[4]d", "about %[1]d %[3]s in %[4]d", times, noun, nouns, of)
}

// plainFraction is the fraction nearest to a chance, of those that people use in speech.
func plainFraction(chance *big.Rat) *big.Rat {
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
	return near
}

func distance(a, b *big.Rat) *big.Rat {
	gap := new(big.Rat).Sub(a, b)
	return gap.Abs(gap)
}

// Ordinal is "first" to "tenth", and then "number 11".
func (p *Printer) Ordinal(n int) string {
	words := [...]string{
		p.Sense("ordinal", "first"), p.Sense("ordinal", "second"), p.Sense("ordinal", "third"), p.Sense("ordinal", "fourth"),
		p.Sense("ordinal", "fifth"), p.Sense("ordinal", "sixth"), p.Sense("ordinal", "seventh"), p.Sense("ordinal", "eighth"),
		p.Sense("ordinal", "ninth"), p.Sense("ordinal", "tenth"),
	}
	if n < 1 || n > len(words) {
		return p.Sprintf("number %d", n)
	}
	return words[n-1]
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
func (p *Printer) Score(score [2]int) string {
	return p.ScoreInOrder(max(score[0], score[1]), min(score[0], score[1]))
}

// ScoreInOrder writes one side's score and then the other's: "12–15".
func (p *Printer) ScoreInOrder(own, other int) string {
	return p.Sense("score", "%s–%s", strconv.Itoa(own), strconv.Itoa(other))
}
