// Package lesson is what a sport's worksheets are made of, and the worksheets that sports share. A
// task holds its own answers, so a worksheet and its key are one value printed twice.
package lesson

import (
	"github.com/dicebout/dicebout/internal/lang"
)

// A Lesson is a sport's worksheets, and its own part of a lesson plan.
type Lesson struct {
	// Opener is the question that starts the lesson.
	Opener string
	// Questions are for the discussion at the end.
	Questions  []Question
	Worksheets []Worksheet
	// Core is the index of the worksheet that goes with the plan: the class against the odds.
	Core int
	// Counting is the index of the worksheet that counts the ways that the dice fall.
	Counting int
}

// A Question is for the teacher to ask, with the answer to listen for.
type Question struct{ Ask, Answer Text }

// A Worksheet is one activity, on the two sides of a sheet of paper.
type Worksheet struct {
	Title string
	// Skill is what it practises, and Standards the parts of Common Core 7.SP.C that it serves.
	Skill     string
	Standards []int
	// Intro is what a pupil must know to begin.
	Intro          Text
	Easier, Harder []Task
}

// A Task is one numbered exercise. Its parts are printed in the order of its fields. It must state
// every rule that its answer depends on, unless the same side of the sheet already does.
type Task struct {
	Verb Verb
	Ask  Text
	// Choices are for the pupil to ring.
	Choices []string
	Grids   []Grid
	Bracket Bracket
	// Lines are sentences and sums to complete.
	Lines []Text
	// Write is the number of ruled lines to leave.
	Write int
	// Answer is a model answer, or what to expect of the pupils' own data. Only the key has it.
	Answer Text
}

// A Bracket is the rounds of a knockout, each with half as many slots as the last.
type Bracket [][]Slot

// A Slot is one line of a bracket, with a small note at its end.
type Slot struct {
	Name Text
	Note string
}

// A Verb is the kind of work that a task asks for.
type Verb int

// The verbs.
const (
	Predict Verb = iota
	WorkOut
	Play
	Record
	Compare
	Explain
)

// Say is the short sentence that opens a task.
func (v Verb) Say(p *lang.Printer) string {
	switch v {
	case Predict:
		return p.Sprintf("Predict.")
	case WorkOut:
		return p.Sprintf("Work it out.")
	case Play:
		return p.Sprintf("Play and record.")
	case Record:
		return p.Sprintf("Record.")
	case Compare:
		return p.Sprintf("Compare.")
	}
	return p.Sprintf("Explain.")
}

// Plain is the lesson of a game that has none of its own, such as one from a game file.
func Plain(m Materials) Lesson {
	l := Lesson{Opener: m.P.Sprintf("Is this game fair, and how could we find out?"), Core: 1, Worksheets: []Worksheet{countingWays(m), whoWins(m)}}
	if chartGoesByTotal(m) {
		l.Worksheets[0] = CountingTotals(m, "")
	}
	if len(m.Odds) > 1 {
		l.Worksheets = append(l.Worksheets, Tallying(m, m.P.Sprintf("How did they end?")))
	}
	return l
}
