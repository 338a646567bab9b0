package filegame

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func (v voice) Chart() []style.ChartRow { return v.chartOf(v.o.charts()[0]) }

// chartOf has a row for each call on a throw's chart. Rows of the file that share a call share one.
func (v voice) chartOf(throw gamefile.Throw) []style.ChartRow {
	var chart []style.ChartRow
	taken := v.o.takenBy(throw)
	for i, first := range throw.Chart {
		if !taken.reached(i) || slices.ContainsFunc(chart, func(row style.ChartRow) bool { return row.Key == first.Call }) {
			continue
		}
		var rows []int
		var effects, parts []string
		for n, row := range throw.Chart {
			if row.Call == first.Call && taken.reached(n) {
				dice, effect := v.diceOf(taken, n), v.effect(row, v.o.file.Together && throw.Name == game.Roll, taken.onlyEqual(n))
				rows, effects, parts = append(rows, n), append(effects, effect), append(parts, v.P.Sprintf("on %s, %s", dice, effect))
			}
		}
		meaning := effects[0]
		if len(slices.Compact(effects)) > 1 {
			meaning = v.P.Clauses(parts)
		}
		chart = append(chart, style.ChartRow{
			Term: style.Term{Key: first.Call, Label: v.words(first.Call), Meaning: meaning},
			Dice: v.diceOf(taken, rows...), Cue: v.o.cue(first),
		})
	}
	return chart
}

// A rowSet has a bit for each row of a chart.
type rowSet uint32

// takenBy is which rows of a chart take each total and each gap.
type takenBy struct {
	gamefile.Throw
	dice         int
	totals, gaps map[int]rowSet
}

func (o *Options) takenBy(throw gamefile.Throw) takenBy {
	dice := o.rules.Throw(throw.Name)
	t := takenBy{throw, dice.Dice(), map[int]rowSet{}, map[int]rowSet{}}
	for _, m := range dice.Moves() {
		row := rowSet(1) << o.rules.RowOf(throw.Name, m)
		t.totals[m.Total()] |= row
		t.gaps[gamefile.Gap.Of(m)] |= row
	}
	return t
}

func (t takenBy) reached(row int) bool {
	numbers, _ := owned(t.gaps, row)
	return numbers != nil
}

// onlyEqual reports whether a row takes equal dice and no others.
func (t takenBy) onlyEqual(row int) bool {
	gaps, _ := owned(t.gaps, row)
	return slices.Equal(gaps, []int{0})
}

// owned lists the totals or gaps that some rows take. They are all theirs if no other row takes any.
func owned(takers map[int]rowSet, rows ...int) (numbers []int, allTheirs bool) {
	var own rowSet
	for _, row := range rows {
		own |= 1 << row
	}
	allTheirs = true
	for _, n := range slices.Sorted(maps.Keys(takers)) {
		if takers[n]&own != 0 {
			numbers, allTheirs = append(numbers, n), allTheirs && takers[n]&^own == 0
		}
	}
	return numbers, allTheirs
}

// longestList is the most numbers or ranges that are still quick to look through.
const longestList = 6

// listed is the very totals or gaps that some rows take, if those tell them from the others.
func (t takenBy) listed(rows ...int) (by gamefile.Measure, numbers []int) {
	has := func(test func(gamefile.Row) bool) bool { return slices.ContainsFunc(t.Chart, test) }
	// A chart should be read in one way throughout, so only its own measures are tried.
	if totals, all := owned(t.totals, rows...); all && (t.dice == 1 || has(func(r gamefile.Row) bool { return r.Totals != nil })) && len(lang.Runs(totals)) <= longestList {
		return gamefile.Total, totals
	}
	if gaps, all := owned(t.gaps, rows...); all && has(func(r gamefile.Row) bool { return r.Gaps != nil }) && len(lang.Runs(gaps)) <= longestList {
		return gamefile.Gap, gaps
	}
	return "", nil
}

// diceOf says which throws some rows take.
func (v voice) diceOf(t takenBy, rows ...int) string {
	switch by, numbers := t.listed(rows...); {
	case by == gamefile.Total:
		return v.P.Numbers(lang.Runs(numbers))
	case by == gamefile.Gap && slices.Equal(numbers, []int{0}):
		return v.P.Sprintf("equal")
	case by == gamefile.Gap:
		gaps := v.P.Or(lang.Runs(numbers))
		return v.P.Sprintf("%s apart", gaps)
	}
	var written []string
	for _, row := range rows {
		written = append(written, v.conditions(t.Chart[row], row == 0))
	}
	return v.P.Or(written)
}

// conditions words a row's conditions as the file has them.
func (v voice) conditions(row gamefile.Row, first bool) string {
	p, totals, gaps, products := v.P, v.spans(row.Totals), v.spans(row.Gaps), v.spans(row.Products)
	gap := style.If(gaps != "", p.Sprintf("%s apart", gaps))
	if slices.Equal(row.Gaps, []gamefile.Span{{}}) {
		gap = p.Sprintf("equal")
	}
	var faces []string
	for _, dice := range row.Faces {
		faces = append(faces, p.And(numerals(dice)))
	}
	all := style.Present(style.If(totals != "", p.Sprintf("total %s", totals)), gap,
		style.If(products != "", p.Sprintf("product %s", products)), p.Or(faces))
	switch {
	case len(all) > 0:
		return p.And(all)
	case first:
		return p.Sprintf("any throw")
	}
	return p.Sprintf("any other")
}

func (v voice) spans(spans []gamefile.Span) string {
	p, words := v.P, make([]string, len(spans))
	for i, s := range spans {
		switch {
		case s.Parity == gamefile.Odd:
			words[i] = p.Sprintf("odd")
		case s.Parity == gamefile.Even:
			words[i] = p.Sense("number", "even")
		case s.From == s.To:
			words[i] = strconv.Itoa(s.From)
		default:
			words[i] = fmt.Sprintf("%d–%d", s.From, s.To)
		}
	}
	return p.Or(words)
}

// measuresOf lists what some rows go by, in their conditions or their amounts.
func measuresOf(rows ...gamefile.Row) []gamefile.Measure {
	used := map[gamefile.Measure]bool{}
	for _, r := range rows {
		for measure, spans := range map[gamefile.Measure][]gamefile.Span{gamefile.Total: r.Totals, gamefile.Gap: r.Gaps, gamefile.Product: r.Products} {
			used[measure] = used[measure] || spans != nil
		}
		for _, change := range slices.Concat(r.Player, r.Opponent, r.First, r.Second) {
			used[change.Amount.Of] = true
		}
	}
	return slices.DeleteFunc([]gamefile.Measure{gamefile.Total, gamefile.Gap, gamefile.Product}, func(m gamefile.Measure) bool { return !used[m] })
}

// mainMeasure is the one thing that the roll's chart goes by. It is empty if there are more, or none.
func (o *Options) mainMeasure() gamefile.Measure {
	if measures := measuresOf(o.file.Chart...); len(measures) == 1 {
		return measures[0]
	}
	return ""
}
