package style

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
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

// Switch is the setting that turns an option on.
func Switch(name string) Setting { return Setting{name, "true"} }

// Often is a chance in plain words and as a percentage: "about 1 fight in 7 (15%)".
func Often(p *lang.Printer, a About, chance *big.Rat) string {
	words := p.OneIn(chance, a.Match, a.Matches)
	if chance.IsInt() {
		return words
	}
	return p.Sprintf("%s (%s)", words, p.Percent(chance, 0))
}

// Faces words the faces of one die from low to high: "a 5 or 6".
func (plain Plain) Faces(low, high int) string {
	switch high - low + 1 {
	case 0:
		return "no face"
	case 6:
		return "any face"
	}
	var faces []string
	for face := low; face <= high; face++ {
		faces = append(faces, fmt.Sprint(face))
	}
	return "a " + figure.Join(faces, "or")
}

// Totals words the totals that have a call: "10 or 11".
func (plain Plain) Totals(chart *game.Chart, call string) string {
	return figure.Join(figure.Runs(chart.Totals(call)), "or")
}

// Ways counts the ways that a game's main roll gives any of these calls.
func Ways(g *game.Game, calls ...string) int {
	ways := 0
	for _, row := range MainRoll(g).Rows() {
		for _, call := range calls {
			if row.Call.Name == call {
				ways += len(row.Moves)
			}
		}
	}
	return ways
}

// WaysBy counts the ways that a throw gives each value, such as each total.
func WaysBy(throw *game.Throw, value func(game.Move) int) map[int]int {
	ways := map[int]int{}
	for _, move := range throw.Moves() {
		ways[value(move)]++
	}
	return ways
}

// MainRoll is a game's first throw named [game.Roll] or, if there is none near the start, its first.
func MainRoll(g *game.Game) *game.Throw {
	const nearStart = 100
	var first *game.Throw
	for m := game.NewMatch(g); !m.Over() && m.Len() < nearStart; {
		t := m.Turn()
		if t.Throw == nil {
			m, _ = m.Play(t.Choice[0]) // an option is always allowed
			continue
		}
		if t.Throw.Name() == game.Roll {
			return t.Throw
		}
		if first == nil {
			first = t.Throw
		}
		m = m.Throw(0)
	}
	return first
}

// Words turns a name that programs use into one for people: "no-score" into "no score".
func Words(name string) string { return strings.ReplaceAll(name, "-", " ") }
