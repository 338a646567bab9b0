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

type look struct {
	style.Plain
	o *boxing.Options
}

// Style presents these options.
func Style(o *boxing.Options, plain style.Plain) style.Style { return look{plain, o} }

func (look) About() style.About {
	return style.About{
		Title: "Dice boxing", Tagline: "Trade punches, stay on your feet, and win on the judge's card.",
		Match: "fight", Matches: "fights", Arena: "ring",
		Sides: [2]string{"Red", "Blue"}, Roles: [2]string{"red corner", "blue corner"},
		TossChoice: "Pick a corner. Red opens every round.", ScoreName: "points", Minutes: 10,
	}
}

func (l look) Chart() []style.ChartRow {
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

func (l look) worth(call string) string {
	if points := l.o.Worth(call); points > 0 {
		return figure.Count(points, "point", "points")
	}
	return "no points"
}

func (l look) outFaces() string { return style.Faces(1, l.o.KnockoutFaces) }

// extraRounds reports whether an ordinary fight has them. In a team match only the decider does.
func (l look) extraRounds() bool { return l.o.NoDraws && !l.o.Team }

func (l look) Endings() []style.Term {
	var endings []style.Term
	add := func(possible bool, key, label, meaning string) {
		if possible {
			endings = append(endings, style.Term{Key: key, Label: label, Meaning: meaning})
		}
	}
	downs := l.knockdowns()
	add(downs && l.o.KnockoutFaces > 0, boxing.Knockout, "knockout", "A floored boxer throws "+l.outFaces()+" at the count.")
	add(downs && l.o.ThreeKnockdowns && l.o.Punches >= 3 && l.o.KnockoutFaces < 6,
		boxing.ThreeKnockdowns, "three knockdowns", "A boxer goes down three times in one round.")
	add(true, boxing.Points, "on points", "One boxer has the higher total on the card after the last round.")
	add(l.extraRounds(), boxing.ExtraRounds, "extra rounds", "An extra round separates boxers who were level.")
	add(!l.extraRounds(), game.Draw, "draw", "The totals on the card are equal.")
	return endings
}

func (l look) Tables(ctx context.Context, _ *odds.Solution) ([]style.Table, error) {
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

func (l look) Team() style.Team {
	if !l.o.Team {
		return style.Team{}
	}
	single := style.Setting{Name: "team", Value: "false"}
	return style.InOrder(boxing.TeamSize, []style.Setting{single, {Name: "no-draws", Value: "false"}}, []style.Setting{single})
}
