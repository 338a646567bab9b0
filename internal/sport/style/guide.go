package style

import (
	"math/big"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
)

// A Guide is the rules in force, in words. Each string is a short paragraph.
type Guide struct {
	// Needs is what to gather.
	Needs string `json:"needs"`
	// Steps are how to play, in order. The chart and the endings complete them.
	Steps []string `json:"steps"`
	// Variations lists all that the sport has, with those in force marked.
	Variations []Variation `json:"variations"`
	// InEvents are variations that belong to a tournament, and so have no setting.
	InEvents []Term `json:"events,omitempty"`
	// Rulings settle the cases that the rules in force leave open.
	Rulings    []string `json:"rulings"`
	Customs    []string `json:"customs"`
	Tips       []string `json:"tips"`
	Questions  []Answer `json:"questions"`
	Glossary   []Term   `json:"glossary"`
	Background string   `json:"background"`
}

// A Variation is a well-known change to the rules.
type Variation struct {
	Name string `json:"name"`
	Rule string `json:"rule"`
	// Setting turns it on.
	Setting Setting `json:"setting"`
	On      bool    `json:"on"`
	// Rulings join the guide's when it is on.
	Rulings []string `json:"-"`
}

// An Answer is a question that players ask, answered.
type Answer struct {
	Question string `json:"question"`
	Text     string `json:"answer"`
}

// If is text where the rules in force make it true, and otherwise empty. Empty paragraphs, and
// questions with an empty answer, are dropped from a guide.
func If(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}

// Present is the texts that are not empty.
func Present(texts ...string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// Paragraph joins whole sentences, leaving out the empty ones.
func Paragraph(sentences ...string) string { return strings.Join(Present(sentences...), " ") }

// Switch is the setting that turns an option on.
func Switch(name string) Setting { return Setting{name, "true"} }

// Often is a chance in plain words and as a percentage: "about 1 fight in 7 (15%)".
func Often(p *lang.Printer, a About, chance *big.Rat) string {
	words := p.OneIn(chance, a.Match, a.Matches)
	if chance.IsInt() {
		return words
	}
	percent := p.Percent(chance, 0)
	return p.Sprintf("%s (%s)", words, percent)
}

// Words turns a name that programs use into one for people: "no-score" into "no score".
func Words(name string) string { return strings.ReplaceAll(name, "-", " ") }
