package sport

import (
	"strings"

	"github.com/dicebout/dicebout/game"
)

// Summary names the changes for people: "8 rolls, hold-down", or "standard rules".
func (w *Words) Summary() string {
	var changes []string
	for _, o := range w.r.changed() {
		changes = append(changes, w.chosen(o))
	}
	if changes == nil {
		return w.p.Sprintf("standard rules")
	}
	return strings.Join(changes, ", ")
}

// Caption names the rules at the foot of a printed page: "Dice judo, 8 rolls".
func (w *Words) Caption() string {
	title, summary := w.About().Title, w.Summary()
	return w.p.Sprintf("%s, %s", title, summary)
}

// chosen names an option at its value in force: "8 rolls", or "shido limit 2".
func (w *Words) chosen(o game.Option) string {
	words := w.voice.Option(o)
	switch label, value := words.Label, Value(o); {
	case words.Chosen != "":
		return words.Chosen
	case o.Switch != nil && *o.Switch:
		return label
	case o.Switch != nil || value == off:
		return w.p.Sense("none of", "no %s", label)
	case o.Number != nil:
		return w.p.Sprintf("%s %s", label, value)
	default:
		return w.p.Sprintf("house %s", label)
	}
}

// OptionLabel is an option's name for people.
func (w *Words) OptionLabel(o game.Option) string { return w.voice.Option(o).Label }

// OptionHelp says what an option does, in a phrase.
func (w *Words) OptionHelp(o game.Option) string { return w.voice.Option(o).Help }

// Notes tell of settings that do nothing for want of their switch, and of a game file's warnings.
func (w *Words) Notes() []string {
	if file := w.r.Sport.File(); file != nil {
		return sayProblems(w.p, file.Warnings())
	}
	var notes []string
	for _, o := range w.r.changed() {
		if needed, ok := find(w.r.Options(), o.Needs); ok && !*needed.Switch {
			notes = append(notes, w.p.Sprintf("%s does nothing without %s", w.r.Sport.optionName(o).Say(w.p), w.r.Sport.optionName(needed).Say(w.p)))
		}
	}
	return notes
}
