package tune

import (
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
)

// off is the value of an optional number that is not in force.
const off = "off"

// optionChanges lists every single change to a built-in game's options. It leaves out an option whose
// switch is off, unless one of the two is to be varied.
func optionChanges(r *sport.Rules, vary []string) (all []Change) {
	options := r.Options()
	for _, o := range options {
		off := slices.ContainsFunc(options, func(s game.Option) bool { return s.Name == o.Needs && !*s.Switch })
		switch {
		case off && !slices.Contains(vary, o.Name) && !slices.Contains(vary, o.Needs):
		case o.Switch != nil:
			c := Change{name: o.Name, label: optionLabel(o), slot: o.Name, kind: turnOn, size: 1}
			if c.setting = (sport.Setting{Name: o.Name, Value: strconv.FormatBool(!*o.Switch)}); *o.Switch {
				c.kind = turnOff
			}
			all = append(all, c)
		case o.Chart != nil:
			all = append(all, chartChanges(o)...)
		case o.Number != nil:
			all = append(all, numberOptionChanges(o)...)
		default:
			for i, call := range o.Calls {
				all = append(all, settings(o.Name+"."+call, pointsLabel(o, call), o.Points[i], o)...)
			}
		}
	}
	return all
}

func numberOptionChanges(o game.Option) []Change {
	now := *o.Number
	if now == 0 {
		now = o.Usual
	}
	changes := settings(o.Name, optionLabel(o), now, o)
	switch {
	case o.Optional && now == 0:
		for i := range changes {
			changes[i].from = sport.Value(o)
		}
	case o.Optional:
		changes = append(changes, Change{
			name: o.Name, label: optionLabel(o), from: sport.Value(o), to: off, slot: o.Name, size: 1, setting: sport.Setting{Name: o.Name, Value: off},
		})
	}
	return changes
}

func settings(name string, l label, now int, o game.Option) []Change {
	changes, _ := numberChanges(name, l, now, o.Min, o.Max, max(o.Step, 1))
	for i, c := range changes {
		changes[i].setting = sport.Setting{Name: name, Value: c.to}
	}
	return changes
}

func chartChanges(o game.Option) (changes []Change) {
	for _, from := range o.Calls {
		for _, total := range o.Chart.Totals(from) {
			slot := o.Name + "." + strconv.Itoa(total)
			for _, to := range o.Calls {
				if to != from {
					changes = append(changes, Change{
						name: o.Name, label: optionLabel(o), kind: moveTotal, moved: total, from: from, to: to,
						slot: slot, size: 1, setting: sport.Setting{Name: slot, Value: to},
					})
				}
			}
		}
	}
	return changes
}
