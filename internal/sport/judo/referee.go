package judo

import (
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
)

func (v voice) Status(s style.Scene) string {
	roll, rolls := s.Rolls()+1, v.o.Rolls
	switch {
	case s.Called(judo.GoldenScore):
		return v.P.Sprintf("Golden score")
	case s.Over() || s.Turn().Throw.Name() == judo.HoldDown:
		roll--
	}
	return v.P.Sprintf("Roll %d of %d", roll, rolls)
}

func (v voice) Prompt(s style.Scene) style.Prompt {
	p, t := v.P, s.Turn()
	player := s.Name(t.Side)
	if t.Throw.Name() == judo.HoldDown {
		faces := v.holdFaces()
		return style.Prompt{Text: p.Sprintf("%s tries a hold-down: %s wins.", player, faces), Action: p.Sprintf("Hold down")}
	}
	return style.Prompt{Text: p.Sprintf("%s attacks.", player), Action: p.Sprintf("Roll")}
}

func (v voice) Announce(s style.Scene) []style.Line {
	p := v.P
	if s.Len() == 0 {
		return []style.Line{{Side: game.Nobody, Shout: p.Sprintf("Hajime!"), Plain: p.Sprintf("Bow, and begin."), Cue: style.CueStart}}
	}
	lines := s.Lines(v.line)
	if s.Over() {
		lines = append(lines, style.Line{Side: game.Nobody, Shout: p.Sprintf("Soremade!"), Plain: p.Sprintf("That is all. Bow."), Cue: style.CueEnd})
	}
	return lines
}

func (v voice) line(s style.Scene, c game.Call) style.Line {
	p, attacker, defender := v.P, s.Name(c.Side), s.Name(c.Side.Other())
	switch c.Name {
	case judo.Ippon:
		return style.Say(style.CueWin, p.Sprintf("Ippon!"), p.Sprintf("%s lands a perfect throw.", attacker))
	case judo.WazaAri:
		if s.Score()[c.Side] == 2 {
			return style.Say(style.CueScore, p.Sprintf("Waza-ari!"), p.Sprintf("%s throws %s: two halves make a whole.", attacker, defender))
		}
		return style.Say(style.CueScore, p.Sprintf("Waza-ari!"), p.Sprintf("%s throws %s: half a point.", attacker, defender))
	case judo.Counter:
		if s.Score()[c.Side.Other()] == 2 {
			return style.Say(style.CueDown, p.Sprintf("Counter! Waza-ari!"), p.Sprintf("%s turns the throw round: two halves make a whole.", defender))
		}
		return style.Say(style.CueDown, p.Sprintf("Counter! Waza-ari!"), p.Sprintf("%s turns the throw round: half a point.", defender))
	case judo.Shido:
		penalty, limit := s.Sheet().Total(judo.Shido)[c.Side], v.o.ShidoLimit
		return style.Say(style.CuePenalty, p.Sprintf("Matte! Shido!"), p.Sprintf("%s did not really attack: penalty %d of %d.", attacker, penalty, limit))
	case judo.HoldDown:
		return style.Say(style.CueWin, p.Sprintf("Osaekomi! Ippon!"), p.Sprintf("%s holds %s down.", attacker, defender))
	case judo.Escape:
		return style.Say(style.CueEscape, p.Sprintf("Toketa!"), p.Sprintf("%s wriggles free.", defender))
	case judo.GoldenScore:
		return style.Say(style.CueBell, p.Sprintf("Golden score!"), p.Sprintf("Time is up and it is level: the next score wins."))
	}
	return style.Say(style.CueNothing, p.Sprintf("No score."), p.Sprintf("%s breaks the grip.", defender))
}

func (v voice) Verdict(s style.Scene) string {
	p, r := v.P, s.Turn().Result
	winner, loser := s.Name(r.Winner), s.Name(r.Winner.Other())
	switch r.Ending {
	case judo.TwoWazaAri:
		return p.Sprintf("%s wins with two waza-ari.", winner)
	case judo.Time:
		return p.Sprintf("%s wins on time, by one waza-ari.", winner)
	case judo.GoldenScore:
		return p.Sprintf("%s wins in golden score.", winner)
	case judo.HoldDown:
		return p.Sprintf("%s wins by a hold-down.", winner)
	case judo.HansokuMake:
		nth := p.Ordinal(v.o.ShidoLimit)
		return p.Sprintf("%s wins by hansoku-make: %s's %s shido.", winner, loser, nth)
	}
	return p.Sprintf("%s wins by ippon.", winner)
}

func (v voice) Sheet(s style.Scene) style.Sheet {
	p, marks := v.P, s.Sheet()
	return style.Sheet{
		Columns: style.SideBySide(),
		Rows: []style.SheetRow{
			style.Pair(p.Sprintf("Waza-ari"), style.Ticks, marks.Score(), 2),
			style.Pair(p.Sprintf("Shido"), style.Crosses, marks.Total(judo.Shido), v.o.ShidoLimit),
		},
		Clock: style.Clock{Label: p.Sprintf("Rolls"), Used: min(s.Rolls(), v.o.Rolls), Of: v.o.Rolls},
	}
}
