package workshop

import (
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
)

// A command is a button that adds, moves or removes an item of one of a draft's lists.
type command struct {
	// key is what the button sends.
	key string
	run func()
	// focus is the name of the field to go to afterwards. It is asked once the fields are named again.
	focus func() string
	// removes marks a command that the page then offers to undo.
	removes bool
}

// The verbs of commands. A command's key is a verb, and the name of a field in the item that it is about.
const (
	verbRemove = "remove"
	verbUp     = "up"
	verbDown   = "down"
	// These are about a chart, a row, and the place of one of the awards' two lists.
	verbAddRow    = "add-row"
	verbAddEffect = "add-effect"
	verbAddAward  = "add-award"

	addCounter = "add-counter"
	addThrow   = "add-throw"
)

func commandKey(verb, about string) string { return verb + " " + about }

// commands lists what can be done to the draft. A button is drawn only for one that is listed.
func (d *draft) commands(p *lang.Printer) map[string]command {
	all := map[string]command{}
	offer := func(possible bool, c command) {
		if possible {
			all[c.key] = c
		}
	}
	d.each(func(*field) {}) // this names the fields, which the keys are made from
	offer(len(d.counters) < gamefile.MaxCounters, command{key: addCounter, run: func() { d.addCounter(p) }, focus: func() string { return last(d.counters).name.name }})
	for i := range d.counters {
		offer(len(d.counters) > 1, command{key: commandKey(verbRemove, d.counters[i].name.name), run: func() { d.removeCounter(i) }, removes: true})
	}
	offer(len(d.throws) <= gamefile.MaxThrows, command{key: addThrow, run: func() { d.addThrow(p) }, focus: func() string { return last(d.throws).name.name }})
	for i := range d.throws {
		offer(i > 0, command{key: commandKey(verbRemove, d.throws[i].name.name), run: func() { d.removeThrow(i) }, removes: true})
		d.chartCommands(p, &d.throws[i], offer)
	}
	for i := range d.awards {
		d.effectCommands(commandKey(verbAddAward, strconv.Itoa(i)), &d.awards[i], gamefile.MaxCounters, offer)
	}
	return all
}

func last[T any](list []T) *T { return &list[len(list)-1] }

func (d *draft) chartCommands(p *lang.Printer, t *throwDraft, offer func(bool, command)) {
	// A new row goes above a last row that takes everything left, or else becomes that row.
	at, when := len(t.rows), whenRest
	if last(t.rows).when.value == whenRest {
		at, when = at-1, string(gamefile.Total)
	}
	offer(len(t.rows) < gamefile.MaxRows, command{key: commandKey(verbAddRow, t.chart.name), focus: func() string { return t.rows[at].call.name }, run: func() {
		place := len(t.rows) + 1
		t.rows = slices.Insert(t.rows, at, rowDraft{call: typed(p.Sprintf("call %d", place)), when: typed(when), effects: []effectDraft{d.newEffect()}})
	}})
	for i := range t.rows {
		row := &t.rows[i]
		offer(len(t.rows) > 1, command{key: commandKey(verbRemove, row.call.name), run: func() { t.rows = slices.Delete(t.rows, i, i+1) }, removes: true})
		for verb, to := range map[string]int{verbUp: i - 1, verbDown: i + 1} {
			offer(0 <= to && to < len(t.rows), command{
				key: commandKey(verb, row.call.name), run: func() { t.rows[i], t.rows[to] = t.rows[to], t.rows[i] }, focus: func() string { return t.rows[to].when.name },
			})
		}
		d.effectCommands(commandKey(verbAddEffect, row.call.name), &row.effects, mostEffects, offer)
	}
}

func (d *draft) effectCommands(addKey string, effects *[]effectDraft, most int, offer func(bool, command)) {
	offer(len(*effects) < most, command{key: addKey, run: func() { *effects = append(*effects, d.newEffect()) }, focus: func() string { return last(*effects).amount.name }})
	for i, e := range *effects {
		offer(true, command{key: commandKey(verbRemove, e.amount.name), run: func() { *effects = slices.Delete(*effects, i, i+1) }, removes: true})
	}
}

func (d *draft) newEffect() effectDraft {
	return effectDraft{who: typed(receivers[0]), amount: number(1), counter: typed(d.score.value)}
}

// unusedName is the first of a numbered series of names that is not taken.
func unusedName(named func(n int) string, taken func(string) bool) field {
	n := 1
	for taken(named(n)) {
		n++
	}
	return typed(named(n))
}

func (d *draft) addCounter(p *lang.Printer) {
	name := unusedName(func(n int) string { return p.Sprintf("counter %d", n+1) }, func(name string) bool {
		return slices.ContainsFunc(d.counters, func(c counterDraft) bool { return c.name.value == name })
	})
	d.counters = append(d.counters, counterDraft{name: name})
}

func (d *draft) addThrow(p *lang.Printer) {
	name := unusedName(func(n int) string { return p.Sprintf("throw %d", n) }, func(name string) bool {
		return slices.ContainsFunc(d.throws, func(t throwDraft) bool { return t.name.value == name })
	})
	nothing := rowDraft{call: typed(p.Sprintf("nothing")), when: typed(whenRest)}
	d.throws = append(d.throws, throwDraft{name: name, dice: number(1), faces: number(ordinaryFaces), rows: []rowDraft{nothing}})
}

// followRemoval keeps a field pointing at the same item once another has been removed. It reports
// whether the field pointed at the removed item itself, and then empties it.
func followRemoval(f *field, removed int) bool {
	place, err := strconv.Atoi(f.value)
	switch {
	case err != nil || place < removed:
		return false
	case place == removed:
		f.value = ""
		return true
	}
	f.value = strconv.Itoa(place - 1)
	return false
}

// removeCounter also removes the effects on that counter.
func (d *draft) removeCounter(i int) {
	d.counters = slices.Delete(d.counters, i, i+1)
	followRemoval(&d.score, i)
	followRemoval(&d.wonOn, i)
	prune := func(effects *[]effectDraft) {
		var kept []effectDraft
		for _, e := range *effects {
			if e.counter = number(e.counter.index(gamefile.MaxCounters)); !followRemoval(&e.counter, i) {
				kept = append(kept, e)
			}
		}
		*effects = kept
	}
	prune(&d.awards[0])
	prune(&d.awards[1])
	for _, t := range d.throws {
		for r := range t.rows {
			prune(&t.rows[r].effects)
		}
	}
}

func (d *draft) removeThrow(i int) {
	d.throws = slices.Delete(d.throws, i, i+1)
	for _, t := range d.throws {
		for r := range t.rows {
			followRemoval(&t.rows[r].next, i)
		}
	}
}
