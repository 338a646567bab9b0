package style

import (
	"math/big"
	"math/rand/v2"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/odds"
)

// A Lesson is a sport's worksheets, and its own part of a lesson plan.
type Lesson struct {
	// Opener is the question that starts the lesson.
	Opener string
	// Ask is what to ask the class, with what to listen for.
	Ask        []Answer
	Worksheets []Worksheet
	// Core is the index of the worksheet that goes with the plan: the class against the odds.
	Core int
}

// A Worksheet is one activity, on the two sides of a sheet of paper.
type Worksheet struct {
	Title string
	// Skill is what it practises, and Standards the parts of Common Core 7.SP.C that it serves.
	Skill     string
	Standards []int
	// Intro is what a pupil must know to begin.
	Intro          string
	Easier, Harder []Task
}

// A Verb is the kind of work that a task asks for.
type Verb string

// The verbs.
const (
	Predict Verb = "Predict"
	WorkOut Verb = "Work it out"
	Play    Verb = "Play and record"
	Record  Verb = "Record"
	Compare Verb = "Compare"
	Explain Verb = "Explain"
)

// A Task is one numbered exercise, with its answers in it. Its text is marked up, so that a
// worksheet and its key are the same value printed twice:
//
//	[12]          a gap and its answer; [] is a gap for the pupil's own data
//	5/36  [5]/36  a fraction
//	{3-4}         dice
//	{halves 1}    a circle with so many halves shaded
//	{tally 7}     tally marks
//
// Its parts are printed in the order of its fields.
type Task struct {
	Verb Verb
	Ask  string
	// Choices are for the pupil to ring.
	Choices []string
	Grids   []Grid
	Bracket Bracket
	// Lines are sentences and sums to complete.
	Lines []string
	// Write is the number of ruled lines to leave.
	Write int
	// Answer is a model answer, or what to expect of the pupils' own data. Only the key has it.
	Answer string
}

// A Grid is a table of marked-up cells. The first cell of each row heads it, except in [Results]
// and a [Strip].
type Grid struct {
	Kind GridKind
	Head []string
	Rows [][]string
}

// A GridKind is the shape of a grid's cells.
type GridKind string

// The kinds of grid.
const (
	// Boxes have room for a number or a word.
	Boxes GridKind = ""
	// Tallies have a wide second column.
	Tallies GridKind = "tallies"
	// Outcomes is a square table of all the ways that two dice fall.
	Outcomes GridKind = "outcomes"
	// Squares are small, for shading.
	Squares GridKind = "squares"
	// Results are only for reading.
	Results GridKind = "results"
	// Strip is a reminder of the chart, in one row.
	Strip GridKind = "strip"
	// Wordlist has a word, a gap and a phrase in each row.
	Wordlist GridKind = "wordlist"
)

// Marked starts a grid's cell that the pupil is to shade. It is shaded in the key.
const Marked = "*"

// A Bracket is the rounds of a knockout, each with half as many slots as the last.
type Bracket [][]Slot

// A Slot is one line of a bracket: a small note, and marked-up text.
type Slot struct{ Note, Text string }

// Materials are what a lesson is made from. In a team match they are those of one bout.
type Materials struct {
	P        *lang.Printer
	About    About
	Chart    []ChartRow
	Roll     *game.Throw
	Solution *odds.Solution
	// Odds has what a class tallies, and Category sorts a result into one of them.
	Odds     []Row
	Category func(game.Result) string
	// ByScore means that the categories are final scores, not endings.
	ByScore bool
	// Seed is the version.
	Seed game.Seed
	// Match is the version's nth match, played to its end. Decider is the same under the rules of a
	// knockout event, if there can be any.
	Match, Decider func(n int) game.Match
	// Simulate counts the categories of so many matches.
	Simulate func(matches int) map[string]int64
}

// Rand is the version's random numbers. Every call starts them again, so that a change to one
// worksheet leaves the others as they were.
func (m Materials) Rand() *rand.Rand { return m.Seed.Rand(0) }

// Best is the match that suits an exercise best, of many from number from on.
func (m Materials) Best(from int, merit func(game.Match) int) game.Match {
	const tries = 100
	best := m.Match(from)
	most := merit(best)
	for n := from + 1; n < from+tries; n++ {
		match := m.Match(n)
		if suits := merit(match); suits > most {
			best, most = match, suits
		}
	}
	return best
}

// Chance is that of a category.
func (m Materials) Chance(category string) *big.Rat {
	for _, row := range m.Odds {
		if row.Key == category {
			return row.Value
		}
	}
	return new(big.Rat)
}

// commonest is the most likely category.
func (m Materials) commonest() Row {
	top := m.Odds[0]
	for _, row := range m.Odds {
		if row.Value.Cmp(top.Value) > 0 {
			top = row
		}
	}
	return top
}

// Label is a call in the chart's words.
func (m Materials) Label(call string) string {
	for _, row := range m.Chart {
		if row.Key == call {
			return row.Label
		}
	}
	return Words(call)
}
