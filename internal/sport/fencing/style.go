// Package fencing presents dice fencing.
package fencing

import (
	"context"
	"fmt"
	"math/big"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

type look struct {
	style.Plain
	o *fencing.Options
}

// Style presents these options.
func Style(o *fencing.Options, plain style.Plain) style.Style { return look{plain, o} }

func (look) About() style.About {
	return style.About{
		Title: "Dice fencing", Tagline: "A die each, one throw for both, and a race to the last touch.",
		Match: "bout", Matches: "bouts", Arena: "piste",
		Sides: [2]string{"Left", "Right"}, Roles: [2]string{"left die", "right die"},
		TossChoice: "Pick an end, and its die.", ScoreName: "touches", OwnDice: true, Minutes: 10,
	}
}

func (l look) Chart() []style.ChartRow {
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

func (l look) Endings() []style.Term {
	touches := style.Term{Key: fencing.Touches, Label: l.target(), Meaning: "One side reaches " + l.target() + "."}
	if l.o.TimeLimit == 0 {
		return []style.Term{touches}
	}
	var endings []style.Term
	if l.o.TimeLimit >= l.o.Target() {
		endings = append(endings, touches)
	}
	if l.o.Target() > 1 {
		endings = append(endings, style.Term{Key: fencing.Time, Label: "on time", Meaning: "One side leads when the clock runs out."})
	}
	return append(endings, style.Term{Key: fencing.ExtraTime, Label: "extra time",
		Meaning: "The score is level when the clock runs out, and the next touch wins."})
}

func (l look) target() string { return figure.Count(l.o.Target(), "touch", "touches") }

func (l look) riposteFaces() string { return style.Faces(7-l.o.RiposteFaces, 6) }

func (l look) Tables(_ context.Context, s *odds.Solution) ([]style.Table, error) {
	scores, events := style.Scores(s, "Final score"), l.Events()
	scores.Brief = style.Rows(events.Categories, odds.Table(s, events.Category))
	doubles := style.Row{Key: "double-hits", Label: "double hits", Value: s.Calls(fencing.DoubleHit), Average: true}
	return []style.Table{scores, {Key: "averages", Rows: []style.Row{doubles}}}, nil
}

func (l look) Team() style.Team {
	if !l.o.Team {
		return style.Team{}
	}
	return style.Team{Size: fencing.TeamSize, Pairs: fencing.Legs()}
}

func (l look) Sheet(s style.Scene) style.Sheet {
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
func (l look) legTarget(leg int) int { return (leg + 1) * l.o.Target() / len(fencing.Legs()) }

func (look) Quiz(s style.Scene) []style.Question {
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
