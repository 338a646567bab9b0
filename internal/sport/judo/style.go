// Package judo presents dice judo.
package judo

import (
	"context"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
	"github.com/dicebout/dicebout/odds"
)

// Style is dice judo's three parts.
func Style() style.Style[*judo.Options] {
	return style.Style[*judo.Options]{
		Competition: func(o *judo.Options, g *game.Game) style.Competition { return rules{o, g}.competition() },
		Voice:       func(o *judo.Options, plain style.Plain) style.Voice { return newVoice(o, plain) },
		Lesson: func(o *judo.Options, plain style.Plain, m style.Materials) style.Lesson {
			return lessons{newVoice(o, plain)}.Lesson(m)
		},
	}
}

// rules answers questions about the options in force, in no language.
type rules struct {
	o *judo.Options
	g *game.Game
}

// A voice words the rules in one language.
type voice struct {
	style.Plain
	rules
}

func newVoice(o *judo.Options, plain style.Plain) voice { return voice{plain, rules{o, plain.Game}} }

// lessons makes the worksheets, in the sport's voice.
type lessons struct{ voice }

func (voice) About() style.About {
	return style.About{
		Title: "Dice judo", Tagline: "Take turns to attack, and try for the throw that ends the match.",
		Match: "match", Matches: "matches", Arena: "mat",
		Sides: [2]string{"White", "Blue"}, Roles: [2]string{"attacks first", "attacks second"},
		ScoreName: "waza-ari", Minutes: 5,
	}
}

func (voice) Chart() []style.ChartRow {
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

func (l voice) holdFaces() string { return style.Faces(7-l.o.HoldDownFaces, 6) }

func (voice) Tables(_ context.Context, s *odds.Solution) ([]style.Table, error) {
	return []style.Table{{Key: "reaches", Title: "Level after regular time", Rows: []style.Row{
		{Key: judo.GoldenScore, Label: "reaches golden score", Value: s.Calls(judo.GoldenScore)},
	}}}, nil
}

func (l voice) Sheet(s style.Scene) style.Sheet {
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

func (v voice) Ending(key string) style.Term {
	p, t := v.P, v.Plain.Ending(key)
	switch key {
	case judo.Ippon:
		// Pupils call two waza-ari "ippon" too, so the label names the roll.
		totals := v.Totals(&v.o.Chart, judo.Ippon)
		t.Label, t.Meaning = p.Sprintf("rolled %s", totals), p.Sprintf("Ippon: the attacker rolls %s and wins at once.", totals)
	case judo.TwoWazaAri:
		t.Label, t.Meaning = p.Sprintf("two waza-ari"), p.Sprintf("A player gains a second waza-ari, even at one-all in golden score.")
	case judo.HoldDown:
		faces := v.holdFaces()
		t.Label, t.Meaning = p.Sprintf("hold-down"), p.Sprintf("After a waza-ari, the single die shows %s.", faces)
	case judo.Time:
		t.Label, t.Meaning = p.Sprintf("on time"), p.Sprintf("A player has more waza-ari when regular time ends.")
	case judo.HansokuMake:
		nth := p.Ordinal(v.o.ShidoLimit)
		t.Label, t.Meaning = p.Sprintf("%s shido", nth), p.Sprintf("Hansoku-make: a player's %s shido loses the match.", nth)
	case judo.GoldenScore:
		t.Label, t.Meaning = p.Sprintf("golden score"), p.Sprintf("A player gains their first waza-ari in golden score.")
	}
	return t
}
