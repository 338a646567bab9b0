// Package style is how a sport presents its rules: its words, its score sheet, its odds tables and
// its habits in events. Front ends show what a Style gives them and know no sport by name.
package style

import (
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
)

// A Style is the two parts of a sport, each made from its options. A part that is nil is plain.
type Style[Options any] struct {
	// Refusal words an error from the options' Game method, or is nil to leave it to the plain words.
	Refusal func(error) error
	// Competition is how the sport competes, in no language.
	Competition func(Options, *game.Game) Competition
	// Voice is how it speaks.
	Voice func(Options, Plain) Voice
}

// A Voice words one set of options in one language. Embed [Plain] and override what the sport says
// its own way. In a team match of separate bouts, scenes, endings and solutions are those of one bout.
type Voice interface {
	About() About
	// Chart lists the main roll's calls, in the order that they are shown.
	Chart() []ChartRow
	// Ending words one of [Competition.Endings], and Category one of [Competition.Categories].
	Ending(key string) Term
	Category(key string) Term
	// Option words one of the options, at its value in force.
	Option(game.Option) OptionWords
	// ScoreUnit is what follows a score of n: "touch" or "touches".
	ScoreUnit(n int) string

	// Status says where the match stands: "Round 2 of 6".
	Status(Scene) string
	// Prompt asks for the next move of a match that is not over.
	Prompt(Scene) Prompt
	// Announce is what the referee says about the last move or, before any, to begin.
	Announce(Scene) []Line
	// Verdict says who won and how.
	Verdict(Scene) string
	// Sheet is the score sheet. That of a match with no moves is the blank one.
	Sheet(Scene) Sheet
	// Quiz is the sums that the last move called for.
	Quiz(Scene) []Question

	// Tables are the sport's own odds tables, beyond the chart, winners, endings and rolls.
	Tables(*odds.Solution, SolvePart) ([]Table, error)
	// Guide is the rules in words. The solution is nil if the rules are too large to solve.
	Guide(*odds.Solution) Guide
}

// About is what a sport is called and how a match opens.
type About struct {
	// Name is "judo", Title is "Dice judo", and Tagline one sentence to choose it by.
	Name, Title, Tagline string
	// Match and Matches are the sport's noun: "fight", "fights".
	Match, Matches string
	// Arena is where it is played: "mat".
	Arena string
	// Sides are the short names of first and second, and the default names of the players.
	Sides [2]string
	// Roles describe the sides: "red corner".
	Roles [2]string
	// SideTitles head a column or a row with a side's name and role: "White: attacks first".
	SideTitles [2]string
	// Subjects name the sides at the start of a sentence: "The red corner".
	Subjects [2]string
	// WhoIsFirst asks which player is the first side: "Who attacks first?"
	WhoIsFirst string
	// TossChoice asks the toss winner to pick one of Roles. Without it the winner plays first.
	TossChoice string
	// ScoreName is what the score counts: "touches".
	ScoreName string
	// OwnDice means that the left die is the first side's and the right die the second's.
	OwnDice bool
	// NoToss means that the player who is named first is the first side.
	NoToss bool
	// Dice describes the roll's dice: "two ordinary dice". Reads is what its chart goes by: "total",
	// "gap" or "product". That is empty if it goes by several things, or by the faces alone.
	Dice, Reads string
	// Look names the pictures that suit the sport.
	Look string
	// Minutes is about how long a standard match takes with real dice.
	Minutes int
}

// OptionWords are an option's words for people.
type OptionWords struct {
	// Label is its name, and Help says what it does in a phrase.
	Label, Help string
	// Chosen names it at its value, "8 rolls", where the label and the value would not read well.
	Chosen string
}

// SolvePart solves a smaller game that a sport makes from its rules, such as one round of boxing. The
// name tells it from the sport's other such games.
type SolvePart func(name string, g *game.Game) (*odds.Solution, error)

// A Term is a name that programs use, with its label for people and what it means.
type Term struct {
	Key     string `json:"key,omitempty"`
	Label   string `json:"label"`
	Meaning string `json:"meaning"`
}

// A ChartRow is a call on the main roll.
type ChartRow struct {
	Term
	// Dice says which rolls give it, "10, 11" or "equal". Left empty, it is filled with the totals.
	Dice string `json:"dice"`
	Cue  Cue    `json:"-"`
	// Ways, out of Of, is filled in from the rules.
	Ways int `json:"ways"`
	Of   int `json:"of"`
}

// A Setting is an option's name and its value as typed: "rolls", "8".
type Setting struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}
