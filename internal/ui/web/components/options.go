package components

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// An OptionsForm is the fields for all of a sport's options. [OptionFields] draws it, and [ReadRules]
// reads it back.
type OptionsForm struct {
	// Open unfolds the house rules.
	Open bool

	p *lang.Printer
	// main are the length of a match and its variations. The others make house rules.
	main, house []optionField
	charts      []chartField
	notes       []string
	// problem is a refusal that is about no one field.
	problem string
}

type optionField struct {
	name, label, help, problem string
	isSwitch, on               bool
	value, placeholder         string
	least, most, step          int
}

type chartField struct {
	name, problem string
	calls         []style.Term
	totals        []totalField
}

type totalField struct {
	total int
	call  string
}

// ReadRules reads a sport's rules from a form or a link. If they are refused, it also gives the
// nearest rules that work, so that the form can be shown again.
func ReadRules(s *sport.Sport, form url.Values) (*sport.Rules, error) {
	const mostTried = 64
	settings := s.Settings(form)
	rules, err := s.Rules(settings...)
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

// NewOptionsForm makes the fields for the rules that [ReadRules] gave. If it refused the form, the
// fields keep what was typed, and the refusal goes beside the one that it is about.
func NewOptionsForm(p *lang.Printer, r *sport.Rules, form url.Values, refused error) OptionsForm {
	words, changed := r.Words(p), r.Query()
	f := OptionsForm{p: p, notes: words.Notes(), problem: Refusal(p, refused)}
	var typed url.Values
	if refused != nil {
		typed = form
	}
	setting, _ := errors.AsType[*sport.SettingError](refused)
	for _, o := range r.Options() {
		field := optionField{name: o.Name, label: lang.Capital(words.OptionLabel(o)), help: words.OptionHelp(o)}
		if setting != nil && setting.Option == o.Name {
			field.problem, f.problem = f.problem, ""
		}
		switch {
		case o.Chart != nil:
			f.charts = append(f.charts, newChartField(words, o, typed, field.problem))
		case o.Points != nil:
			f.house = append(f.house, pointsFields(p, words, o, typed, field)...)
		case o.Switch != nil:
			field.isSwitch, field.on = true, *o.Switch || typed.Get(o.Name) == "true"
			f.main = append(f.main, field)
			continue
		case o.Size || o.Optional:
			f.main = append(f.main, numberField(p, o, typed, field))
			continue
		default:
			f.house = append(f.house, numberField(p, o, typed, field))
		}
		f.Open = f.Open || changed.Has(o.Name) || field.problem != ""
	}
	f.Open = f.Open || f.problem != ""
	return f
}

func numberField(p *lang.Printer, o game.Option, typed url.Values, f optionField) optionField {
	f.least, f.most, f.step, f.value = o.Min, o.Max, max(o.Step, 1), sport.Value(o)
	if *o.Number == 0 && (o.Optional || o.Usual != 0) || o.Usual != 0 && *o.Number == o.Usual {
		// Left empty, it follows the other options.
		f.value, f.placeholder = "", f.value
		if o.Usual == 0 {
			f.placeholder = p.Sprintf("off")
		}
	}
	f.value = cmp.Or(typed.Get(o.Name), f.value)
	return f
}

// pointsFields has a field for each call. A refusal goes beside the first whose value was not taken.
func pointsFields(p *lang.Printer, words *sport.Words, o game.Option, typed url.Values, whole optionField) []optionField {
	fields, refused := make([]optionField, len(o.Calls)), 0
	for i, call := range slices.Backward(o.Calls) {
		name, inForce := o.Name+"."+call, strconv.Itoa(o.Points[i])
		fields[i] = optionField{
			name: name, label: p.Sprintf("%s: %s", whole.label, words.CallLabel(call)),
			value: cmp.Or(typed.Get(name), inForce), least: o.Min, most: o.Max, step: 1,
		}
		if fields[i].value != inForce {
			refused = i
		}
	}
	fields[refused].problem = whole.problem
	return fields
}

func newChartField(words *sport.Words, o game.Option, typed url.Values, problem string) chartField {
	f := chartField{name: o.Name, problem: problem}
	for _, call := range o.Calls {
		f.calls = append(f.calls, style.Term{Key: call, Label: words.CallLabel(call)})
	}
	for total, call := range o.Chart {
		if call != "" {
			f.totals = append(f.totals, totalField{total, cmp.Or(typed.Get(f.fieldName(total)), call)})
		}
	}
	return f
}

func (f chartField) fieldName(total int) string { return f.name + "." + strconv.Itoa(total) }
