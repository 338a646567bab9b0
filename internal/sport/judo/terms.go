package judo

import (
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
	"github.com/dicebout/dicebout/odds"
)

func (v voice) About() style.About {
	p := v.P
	return style.About{
		Name: p.Sprintf("judo"), Title: p.Sprintf("Dice judo"), Tagline: p.Sprintf("Take turns to attack, and try for the throw that ends the match."),
		Match: p.Sense("judo", "match"), Matches: p.Sense("judo", "matches"), Arena: p.Sprintf("mat"),
		Sides:      [2]string{p.Sprintf("White"), p.Sprintf("Blue")},
		Roles:      [2]string{p.Sprintf("attacks first"), p.Sprintf("attacks second")},
		SideTitles: [2]string{p.Sprintf("White: attacks first"), p.Sprintf("Blue: attacks second")},
		Subjects:   [2]string{p.Sprintf("White (attacks first)"), p.Sprintf("Blue (attacks second)")},
		WhoIsFirst: p.Sprintf("Who attacks first?"), ScoreName: p.Sprintf("waza-ari"), Minutes: 5,
		Dice: p.Sprintf("two ordinary dice"), Reads: "total", Look: "judo",
	}
}

func (v voice) ScoreUnit(n int) string { return v.P.Plural(n, "waza-ari", "waza-ari") }

func (v voice) Chart() []style.ChartRow {
	p := v.P
	row := func(call, label, meaning string, cue style.Cue) style.ChartRow {
		return style.ChartRow{Term: style.Term{Key: call, Label: label, Meaning: meaning}, Cue: cue}
	}
	return []style.ChartRow{
		row(judo.Counter, p.Sprintf("counter"), p.Sprintf("waza-ari to the defender"), style.CueDown),
		row(judo.Shido, p.Sprintf("shido"), p.Sprintf("penalty to the attacker"), style.CuePenalty),
		row(judo.NoScore, p.Sprintf("no score"), p.Sprintf("the grip is broken"), style.CueNothing),
		row(judo.WazaAri, p.Sprintf("waza-ari"), p.Sprintf("half a point"), style.CueScore),
		row(judo.Ippon, p.Sprintf("ippon"), p.Sprintf("the attacker wins"), style.CueWin),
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

func (v voice) holdFaces() string { return v.Faces(7-v.o.HoldDownFaces, 6) }

func (v voice) Option(o game.Option) style.OptionWords {
	p := v.P
	switch o.Name {
	case "rolls":
		rolls := v.o.Rolls
		return style.OptionWords{Label: p.Sprintf("rolls"), Help: p.Sprintf("rolls of regular time; 8 is the short match"),
			Chosen: p.Plural(rolls, "%d roll", "%d rolls", rolls)}
	case "hold-down":
		return style.OptionWords{Label: p.Sprintf("hold down"), Help: p.Sprintf("a waza-ari earns one die, which can pin the opponent"),
			Chosen: p.Sprintf("hold-down")}
	case "team":
		return style.OptionWords{Label: p.Sprintf("team"), Help: p.Sprintf("five a side, one match each"), Chosen: p.Sprintf("team match")}
	case "shido-limit":
		return style.OptionWords{Label: p.Sprintf("shido limit"), Help: p.Sprintf("shido that lose the match")}
	case "hold-down-faces":
		return style.OptionWords{Label: p.Sprintf("hold down faces"), Help: p.Sprintf("faces that make a hold-down, from 6 down")}
	}
	return v.Plain.Option(o)
}

func (v voice) Tables(s *odds.Solution, _ style.SolvePart) ([]style.Table, error) {
	p := v.P
	return []style.Table{{Key: "reaches", Title: p.Sprintf("Level after regular time"), Rows: []style.Row{
		{Key: judo.GoldenScore, Label: p.Sprintf("reaches golden score"), Value: s.Calls(judo.GoldenScore)},
	}}}, nil
}
