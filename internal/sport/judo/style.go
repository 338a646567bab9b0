// Package judo presents dice judo.
package judo

import (
	"context"
	"fmt"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
	"github.com/dicebout/dicebout/odds"
)

type look struct {
	style.Plain
	o *judo.Options
}

// Style presents these options.
func Style(o *judo.Options, plain style.Plain) style.Style { return look{plain, o} }

func (look) About() style.About {
	return style.About{
		Title: "Dice judo", Tagline: "Take turns to attack, and try for the throw that ends the match.",
		Match: "match", Matches: "matches", Arena: "mat",
		Sides: [2]string{"White", "Blue"}, Roles: [2]string{"attacks first", "attacks second"},
		ScoreName: "waza-ari", Minutes: 5,
	}
}

func (look) Chart() []style.ChartRow {
	row := func(call, label, meaning string, cue style.Cue) style.ChartRow {
		return style.ChartRow{Term: style.Term{Key: call, Label: label, Meaning: meaning}, Cue: cue}
	}
	return []style.ChartRow{
		row(judo.Counter, "counter", "waza-ari to the defender", style.CueDown),
		row(judo.Shido, "shido", "penalty to the attacker", style.CuePenalty),
		row(judo.NoScore, "no score", "the grip is broken", style.CueNothing),
		row(judo.WazaAri, "waza-ari", "half a point", style.CueScore),
		row(judo.Ippon, "ippon", "the attacker wins", style.CueWin),
	}
}

func (l look) has(calls ...string) bool { return style.Ways(l.Game, calls...) > 0 }

func (l look) Endings() []style.Term {
	ippon, scores := style.Totals(&l.o.Chart, judo.Ippon), l.has(judo.WazaAri, judo.Counter)
	var endings []style.Term
	add := func(possible bool, key, label, meaning string) {
		if possible {
			endings = append(endings, style.Term{Key: key, Label: label, Meaning: meaning})
		}
	}
	// Pupils call two waza-ari "ippon" too, so the label names the roll.
	add(l.has(judo.Ippon), judo.Ippon, "rolled "+ippon, "Ippon: the attacker rolls "+ippon+" and wins at once.")
	add(scores, judo.TwoWazaAri, "two waza-ari", "A player gains a second waza-ari, even at one-all in golden score.")
	add(scores && l.o.HoldDown, judo.HoldDown, "hold-down", "After a waza-ari, the single die shows "+l.holdFaces()+".")
	add(scores, judo.Time, "on time", "A player has more waza-ari when regular time ends.")
	add(l.has(judo.Shido), judo.HansokuMake, figure.Ordinal(l.o.ShidoLimit)+" shido",
		fmt.Sprintf("Hansoku-make: a player's %s shido loses the match.", figure.Ordinal(l.o.ShidoLimit)))
	add(scores, judo.GoldenScore, "golden score", "A player gains their first waza-ari in golden score.")
	return endings
}

func (l look) holdFaces() string { return style.Faces(7-l.o.HoldDownFaces, 6) }

func (look) Tables(_ context.Context, s *odds.Solution) ([]style.Table, error) {
	return []style.Table{{Key: "reaches", Title: "Level after regular time", Rows: []style.Row{
		{Key: judo.GoldenScore, Label: "reaches golden score", Value: s.Calls(judo.GoldenScore)},
	}}}, nil
}

func (l look) Team() style.Team {
	if !l.o.Team {
		return style.Team{}
	}
	return style.InOrder(judo.TeamSize, []style.Setting{{Name: "team", Value: "false"}}, nil)
}

func (l look) Sheet(s style.Scene) style.Sheet {
	sheet := s.Sheet()
	return style.Sheet{
		Columns: style.SideBySide(),
		Rows: []style.SheetRow{
			style.Pair("Waza-ari", style.Ticks, sheet.Score(), 2),
			style.Pair("Shido", style.Crosses, sheet.Total(judo.Shido), l.o.ShidoLimit),
		},
		Clock: style.Clock{Label: "Rolls", Used: min(s.Rolls(), l.o.Rolls), Of: l.o.Rolls},
	}
}
