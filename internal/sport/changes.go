package sport

import (
	"net/url"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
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
func (r *Rules) String() string { return r.key() }

func (r *Rules) flags() string {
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
