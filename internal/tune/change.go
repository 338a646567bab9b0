package tune

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/gamefile"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/text"
)

// A Change sets one option, or moves one total of a chart to another call.
type Change struct {
	// name is the option, or the key in a game file. from and to are values or calls.
	name, from, to string
	kind           changeKind
	// label is the name for people.
	label label
	// moved is the total, gap or product that changes its call.
	moved int

	// slot is what the change sets. Two changes with one slot cannot be made together.
	slot string
	// size is 1 for the least change of its kind, and grows with the step.
	size int
	// raises marks a number that goes up, which may make the game larger.
	raises bool

	// One of these makes the change.
	setting sport.Setting
	edit    func(*gamefile.File)
}

type changeKind int

const (
	setNumber changeKind = iota
	turnOn
	turnOff
	moveTotal
	moveGap
	moveProduct
)

// Say implements [lang.Message], with a whole sentence in the names that flags and files use.
func (c Change) Say(p *lang.Printer) string { return c.sentence(p, c.name, c.from, c.to) }

// Describe is [Change.Say] in the labels that forms use, for the rules that the search began with.
func (c Change) Describe(p *lang.Printer, start *sport.Rules) string {
	w, values := start.Words(p), [2]string{c.from, c.to}
	for i, value := range values {
		if c.kind >= moveTotal {
			values[i] = w.CallLabel(value)
		} else if value == off {
			values[i] = p.Sense("a rule's value", "off")
		}
	}
	return c.sentence(p, c.label(p, w), values[0], values[1])
}

func (c Change) sentence(p *lang.Printer, name, from, to string) string {
	moved := strconv.Itoa(c.moved)
	switch {
	case c.kind == setNumber:
		return p.Sprintf("Change %s from %s to %s.", name, from, to)
	case c.kind == turnOn:
		return p.Sprintf("Turn %s on.", name)
	case c.kind == turnOff:
		return p.Sprintf("Turn %s off.", name)
	case c.name != "chart":
		return p.Sprintf("In %s, move %s from %s to %s.", name, moved, from, to)
	case c.kind == moveGap:
		return p.Sprintf("Move the gap %s from %s to %s.", moved, from, to)
	case c.kind == moveProduct:
		return p.Sprintf("Move the product %s from %s to %s.", moved, from, to)
	}
	return p.Sprintf("Move the total %s from %s to %s.", moved, from, to)
}

// direction is the same for changes that differ only in how far they take one number up, or down.
func (c Change) direction() string {
	if c.kind == setNumber && c.to != off {
		return fmt.Sprintf("%q %t;", c.slot, c.raises)
	}
	return fmt.Sprintf("%q=%q;", c.slot, c.to)
}

// severity orders the changes in one direction, mildest first. A limit that was off is milder the higher it is.
func (c Change) severity() int {
	if c.from == off {
		return -c.size
	}
	return c.size
}

// numberChanges has a change for each other value of a number.
func numberChanges(name string, l label, now, low, high, step int) (changes []Change, values []int) {
	for n := low; n <= high; n += step {
		if n != now {
			size := (max(n-now, now-n) + step - 1) / step
			changes = append(changes, Change{name: name, label: l, slot: name, from: strconv.Itoa(now), to: strconv.Itoa(n), size: size, raises: n > now})
			values = append(values, n)
		}
	}
	return changes, values
}

// allowedChanges lists the single changes that a search may make, smallest first. It changes a switch
// only if vary or switches names it.
func allowedChanges(r *sport.Rules, vary, switches []string) ([]Change, error) {
	all := optionChanges(r, slices.Concat(vary, switches))
	if file := r.Sport.File(); file != nil {
		all = fileChanges(file)
	}
	for _, name := range vary {
		if !slices.ContainsFunc(all, func(c Change) bool { return c.isUnder(name) }) {
			var names []string
			for _, c := range all {
				names = append(names, c.name)
			}
			return nil, &RequestError{lang.Errorf("there is no %.60q to vary: %s", name, suggestion{name, names})}
		}
	}
	all = slices.DeleteFunc(all, func(c Change) bool {
		if len(vary) == 0 {
			return (c.kind == turnOn || c.kind == turnOff) && !slices.Contains(switches, c.name)
		}
		return !slices.ContainsFunc(vary, c.isUnder)
	})
	slices.SortStableFunc(all, func(a, b Change) int { return cmp.Compare(a.size, b.size) })
	return all, nil
}

// isUnder reports whether a name to vary covers the change: "points" covers "points.hook".
func (c Change) isUnder(name string) bool {
	return c.name == name || strings.HasPrefix(c.name, name+".")
}

func variation(r *sport.Rules, changes []Change) (v sport.Variation) {
	if file := r.Sport.File(); file != nil {
		edited := file.File()
		for _, c := range changes {
			c.edit(&edited)
		}
		dropEmptyRows(&edited)
		return sport.Variation{File: &edited}
	}
	for _, c := range changes {
		v.Settings = append(v.Settings, c.setting)
	}
	return v
}

// A suggestion offers the nearest of some names, or else some of them.
type suggestion struct {
	typed string
	names []string
}

func (s suggestion) Say(p *lang.Printer) string {
	const mostListed = 16
	names := slices.Compact(slices.Sorted(slices.Values(s.names)))
	if near, ok := text.Nearest(s.typed, names); ok {
		return p.Sprintf("did you mean %s?", near)
	}
	choices := p.Or(names[:min(len(names), mostListed)])
	return p.Sprintf("try %s", choices)
}
