// Package fencing presents dice fencing.
package fencing

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

// Style is dice fencing's three parts.
func Style() style.Style[*fencing.Options] {
	return style.Style[*fencing.Options]{
		Competition: func(o *fencing.Options, g *game.Game) style.Competition { return rules{o, g}.competition() },
		Voice:       func(o *fencing.Options, plain style.Plain) style.Voice { return newVoice(o, plain) },
		Lesson: func(o *fencing.Options, plain style.Plain, m style.Materials) style.Lesson {
			return lessons{newVoice(o, plain)}.Lesson(m)
		},
	}
}

// rules answers questions about the options in force, in no language.
type rules struct {
	o *fencing.Options
	g *game.Game
}

// A voice words the rules in one language.
type voice struct {
	style.Plain
	rules
}

func newVoice(o *fencing.Options, plain style.Plain) voice { return voice{plain, rules{o, plain.Game}} }

// lessons makes the worksheets, in the sport's voice.
type lessons struct{ voice }

func (voice) About() style.About {
	return style.About{
		Title: "Dice fencing", Tagline: "A die each, one throw for both, and a race to the last touch.",
		Match: "bout", Matches: "bouts", Arena: "piste",
		Sides: [2]string{"Left", "Right"}, Roles: [2]string{"left die", "right die"},
		TossChoice: "Pick an end, and its die.", ScoreName: "touches", OwnDice: true, Minutes: 10,
	}
}

func (l voice) Chart() []style.ChartRow {
	row := func(call, dice, label, meaning string, cue style.Cue) style.ChartRow {
		return style.ChartRow{Term: style.Term{Key: call, Label: label, Meaning: meaning}, Dice: dice, Cue: cue}
	}
	parry, double := "nothing", "a touch to both"
	if l.o.Target() == 1 {
		double = "roll again"
	}
	if l.o.Riposte {
		parry = "the higher die ripostes"
	}
	var gaps []int
	for gap := 1; gap < l.o.TouchMargin; gap++ {
		gaps = append(gaps, gap)
	}
	by := fmt.Sprintf(" by %d+", l.o.TouchMargin)
	return []style.ChartRow{
		row(fencing.TouchFirst, "left"+by, "touch left", "a touch to the left", style.CueScore),
		row(fencing.TouchSecond, "right"+by, "touch right", "a touch to the right", style.CueScore),
		row(fencing.Parry, figure.Join(figure.Runs(gaps), "or")+" apart", "parry", parry, style.CueNothing),
		row(fencing.DoubleHit, "equal", "double hit", double, style.CueBoth),
		row(fencing.RightOfWay, "equal", "right of way", "a touch to the last scorer", style.CueBig),
	}
}

func (l voice) target() string { return figure.Count(l.o.Target(), "touch", "touches") }

func (l voice) riposteFaces() string { return style.Faces(7-l.o.RiposteFaces, 6) }

func (l voice) Tables(_ context.Context, s *odds.Solution) ([]style.Table, error) {
	scores := style.Scores(s, "Final score")
	scores.Brief = style.Rows(style.Terms(l.categories(), l.Category), odds.Table(s, category))
	doubles := style.Row{Key: "double-hits", Label: "double hits", Value: s.Calls(fencing.DoubleHit), Average: true}
	return []style.Table{scores, {Key: "averages", Rows: []style.Row{doubles}}}, nil
}

func (l voice) Sheet(s style.Scene) style.Sheet {
	marks := s.Sheet()
	sheet := style.Sheet{
		Columns: style.SideBySide(),
		Rows:    []style.SheetRow{style.Pair("Touches", style.Tally, marks.Score(), l.o.Target())},
		Total:   style.Pair("Total", style.Number, marks.Score(), 0),
		Clock:   style.Clock{Label: "Rolls", Used: min(s.Rolls(), l.o.TimeLimit), Of: l.o.TimeLimit},
	}
	if !l.o.Team {
		return sheet
	}
	sheet.Corner, sheet.Rows = "Leg", nil
	for i := range fencing.Legs() {
		row := style.Pair(fmt.Sprintf("%d: to %d", i+1, l.legTarget(i)), style.Tally, marks.Row(i, game.Score), 2*l.legTarget(0))
		row.Current = i == marks.Closed() && !s.Over()
		row.Cells[0].Blank, row.Cells[1].Blank = i > marks.Closed(), i > marks.Closed()
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet
}

// legTarget is the score that ends a relay's leg, counted from 0.
func (l voice) legTarget(leg int) int { return (leg + 1) * l.o.Target() / len(fencing.Legs()) }

func (voice) Quiz(s style.Scene) []style.Question {
	roll, ok := s.LastRoll()
	if !ok {
		return nil
	}
	high, low := max(roll.Die(0), roll.Die(1)), min(roll.Die(0), roll.Die(1))
	return []style.Question{{
		Ask:    fmt.Sprintf("Find the difference: %d − %d", high, low),
		Answer: high - low, Working: fmt.Sprintf("%d − %d = %d", high, low, high-low),
	}}
}

func byAtMost(s *odds.Solution, touches int) *big.Rat {
	return s.Chance(func(r game.Result) bool { return margin(r) <= touches })
}

func margin(r game.Result) int { return max(r.Score[0]-r.Score[1], r.Score[1]-r.Score[0]) }

func (v voice) Ending(key string) style.Term {
	p, t := v.P, v.Plain.Ending(key)
	switch key {
	case fencing.Touches:
		touches := v.o.Target()
		t.Label, t.Meaning = v.target(), p.Plural(touches, "One side reaches %d touch.", "One side reaches %d touches.", touches)
	case fencing.Time:
		t.Label, t.Meaning = p.Sprintf("on time"), p.Sprintf("One side leads when the clock runs out.")
	case fencing.ExtraTime:
		t.Label, t.Meaning = p.Sprintf("extra time"), p.Sprintf("The score is level when the clock runs out, and the next touch wins.")
	}
	return t
}

func (v voice) Category(key string) style.Term {
	p, t := v.P, v.Plain.Category(key)
	by, timed := slices.Index(v.categories(), key)+1, v.o.TimeLimit > 0
	score := lang.Score([2]int{v.o.Target(), v.o.Target() - by})
	switch {
	case by == 0:
		return t
	case by == wide && timed:
		t.Label = p.Plural(by, "by %d touch or wider", "by %d touches or wider", by)
	case by == wide:
		t.Label = p.Sprintf("%s or wider", score)
	case timed:
		t.Label = p.Plural(by, "by %d touch", "by %d touches", by)
	default:
		t.Label = score
	}
	t.Meaning = p.Plural(by, "Won by %d touch.", "Won by %d touches.", by)
	if by == wide {
		t.Meaning = p.Plural(by, "Won by %d touch or more.", "Won by %d touches or more.", by)
	}
	return t
}
