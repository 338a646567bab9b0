package components

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// Options is the data of the "options" template: form fields for all of a sport's options, which
// [ReadRules] reads back.
type Options struct {
	// Main are the length of a match and its variations. The others make house rules.
	Main, House []optionField
	Charts      []chartField
	// Open unfolds the house rules.
	Open  bool
	Notes []string
}

type optionField struct {
	Name, Label, Help  string
	Switch, On         bool
	Value, Placeholder string
	Min, Max, Step     int
}

type chartField struct {
	Name   string
	Calls  []style.Term
	Totals []totalField
}

type totalField struct {
	Total int
	Call  string
}

// ReadRules reads a sport's rules from a form or a link. If they are refused, it also gives the
// nearest rules that work, so that the form can be shown again.
func ReadRules(s *sport.Sport, form url.Values) (*sport.Rules, error) {
	const mostTried = 64
	settings := s.Settings(form)
	rules, err := rememberedRules(s, settings)
	if err == nil {
		return rules, nil
	}
	rules = s.Standard()
	for _, setting := range settings[:min(len(settings), mostTried)] {
		if with, refused := rules.With(setting); refused == nil {
			rules = with
		}
	}
	return rules, err
}

// NewOptions makes the fields for some rules. Typed is a refused form, whose values are kept, or nil.
func NewOptions(r *sport.Rules, typed url.Values) Options {
	form, changed := Options{Notes: r.Notes()}, r.Query()
	for _, o := range r.Options() {
		label := figure.Capital(sport.Label(o))
		switch {
		case o.Chart != nil:
			form.Charts = append(form.Charts, newChartField(o, r.Style.Chart(), typed))
		case o.Points != nil:
			for i, call := range o.Calls {
				name := o.Name + "." + call
				form.House = append(form.House, optionField{Name: name, Label: label + ": " + style.Words(call),
					Value: cmp.Or(typed.Get(name), strconv.Itoa(o.Points[i])), Min: o.Min, Max: o.Max, Step: 1})
			}
		case o.Switch != nil:
			on := *o.Switch || typed.Get(o.Name) == "true"
			form.Main = append(form.Main, optionField{Name: o.Name, Label: label, Help: o.Help, Switch: true, On: on})
			continue
		case o.Size || o.Optional:
			form.Main = append(form.Main, numberField(o, label, typed))
			continue
		default:
			form.House = append(form.House, numberField(o, label, typed))
		}
		form.Open = form.Open || changed.Has(o.Name) || typed != nil
	}
	return form
}

func numberField(o game.Option, label string, typed url.Values) optionField {
	f := optionField{Name: o.Name, Label: label, Help: o.Help, Min: o.Min, Max: o.Max, Step: max(o.Step, 1), Value: sport.Value(o)}
	if *o.Number == 0 && (o.Optional || o.Usual != 0) || o.Usual != 0 && *o.Number == o.Usual {
		// Left empty, it follows the other options.
		f.Value, f.Placeholder = "", f.Value
	}
	f.Value = cmp.Or(typed.Get(o.Name), f.Value)
	return f
}

func newChartField(o game.Option, chart []style.ChartRow, typed url.Values) chartField {
	f := chartField{Name: o.Name}
	for _, call := range o.Calls {
		term := style.Term{Key: call, Label: style.Words(call)}
		if i := slices.IndexFunc(chart, func(row style.ChartRow) bool { return row.Key == call }); i >= 0 {
			term = chart[i].Term
		}
		f.Calls = append(f.Calls, term)
	}
	for total, call := range o.Chart {
		if call != "" {
			f.Totals = append(f.Totals, totalField{total, cmp.Or(typed.Get(o.Name+"."+strconv.Itoa(total)), call)})
		}
	}
	return f
}
