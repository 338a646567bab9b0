package sport

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// Resolved has every option's value, for storage: it does not depend on today's defaults.
func (r *Rules) Resolved() []Setting {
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

// Query is the changes as a link's query, which [Sport.Settings] reads.
func (r *Rules) Query() url.Values {
	q := url.Values{}
	for _, s := range r.Changes() {
		q.Set(s.Name, s.Value)
	}
	return q
}

// String is the game and its changes as they are typed: "judo --rolls 8 --hold-down".
// Equal rules have equal strings.
func (r *Rules) String() string {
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

// Summary names the changes for people: "8 rolls, hold-down", or "standard rules".
func (r *Rules) Summary() string {
	var words []string
	for _, o := range r.changed() {
		switch {
		case o.Switch != nil:
			words = append(words, r.switchName(o))
		case o.Size:
			one := strings.TrimSuffix(strings.Replace(Label(o), "ches", "ch", 1), "s")
			words = append(words, figure.Count(*o.Number, one, Label(o)))
		case o.Number != nil:
			words = append(words, Label(o)+" "+Value(o))
		default:
			words = append(words, "house "+Label(o))
		}
	}
	if words == nil {
		return "standard rules"
	}
	return strings.Join(words, ", ")
}

// switchName is what players call the variation that a switch turns on.
func (r *Rules) switchName(o game.Option) string {
	for _, v := range r.Style.Guide(nil).Variations {
		if v.Setting == style.Switch(o.Name) {
			return strings.ToLower(v.Name)
		}
	}
	return Label(o)
}

// Label is an option's name for people.
func Label(o game.Option) string { return style.Words(o.Name) }

// Notes tell of settings that do nothing, for want of their switch.
func (r *Rules) Notes() []string {
	var notes []string
	for _, o := range r.changed() {
		if needed, ok := find(r.Options(), o.Needs); ok && !*needed.Switch {
			notes = append(notes, fmt.Sprintf("%s does nothing without %s", o.Name, o.Needs))
		}
	}
	return notes
}
