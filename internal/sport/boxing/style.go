// Package boxing presents dice boxing.
package boxing

import (
	"context"
	"fmt"
	"math/big"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

// Style is dice boxing's three parts.
func Style() style.Style[*boxing.Options] {
	return style.Style[*boxing.Options]{
		Competition: func(o *boxing.Options, g *game.Game) style.Competition { return rules{o, g}.competition() },
		Voice:       func(o *boxing.Options, plain style.Plain) style.Voice { return newVoice(o, plain) },
		Lesson: func(o *boxing.Options, plain style.Plain, m style.Materials) style.Lesson {
			return lessons{newVoice(o, plain)}.Lesson(m)
		},
	}
}

// rules answers questions about the options in force, in no language.
type rules struct {
	o *boxing.Options
	g *game.Game
}

// A voice words the rules in one language.
type voice struct {
	style.Plain
	rules
}

func newVoice(o *boxing.Options, plain style.Plain) voice { return voice{plain, rules{o, plain.Game}} }

// lessons makes the worksheets, in the sport's voice.
type lessons struct{ voice }

func (voice) About() style.About {
	return style.About{
		Title: "Dice boxing", Tagline: "Trade punches, stay on your feet, and win on the judge's card.",
		Match: "fight", Matches: "fights", Arena: "ring",
		Sides: [2]string{"Red", "Blue"}, Roles: [2]string{"red corner", "blue corner"},
		TossChoice: "Pick a corner. Red opens every round.", ScoreName: "points", Minutes: 10,
	}
}

func (l voice) Chart() []style.ChartRow {
	row := func(call, more string, cue style.Cue) style.ChartRow {
		return style.ChartRow{Term: style.Term{Key: call, Label: call, Meaning: l.worth(call) + more}, Cue: cue}
	}
	uppercut := row(boxing.Uppercut, "", style.CueBig)
	uppercut.Dice = "5 and 5"
	return []style.ChartRow{
		row(boxing.Blocked, "", style.CueNothing),
		row(boxing.Jab, "", style.CueScore),
		row(boxing.Hook, "", style.CueBig),
		uppercut,
		row(boxing.Knockdown, " and a count", style.CueDown),
	}
}

func (l voice) worth(call string) string {
	if points := l.o.Worth(call); points > 0 {
		return figure.Count(points, "point", "points")
	}
	return "no points"
}

func (l voice) outFaces() string { return style.Faces(1, l.o.KnockoutFaces) }

func (l voice) Tables(ctx context.Context, _ *odds.Solution) ([]style.Table, error) {
	punch, err := odds.Solve(ctx, l.o.Punch())
	if err != nil {
		return nil, err
	}
	round, err := odds.Solve(ctx, l.o.Round())
	if err != nil {
		return nil, err
	}
	points := new(big.Rat)
	for n, chance := range odds.Table(punch, func(r game.Result) int { return r.Score[game.First] }) {
		points.Add(points, chance.Mul(chance, big.NewRat(int64(n), 1)))
	}
	out := style.Ends(punch, boxing.Knockout)
	return []style.Table{
		{Key: "punch", Title: "One punch", Rows: []style.Row{
			{Key: "points", Label: "average points", Value: points, Average: true},
			{Key: boxing.Knockout, Label: "knocks out", Value: out, Note: fmt.Sprintf("%s in %s", out.Num(), out.Denom())},
		}},
		{Key: "round", Title: "One round, on punch points alone", Rows: []style.Row{
			{Key: "first", Label: "red", Value: style.Wins(round, game.First)},
			{Key: "second", Label: "blue", Value: style.Wins(round, game.Second)},
			{Key: "even", Label: "even", Value: style.Wins(round, game.Nobody)},
		}},
	}, nil
}

func (v voice) Ending(key string) style.Term {
	p, t := v.P, v.Plain.Ending(key)
	switch key {
	case boxing.Knockout:
		faces := v.outFaces()
		t.Label, t.Meaning = p.Sprintf("knockout"), p.Sprintf("A floored boxer throws %s at the count.", faces)
	case boxing.ThreeKnockdowns:
		t.Label, t.Meaning = p.Sprintf("three knockdowns"), p.Sprintf("A boxer goes down three times in one round.")
	case boxing.Points:
		t.Label, t.Meaning = p.Sprintf("on points"), p.Sprintf("One boxer has the higher total on the card after the last round.")
	case boxing.ExtraRounds:
		t.Label, t.Meaning = p.Sprintf("extra rounds"), p.Sprintf("An extra round separates boxers who were level.")
	case game.Draw:
		t.Label, t.Meaning = p.Sense("tie", "draw"), p.Sprintf("The totals on the card are equal.")
	}
	return t
}
