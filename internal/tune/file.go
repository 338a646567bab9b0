package tune

import (
	"fmt"
	"maps"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/gamefile"
)

// A field is one whole number of a game file, and the range in which to try it.
type field struct {
	name      string
	label     label
	value     *int
	low, high int
}

// fields lists a file's numbers by their keys.
// Limits and times go up to a little over twice what they are; the file's own checks refuse the rest.
func fields(f *gamefile.File) (all []field) {
	const slack, amountReach = 5, 3
	size := func(name string, l label, value *int) {
		if *value > 0 {
			all = append(all, field{name, l, value, 1, 2**value + slack})
		}
	}
	amounts := func(name string, when, who label, changes []gamefile.Change) {
		for i, c := range changes {
			reach := max(amountReach, c.Amount.N, -c.Amount.N)
			low, high := max(1, c.Amount.N-reach), c.Amount.N+reach
			if c.Amount.N < 0 {
				low, high = c.Amount.N-reach, min(-1, high)
			}
			if c.Amount.Of == "" {
				all = append(all, field{name + "." + c.Counter, amountLabel(c.Counter, who, when), &changes[i].Amount.N, low, high})
			}
		}
	}
	for i := range f.Counters {
		c, name := &f.Counters[i], "counters."+f.Counters[i].Name
		size(name+".wins-at", winsAtLabel(c.Name), &c.WinsAt)
		size(name+".wins-by", winsByLabel(c.Name), &c.WinsBy)
		size(name+".loses-at", losesAtLabel(c.Name), &c.LosesAt)
		for side := range game.Nobody {
			all = append(all, field{name + ".start." + side.String(), startLabel(c.Name, side), &c.Start[side], 0, max(2*c.Start[side]+slack, c.WinsAt, c.LosesAt)})
		}
	}
	if f.Rerolls > 0 {
		all = append(all, field{"rerolls", rerollsLabel, &f.Rerolls, 0, gamefile.MaxRerolls})
	}
	if f.Time != nil {
		size("time.turns", turnsLabel, &f.Time.Turns)
		size("time.rounds", roundsLabel, &f.Time.Rounds)
	}
	if f.Round != nil {
		size("round.turns", roundTurnsLabel, &f.Round.Turns)
		amounts("round.winner", wonRoundLabel, winnerLabel, f.Round.Winner)
		amounts("round.level", levelRoundLabel, bothLabel, f.Round.Level)
	}
	for _, c := range charts(f) {
		for i, row := range *c.rows {
			name := c.prefix + "amounts." + row.Call
			if slices.IndexFunc(*c.rows, func(r gamefile.Row) bool { return r.Call == row.Call }) < i {
				name += fmt.Sprintf(".row-%d", i+1)
			}
			call := callLabel(row.Call)
			amounts(name+".player", call, playerLabel, row.Player)
			amounts(name+".opponent", call, opponentLabel, row.Opponent)
			amounts(name+".first", call, sideLabel(game.First), row.First)
			amounts(name+".second", call, sideLabel(game.Second), row.Second)
		}
	}
	return all
}

type chart struct {
	// prefix is empty for the roll's chart.
	prefix, throw string
	rows          *[]gamefile.Row
}

func charts(f *gamefile.File) []chart {
	all := []chart{{"", game.Roll, &f.Chart}}
	for i, t := range f.Throws {
		all = append(all, chart{"throws." + t.Name + ".", t.Name, &f.Throws[i].Chart})
	}
	return all
}

// fileChanges lists every single change to a game file.
func fileChanges(rules *gamefile.Rules) (all []Change) {
	f := rules.File()
	for _, number := range fields(&f) {
		changes, values := numberChanges(number.name, number.label, *number.value, number.low, number.high, 1)
		for n, c := range changes {
			c.edit = func(f *gamefile.File) { *fieldNamed(f, number.name) = values[n] }
			all = append(all, c)
		}
	}
	for i, c := range charts(&f) {
		for _, m := range measures {
			if throw := rules.Throw(c.throw); throw != nil {
				all = append(all, m.moves(i, c, throw)...)
			}
		}
	}
	return all
}

func fieldNamed(f *gamefile.File, name string) *int {
	all := fields(f)
	return all[slices.IndexFunc(all, func(number field) bool { return number.name == name })].value
}

// A measure is one of the things that a row's condition can test.
type measure struct {
	of    gamefile.Measure
	kind  changeKind
	spans func(*gamefile.Row) *[]gamefile.Span
}

var measures = []measure{
	{gamefile.Total, moveTotal, func(r *gamefile.Row) *[]gamefile.Span { return &r.Totals }},
	{gamefile.Gap, moveGap, func(r *gamefile.Row) *[]gamefile.Span { return &r.Gaps }},
	{gamefile.Product, moveProduct, func(r *gamefile.Row) *[]gamefile.Span { return &r.Products }},
}

// testsOnly reports whether a row has no condition but, perhaps, one on this measure.
func (m measure) testsOnly(row gamefile.Row) bool {
	*m.spans(&row) = nil
	return row.Totals == nil && row.Gaps == nil && row.Products == nil && row.Faces == nil
}

func has(spans []gamefile.Span, n int) bool {
	return spans == nil || slices.ContainsFunc(spans, func(s gamefile.Span) bool { return s.Has(n) })
}

// moves lists the ways to move one value of the measure between the rows of a chart that test only it.
func (m measure) moves(chartIndex int, c chart, throw *game.Throw) (changes []Change) {
	const mostValues = 200
	rows, possible := *c.rows, map[int]bool{}
	if !slices.ContainsFunc(rows, func(r gamefile.Row) bool { return m.testsOnly(r) && *m.spans(&r) != nil }) {
		return nil
	}
	for _, way := range throw.Moves() {
		possible[m.of.Of(way)] = true
	}
	values := slices.Sorted(maps.Keys(possible))
	for _, value := range values[:min(len(values), mostValues)] {
		from := slices.IndexFunc(rows, func(r gamefile.Row) bool { return m.testsOnly(r) && has(*m.spans(&r), value) })
		for to, row := range rows {
			if from < 0 || to == from || !m.testsOnly(row) {
				continue
			}
			changes = append(changes, Change{
				name: c.prefix + "chart", label: chartLabel(c.throw), kind: m.kind, moved: value, from: rows[from].Call, to: row.Call,
				slot: fmt.Sprint(c.prefix, m.of, " ", value), size: 1,
				edit: func(f *gamefile.File) { m.move(*charts(f)[chartIndex].rows, values, value, to) },
			})
		}
	}
	return changes
}

// move gives one of the possible values to a row, and takes it from the others.
func (m measure) move(rows []gamefile.Row, possible []int, value, to int) {
	for i := range rows {
		spans := m.spans(&rows[i])
		if *spans == nil || !m.testsOnly(rows[i]) || has(*spans, value) == (i == to) {
			continue
		}
		moved := []gamefile.Span{}
		for _, n := range possible {
			switch last := len(moved) - 1; {
			case has(*spans, n) == (n == value):
			case last >= 0 && moved[last].To == n-1:
				moved[last].To = n
			default:
				moved = append(moved, gamefile.Span{From: n, To: n})
			}
		}
		*spans = moved
	}
}

// dropEmptyRows removes the rows whose last value has been moved away.
func dropEmptyRows(f *gamefile.File) {
	for _, c := range charts(f) {
		*c.rows = slices.DeleteFunc(*c.rows, func(r gamefile.Row) bool {
			return slices.ContainsFunc(measures, func(m measure) bool { return *m.spans(&r) != nil && len(*m.spans(&r)) == 0 })
		})
	}
}
