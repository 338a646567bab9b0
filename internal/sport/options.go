package sport

import (
	"fmt"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// Summary names the changes for people: "8 rolls, hold-down", or "standard rules".
func (w *Words) Summary() string {
	var words []string
	for _, o := range w.r.changed() {
		words = append(words, w.change(o))
	}
	if words == nil {
		return "standard rules"
	}
	return strings.Join(words, ", ")
}

func (w *Words) change(o game.Option) string {
	switch {
	case o.Switch != nil:
		for _, v := range w.voice.Guide(nil).Variations {
			if v.Setting == style.Switch(o.Name) {
				return strings.ToLower(v.Name)
			}
		}
		return Label(o)
	case o.Size:
		one := strings.TrimSuffix(strings.Replace(Label(o), "ches", "ch", 1), "s")
		return figure.Count(w.r.sizeValue(), one, Label(o))
	case o.Number != nil:
		return Label(o) + " " + Value(o)
	}
	return "house " + Label(o)
}

// OptionLabel is an option's name for people.
func (w *Words) OptionLabel(o game.Option) string { return style.Words(o.Name) }

// OptionHelp says what an option does, in a phrase.
func (w *Words) OptionHelp(o game.Option) string { return o.Help }

// OptionRange says which numbers an option takes.
func (w *Words) OptionRange(o game.Option) string { return o.Range() }

// InForce states every rule in force, in plain sentences. The chart completes them.
func (w *Words) InForce() []string {
	guide := w.HowToPlay()
	for _, v := range guide.Variations {
		if v.On {
			guide.Steps = append(guide.Steps, v.Rule)
		}
	}
	return guide.Steps
}

// Notes tell of settings that do nothing, for want of their switch.
func (w *Words) Notes() []string {
	var notes []string
	for _, o := range w.r.changed() {
		if needed, ok := find(w.r.Options(), o.Needs); ok && !*needed.Switch {
			notes = append(notes, fmt.Sprintf("%s does nothing without %s", o.Name, o.Needs))
		}
	}
	return notes
}
