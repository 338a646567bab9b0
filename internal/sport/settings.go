package sport

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// A Setting is an option's name and its value as typed:
//
//	hold-down   true or false
//	rolls       8; "off" where the rule is optional; empty for the default
//	chart       hook=9,10 jab=5-8    or one total, as    chart.9      hook
//	points      hook=3 jab=2         or one call, as     points.hook  3
type Setting = style.Setting

const off = "off"

func number(name string, n int) Setting { return Setting{Name: name, Value: strconv.Itoa(n)} }

// Settings picks the sport's settings out of a link's query or a form, and leaves other fields alone.
// Of a repeated field the last counts, so that a tick box can follow a hidden "false".
func (s *Sport) Settings(q url.Values) []Setting {
	var settings []Setting
	options := s.Options()
	for _, field := range slices.Sorted(maps.Keys(q)) {
		name, _, _ := strings.Cut(field, ".")
		if _, ok := find(options, name); ok {
			for _, value := range q[field] {
				settings = append(settings, Setting{Name: field, Value: value})
			}
		}
	}
	return settings
}

func find(options []game.Option, name string) (game.Option, bool) {
	for _, o := range options {
		if o.Name == name {
			return o, true
		}
	}
	return game.Option{}, false
}

// option finds an option, or says whose it is or what was meant.
func (s *Sport) option(options []game.Option, name string) (game.Option, error) {
	if o, ok := find(options, name); ok {
		return o, nil
	}
	var names []string
	for _, o := range options {
		names = append(names, o.Name)
	}
	for _, other := range s.catalogue.sports {
		if _, ok := find(other.Options(), name); ok {
			return game.Option{}, lang.Errorf("%s is an option of %s, not of %s, which has %s",
				name, other.Name, s.Name, strings.Join(names, ", "))
		}
	}
	return game.Option{}, lang.Errorf("%s has no option %.40q: %s", s.Name, name, suggest(name, names))
}

func (s *Sport) apply(options []game.Option, setting Setting) error {
	name, part, hasPart := strings.Cut(setting.Name, ".")
	o, err := s.option(options, name)
	if err != nil {
		return err
	}
	value := strings.ToLower(strings.TrimSpace(setting.Value))
	switch {
	case o.Chart != nil && hasPart:
		return setChart(o, value+"="+part)
	case o.Chart != nil:
		return setChart(o, value)
	case o.Points != nil && hasPart:
		return s.setPoints(o, part+"="+value)
	case o.Points != nil:
		return s.setPoints(o, value)
	case hasPart:
		return lang.Errorf("%s has no part %.40q", name, part)
	case o.Switch != nil:
		return setSwitch(o, value)
	case value == "":
		standard, _ := find(s.Options(), name)
		*o.Number = *standard.Number
		return nil
	}
	return s.setNumber(o, value)
}

func setSwitch(o game.Option, value string) error {
	switch value {
	case "", "true", "on", "yes", "1":
		*o.Switch = true
	case "false", off, "no", "0":
		*o.Switch = false
	default:
		return lang.Errorf("%s cannot be %.40q: it must be true or false", o.Name, value)
	}
	return nil
}

// setNumber leaves the range to the rules, since it can depend on a later setting. Zero is checked
// here, because to the rules it can mean off or the default.
func (s *Sport) setNumber(o game.Option, value string) error {
	if value == off && o.Optional {
		*o.Number = 0
		return nil
	}
	n, err := strconv.Atoi(value)
	switch {
	case err != nil:
		return lang.Errorf("%s cannot be %.40q: it must be %s", s.optionName(o), value, rangeOf(o))
	case n == 0 && o.Optional:
		return lang.Errorf("%s cannot be 0: it must be %s, or %q", s.optionName(o), rangeOf(o), off)
	case n == 0 && o.Min > 0:
		return lang.Errorf("%s cannot be 0: it must be %s", s.optionName(o), rangeOf(o))
	}
	*o.Number = n
	return nil
}

// An assignment is a call and the numbers written after it.
type assignment struct {
	call    string
	numbers []string
}

// assignments reads "hook=9,10 jab=5-8".
func assignments(o game.Option, value, example string) ([]assignment, error) {
	var all []assignment
	words := strings.FieldsFunc(strings.ReplaceAll(value, "=", " = "), func(r rune) bool { return strings.ContainsRune(" \t,;", r) })
	for i := 0; i < len(words); i++ {
		switch named := i+1 < len(words) && words[i+1] == "="; {
		case named && !slices.Contains(o.Calls, words[i]):
			return nil, lang.Errorf("%s has no call %.40q: %s", o.Name, words[i], suggest(words[i], o.Calls))
		case named:
			all = append(all, assignment{call: words[i]})
			i++
		case all != nil:
			all[len(all)-1].numbers = append(all[len(all)-1].numbers, words[i])
		default:
			return nil, lang.Errorf("%s cannot be %.40q: write it like %s", o.Name, value, example)
		}
	}
	for _, s := range all {
		if s.numbers == nil {
			return nil, lang.Errorf("%s gives %s no number: write it like %s", o.Name, s.call, example)
		}
	}
	return all, nil
}

func setChart(o game.Option, value string) error {
	all, err := assignments(o, value, o.Calls[len(o.Calls)-2]+"=9,10")
	if err != nil {
		return err
	}
	var moved game.Chart
	for _, s := range all {
		for _, word := range s.numbers {
			low, high, ok := totals(word)
			if !ok {
				return lang.Errorf("%s gives %s the total %.20q: two dice make 2 to 12", o.Name, s.call, word)
			}
			for total := low; total <= high; total++ {
				if moved[total] != "" {
					return lang.Errorf("%s has the total %d twice, under %s and %s: keep one", o.Name, total, moved[total], s.call)
				}
				moved[total], o.Chart[total] = s.call, s.call
			}
		}
	}
	return nil
}

// totals reads "9" or "5-8".
func totals(word string) (low, high int, ok bool) {
	from, to, isRange := strings.Cut(strings.NewReplacer("–", "-", "..", "-").Replace(word), "-")
	if !isRange {
		to = from
	}
	low, _ = strconv.Atoi(from) // a bad number is 0 or huge, so out of range
	high, _ = strconv.Atoi(to)
	return low, high, low >= 2 && high <= 12 && low <= high
}

func (s *Sport) setPoints(o game.Option, value string) error {
	all, err := assignments(o, value, o.Calls[len(o.Calls)/2]+"=3")
	if err != nil {
		return err
	}
	for _, given := range all {
		written := strings.Join(given.numbers, ",")
		n, err := strconv.Atoi(written)
		if err != nil {
			return lang.Errorf("%s for %s cannot be %.20q: it must be %s", s.optionName(o), s.callName(given.call), written, rangeOf(o))
		}
		o.Points[slices.Index(o.Calls, given.call)] = n
	}
	return nil
}
