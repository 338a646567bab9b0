package sport

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
)

// Resolved has every option's value, for storage: it does not depend on today's defaults. Of a game file
// it has the whole text. [Catalogue.Restore] reads it.
func (r *Rules) Resolved() []Setting {
	if file := r.Sport.File(); file != nil {
		return []Setting{{Name: FileField, Value: file.Text()}}
	}
	var settings []Setting
	for _, o := range r.Options() {
		settings = append(settings, Setting{Name: o.Name, Value: Value(o)})
	}
	return settings
}

func (r *Rules) changed() []game.Option {
	var changed []game.Option
	standard := r.Sport.Options()
	for i, o := range r.Options() {
		standard[i].Usual = o.Usual
		if Value(o) != Value(standard[i]) {
			changed = append(changed, o)
		}
	}
	return changed
}

// Changes is the fewest settings that make these rules. The standard rules have none.
func (r *Rules) Changes() []Setting {
	var settings []Setting
	standard := r.Sport.Options()
	for _, o := range r.changed() {
		was := standard[slices.IndexFunc(standard, func(s game.Option) bool { return s.Name == o.Name })]
		settings = append(settings, Setting{Name: o.Name, Value: difference(o, was)})
	}
	return settings
}

// Query is the changes as a link's query, which [Sport.Settings] reads. For a game read from a file it
// is the file, which [Catalogue.Open] reads.
func (r *Rules) Query() url.Values {
	q := url.Values{}
	if r.Sport.Name == FileName {
		q.Set(FileField, r.Sport.file.packed())
	}
	for _, s := range r.Changes() {
		q.Set(s.Name, s.Value)
	}
	return q
}

// String is the game and its changes as they are typed: "judo --rolls 8 --hold-down".
// For a game read from a file it is a hash of the file. Equal rules have equal strings.
func (r *Rules) String() string { return r.key() }

func (r *Rules) flags() string {
	if r.Sport.Name == FileName {
		return r.Sport.file.id()
	}
	words := []string{r.Sport.Name}
	for _, s := range r.Changes() {
		if s.Value == "true" {
			words = append(words, "--"+s.Name)
			continue
		}
		for value := range strings.FieldsSeq(s.Value) {
			words = append(words, "--"+s.Name, value)
		}
	}
	return strings.Join(words, " ")
}

// Value writes an option's value in force, as a [Setting] takes it.
func Value(o game.Option) string { return difference(o, game.Option{}) }

// difference is like Value, but of a chart or points it leaves out what was has too.
func difference(o, was game.Option) string {
	switch {
	case o.Switch != nil:
		return strconv.FormatBool(*o.Switch)
	case o.Number != nil && *o.Number == 0 && o.Optional:
		return off
	case o.Number != nil && *o.Number == 0:
		return strconv.Itoa(o.Usual)
	case o.Number != nil:
		return strconv.Itoa(*o.Number)
	}
	var parts []string
	for i, call := range o.Calls {
		var numbers []string
		if o.Chart != nil {
			for _, total := range o.Chart.Totals(call) {
				if was.Chart == nil || was.Chart[total] != call {
					numbers = append(numbers, strconv.Itoa(total))
				}
			}
		} else if was.Points == nil || was.Points[i] != o.Points[i] {
			numbers = []string{strconv.Itoa(o.Points[i])}
		}
		if numbers != nil {
			parts = append(parts, call+"="+strings.Join(numbers, ","))
		}
	}
	return strings.Join(parts, " ")
}
