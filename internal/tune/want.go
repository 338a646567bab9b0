package tune

import (
	"math"
	"math/big"
	"regexp"
	"strings"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
)

// A Want compares one figure of the odds with a number, or with another figure.
type Want struct {
	key string
	// relation is "=", "<" or ">".
	relation string
	// The other side is a value or, if that is nil, the figure otherKey.
	value    *big.Rat
	percent  bool
	otherKey string
}

// Fair wants the two sides' chances to be equal, whatever the chance of a draw.
func Fair() Want { return Want{key: "result.first", relation: "=", otherKey: "result.second"} }

var (
	wantPattern   = regexp.MustCompile(`^([^<=>]+)([<=>])([^<=>]+)$`)
	numberPattern = regexp.MustCompile(`^(\d{1,9}/\d{1,9}|\d{0,9}\.?\d{1,9}) ?(%?)$`)
	keyPattern    = regexp.MustCompile(`^\pL.*\..`)
)

// ParseWant reads "endings.knockout=25%", "averages.rolls<20" or "result.first=result.second".
// A chance may also be written as 0.25 or 1/4.
func ParseWant(text string) (Want, error) {
	const longest = 400
	parts := wantPattern.FindStringSubmatch(text)
	if parts == nil || len(text) > longest || !keyPattern.MatchString(strings.TrimSpace(parts[1])) {
		example := "averages.rolls<20"
		return Want{}, &RequestError{lang.Errorf("%.60q is not something to aim for: write a figure, then =, < or >, then a number, like %s", text, example)}
	}
	w, target := Want{key: strings.TrimSpace(parts[1]), relation: parts[2]}, strings.TrimSpace(parts[3])
	if keyPattern.MatchString(target) {
		w.otherKey = target
		return w, nil
	}
	if number := numberPattern.FindStringSubmatch(target); number != nil {
		over, under, isFraction := strings.Cut(number[1], "/")
		// SetString would read a whole fraction's leading zeros as octal.
		w.value, _ = new(big.Rat).SetString(over)
		if by, _ := new(big.Rat).SetString(under); !isFraction || by.Sign() > 0 {
			if isFraction {
				w.value.Quo(w.value, by)
			}
			if w.percent = number[2] != ""; w.percent {
				w.value.Quo(w.value, big.NewRat(100, 1))
			}
			return w, nil
		}
	}
	return Want{}, &RequestError{lang.Errorf("%.60q is not a number: write it like 25%%, 0.25 or 1/4", target)}
}

// String identifies the want: equal strings mean equal wants.
func (w Want) String() string {
	switch {
	case w.value == nil:
		return w.key + w.relation + w.otherKey
	case w.percent:
		return w.key + w.relation + new(big.Rat).Mul(w.value, big.NewRat(100, 1)).RatString() + "%"
	}
	return w.key + w.relation + w.value.RatString()
}

// checkNumber refuses a number that is of the wrong kind for its figure.
func (w Want) checkNumber(average bool) error {
	switch key := w.key; {
	case average && w.percent:
		return &RequestError{lang.Errorf("%s is an average, not a chance: leave out the percent sign", key)}
	case !average && w.value.Cmp(big.NewRat(1, 1)) > 0:
		return &RequestError{lang.Errorf("%s is a chance, so it is at most 100%%: write it like 25%% or 0.25", key)}
	}
	return nil
}

// Equal means within one percentage point for a chance, and within 5% for an average.
var chanceTolerance, averageTolerance = big.NewRat(1, 100), big.NewRat(5, 100)

// met says exactly whether a figure meets the want, given the other side's value.
func (w Want) met(f Figure, target *big.Rat) bool {
	gap := new(big.Rat).Sub(f.Value, target)
	switch {
	case w.relation == "<":
		return gap.Sign() < 0
	case w.relation == ">":
		return gap.Sign() > 0
	case f.Average:
		return gap.Abs(gap).Cmp(new(big.Rat).Mul(target, averageTolerance)) <= 0
	}
	return gap.Abs(gap).Cmp(chanceTolerance) <= 0
}

// distance is how far a value is from what is wanted, in tolerances. It only guides the search.
func (w Want) distance(value, target float64, average bool) float64 {
	const smallestAverage = 0.01
	tolerance := chanceUnit
	if average {
		tolerance = averageUnit * max(target, smallestAverage)
	}
	switch gap := (value - target) / tolerance; w.relation {
	case "<":
		return max(gap, 0)
	case ">":
		return max(-gap, 0)
	default:
		return math.Abs(gap)
	}
}

var chanceUnit, averageUnit = figure.Float(chanceTolerance), figure.Float(averageTolerance)
