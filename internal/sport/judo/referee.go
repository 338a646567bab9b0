package judo

import (
	"fmt"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
)

func (l voice) Status(s style.Scene) string {
	switch {
	case s.Called(judo.GoldenScore):
		return "Golden score"
	case s.Over() || s.Turn().Throw.Name() == judo.HoldDown:
		return fmt.Sprintf("Roll %d of %d", s.Rolls(), l.o.Rolls)
	}
	return fmt.Sprintf("Roll %d of %d", s.Rolls()+1, l.o.Rolls)
}

func (l voice) Prompt(s style.Scene) style.Prompt {
	t := s.Turn()
	if t.Throw.Name() == judo.HoldDown {
		text := fmt.Sprintf("%s tries a hold-down: %s wins.", s.Name(t.Side), l.holdFaces())
		return style.Prompt{Text: text, Action: "Hold down"}
	}
	return style.Prompt{Text: s.Name(t.Side) + " attacks.", Action: "Roll"}
}

func (l voice) Announce(s style.Scene) []style.Line {
	if s.Len() == 0 {
		return []style.Line{{Side: game.Nobody, Shout: "Hajime!", Plain: "Bow, and begin.", Cue: style.CueStart}}
	}
	lines := s.Lines(l.line)
	if s.Over() {
		lines = append(lines, style.Line{Side: game.Nobody, Shout: "Soremade!", Plain: "That is all. Bow.", Cue: style.CueEnd})
	}
	return lines
}

func (l voice) line(s style.Scene, c game.Call) style.Line {
	who, other := s.Name(c.Side), s.Name(c.Side.Other())
	switch c.Name {
	case judo.Ippon:
		return style.Say(style.CueWin, "Ippon!", who+" lands a perfect throw.")
	case judo.WazaAri:
		return style.Say(style.CueScore, "Waza-ari!", who+" throws "+other+": "+half(s, c.Side))
	case judo.Counter:
		return style.Say(style.CueDown, "Counter! Waza-ari!", other+" turns the throw round: "+half(s, c.Side.Other()))
	case judo.Shido:
		penalties := s.Sheet().Total(judo.Shido)[c.Side]
		return style.Say(style.CuePenalty, "Matte! Shido!",
			fmt.Sprintf("%s did not really attack: penalty %d of %d.", who, penalties, l.o.ShidoLimit))
	case judo.HoldDown:
		return style.Say(style.CueWin, "Osaekomi! Ippon!", who+" holds "+other+" down.")
	case judo.Escape:
		return style.Say(style.CueEscape, "Toketa!", other+" wriggles free.")
	case judo.GoldenScore:
		return style.Say(style.CueBell, "Golden score!", "Time is up and it is level: the next score wins.")
	}
	return style.Say(style.CueNothing, "No score.", other+" breaks the grip.")
}

func half(s style.Scene, scorer game.Side) string {
	if s.Score()[scorer] == 2 {
		return "two halves make a whole."
	}
	return "half a point."
}

func (l voice) Verdict(s style.Scene) string {
	r := s.Turn().Result
	how := "by ippon"
	switch r.Ending {
	case judo.TwoWazaAri:
		how = "with two waza-ari"
	case judo.Time:
		how = "on time, by one waza-ari"
	case judo.GoldenScore:
		how = "in golden score"
	case judo.HoldDown:
		how = "by a hold-down"
	case judo.HansokuMake:
		how = fmt.Sprintf("by hansoku-make: %s's %s shido", s.Name(r.Winner.Other()), figure.Ordinal(l.o.ShidoLimit))
	}
	return fmt.Sprintf("%s wins %s.", s.Name(r.Winner), how)
}
