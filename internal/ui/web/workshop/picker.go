package workshop

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
)

const (
	// mostPicks is the most numbers that a picker shows. Beyond that they can only be typed.
	mostPicks = 40
	// mostWaysCounted spares each change the counting of very many ways.
	mostWaysCounted = 8000

	// A picker's boxes are named after its text field, and so is the list of those that were ticked when
	// it was drawn.
	picksSuffix, drawnSuffix = "-pick", "-drawn"
)

// A pick is one total, gap or product that a throw's dice can give.
type pick struct {
	value, ways int
	// height is its ways, as a percentage of the most that any has.
	height int
	ticked bool
}

// waysByMeasure counts, for each of [measures], the ways in which dice give each value. It is empty if
// there are too many to count.
type waysByMeasure [len(measures)]map[int]int

func countWays(dice gamefile.Dice) (ways waysByMeasure) {
	all := 1
	for _, faces := range dice {
		all *= len(faces)
	}
	if all > mostWaysCounted {
		return ways
	}
	throw, err := game.NewDice(game.Roll, dice...)
	if err != nil {
		return ways
	}
	for i, measure := range measures {
		ways[i] = map[int]int{}
		for _, move := range throw.Moves() {
			ways[i][measure.Of(move)]++
		}
	}
	return ways
}

// picks is the values to pick from, with those in a field's list ticked.
func (r reader) picks(ways map[int]int, f field) []pick {
	if len(ways) == 0 || len(ways) > mostPicks {
		return nil
	}
	spans, most := r.spans(&f), slices.Max(slices.Collect(maps.Values(ways)))
	var list []pick
	for _, value := range slices.Sorted(maps.Keys(ways)) {
		list = append(list, pick{value, ways[value], 100 * ways[value] / most, slices.ContainsFunc(spans, func(s gamefile.Span) bool { return s.Has(value) })})
	}
	return list
}

func tickedValues(list []pick) (values []int) {
	for _, each := range list {
		if each.ticked {
			values = append(values, each.value)
		}
	}
	return values
}

// listOf writes rising numbers as they would be typed: "2, 5-9".
func listOf(values []int) string {
	return strings.ReplaceAll(strings.Join(lang.Runs(values), ", "), "–", "-")
}

// applyPicks rewrites each list whose boxes have been pressed since the form was drawn. A value that
// one row gains is taken from any other row that goes by that measure alone.
func (d *draft) applyPicks(in reader, form url.Values) {
	for t := range d.throws {
		throw := &d.throws[t]
		for r := range throw.rows {
			for m := range measures {
				f := &throw.rows[r].spans[m]
				now := wholeNumbers(form[f.name+picksSuffix])
				before := wholeNumbers(strings.Fields(form.Get(f.name + drawnSuffix)))
				if !form.Has(f.name+drawnSuffix) || slices.Equal(now, before) {
					continue
				}
				f.value = listOf(now)
				if throw.rows[r].when.value == string(measures[m]) {
					throw.release(in, r, m, slices.DeleteFunc(now, func(value int) bool { return slices.Contains(before, value) }))
				}
			}
		}
	}
}

// release takes values of a measure away from every row but one.
func (t *throwDraft) release(in reader, keeper, measure int, values []int) {
	unmarked := *t // reading the dice marks their mistakes, which is the builder's job
	ways := countWays(in.dice(&unmarked))[measure]
	for r := range t.rows {
		f := &t.rows[r].spans[measure]
		had := tickedValues(in.picks(ways, *f))
		left := slices.DeleteFunc(slices.Clone(had), func(value int) bool { return slices.Contains(values, value) })
		if r != keeper && t.rows[r].when.value == string(measures[measure]) && len(left) < len(had) {
			f.value = listOf(left)
		}
	}
}

// wholeNumbers reads a picker's values, and skips any that are garbled.
func wholeNumbers(items []string) (numbers []int) {
	for _, item := range items[:min(len(items), mostPicks)] {
		if n, err := strconv.Atoi(item); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}
