package boxing

import (
	"slices"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func (v voice) Status(s style.Scene) string {
	now, rounds := round(s), v.o.Rounds
	if extra := now - rounds; extra > 0 {
		return v.P.Sense("boxing", "Extra round %d", extra)
	}
	return v.P.Sense("boxing", "Round %d of %d", now, rounds)
}

func (v voice) Prompt(s style.Scene) style.Prompt {
	p, t := v.P, s.Turn()
	boxer := s.Name(t.Side)
	switch {
	case t.Choice != nil:
		return style.Prompt{Text: p.Sprintf("%s may roll again, once in the fight.", boxer), Options: []string{p.Sprintf("Keep"), p.Sprintf("Roll again")}}
	case t.Throw.Name() == boxing.Count && v.o.KnockoutFaces == 0:
		return style.Prompt{Text: p.Sprintf("%s throws one die to get up: any face will do.", boxer), Action: p.Sprintf("Get up"), Count: 10}
	case t.Throw.Name() == boxing.Count:
		faces := v.outFaces()
		return style.Prompt{Text: p.Sprintf("%s throws one die to get up: %s is out.", boxer, faces), Action: p.Sprintf("Get up"), Count: 10}
	}
	punch, punches := punchesThrown(s, t.Side)+1, v.o.Punches
	return style.Prompt{Text: p.Sprintf("%s punches: %d of %d.", boxer, punch, punches), Action: p.Sprintf("Roll")}
}

// punchesThrown counts a boxer's punches since the last bell.
func punchesThrown(s style.Scene, side game.Side) int {
	n := 0
	for m := s.Match; m.Len() > 0; m = m.Rewind(m.Len() - 1) {
		play, _ := m.Last()
		for _, c := range slices.Backward(play.Calls) {
			switch c.Name {
			case boxing.Bell:
				return n
			case boxing.Blocked, boxing.Jab, boxing.Hook, boxing.Knockdown, boxing.Uppercut:
				if c.Side == side {
					n++
				}
			}
		}
	}
	return n
}

func (v voice) Announce(s style.Scene) []style.Line {
	p := v.P
	last, begun := s.Last()
	if !begun {
		return []style.Line{{Side: game.Nobody, Shout: p.Sprintf("Ding ding!"), Plain: p.Sprintf("Round 1. Box!"), Cue: style.CueBell}}
	}
	if s.Turn().Choice == nil {
		return s.Lines(v.line)
	}
	chart, call := v.Chart(), last.Turn.Throw.Call(last.Move).Name
	punch := chart[slices.IndexFunc(chart, func(row style.ChartRow) bool { return row.Key == call })].Label
	points, boxer := v.worth(call), s.Name(last.Turn.Side)
	return []style.Line{{Side: last.Turn.Side, Shout: lang.Capital(p.Sprintf("%s?", punch)),
		Plain: p.Sprintf("That is %s if %s keeps it.", points, boxer), Cue: style.CueNothing}}
}

func (v voice) line(s style.Scene, c game.Call) style.Line {
	p, boxer, opponent, points := v.P, s.Name(c.Side), s.Name(c.Side.Other()), v.worth(c.Name)
	switch c.Name {
	case boxing.Blocked:
		return style.Say(style.CueNothing, p.Sprintf("Blocked!"), p.Sprintf("%s keeps the guard up: %s.", opponent, points))
	case boxing.Jab:
		return style.Say(style.CueScore, p.Sprintf("Jab!"), p.Sprintf("%s lands a quick punch: %s.", boxer, points))
	case boxing.Hook:
		return style.Say(style.CueBig, p.Sprintf("Hook!"), p.Sprintf("%s swings a big punch: %s.", boxer, points))
	case boxing.Uppercut:
		return style.Say(style.CueBig, p.Sprintf("Uppercut!"), p.Sprintf("%s punches up from below: %s.", boxer, points))
	case boxing.Knockdown:
		return style.Say(style.CueDown, p.Sprintf("Knockdown!"), p.Sprintf("%s knocks %s down: %s.", boxer, opponent, points))
	case boxing.Knockout:
		return style.Say(style.CueWin, p.Sprintf("Out!"), p.Sprintf("%s does not beat the count.", boxer))
	case boxing.Up:
		return style.Say(style.CueEscape, p.Sprintf("Box on!"), p.Sprintf("%s is up in time, but will lose a point on the card.", boxer))
	case boxing.Reroll:
		return style.Say(style.CueStart, p.Sprintf("Again!"), p.Sprintf("%s listens to the corner. That punch does not count.", boxer))
	case boxing.ExtraRounds:
		return style.Say(style.CueBell, p.Sprintf("Extra round!"), p.Sprintf("The card is level, and this fight needs a winner."))
	}
	return style.Say(style.CueBell, p.Sprintf("Ding ding!"), v.roundScore(s))
}

func (v voice) roundScore(s style.Scene) string {
	number := s.Sheet().Closed()
	points := s.Sheet().Row(number-1, game.Pending)
	score := v.P.Score(points)
	if side := game.Ahead(points[0], points[1]); side != game.Nobody {
		winner := s.Name(side)
		return v.P.Sense("boxing", "Round %d goes to %s, %s.", number, winner, score)
	}
	return v.P.Sense("boxing", "Round %d is even, %s.", number, score)
}

func (v voice) Verdict(s style.Scene) string {
	p, r := v.P, s.Turn().Result
	winner, score, number := s.Name(r.Winner), v.P.Score(s.Score()), round(s)
	switch r.Ending {
	case boxing.Knockout:
		return p.Sprintf("%s wins by knockout in round %d.", winner, number)
	case boxing.ThreeKnockdowns:
		return p.Sprintf("%s wins by three knockdowns in round %d.", winner, number)
	case boxing.ExtraRounds:
		return p.Sprintf("%s wins in extra rounds, %s.", winner, score)
	case boxing.Points:
		return p.Sprintf("%s wins on points, %s.", winner, score)
	}
	return p.Sprintf("The fight is a draw, %s.", score)
}
