package boxing

import (
	"fmt"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func (l voice) Status(s style.Scene) string {
	if extra := round(s) - l.o.Rounds; extra > 0 {
		return fmt.Sprintf("Extra round %d", extra)
	}
	return fmt.Sprintf("Round %d of %d", round(s), l.o.Rounds)
}

func (l voice) Prompt(s style.Scene) style.Prompt {
	t := s.Turn()
	who := s.Name(t.Side)
	switch {
	case t.Choice != nil:
		return style.Prompt{Text: who + " may roll again, once in the fight.", Options: []string{"Keep", "Roll again"}}
	case t.Throw.Name() == boxing.Count:
		return style.Prompt{Text: fmt.Sprintf("%s throws one die to get up: %s is out.", who, l.outFaces()),
			Action: "Get up", Count: 10}
	}
	return style.Prompt{Text: fmt.Sprintf("%s punches: %d of %d.", who, punchesThrown(s, t.Side)+1, l.o.Punches), Action: "Roll"}
}

// punchesThrown counts a boxer's punches since the last bell.
func punchesThrown(s style.Scene, side game.Side) int {
	n := 0
	for _, play := range s.Log() {
		for _, c := range play.Calls {
			switch c.Name {
			case boxing.Bell:
				n = 0
			case boxing.Blocked, boxing.Jab, boxing.Hook, boxing.Knockdown, boxing.Uppercut:
				if c.Side == side {
					n++
				}
			}
		}
	}
	return n
}

func (l voice) Announce(s style.Scene) []style.Line {
	last, begun := s.Last()
	if !begun {
		return []style.Line{{Side: game.Nobody, Shout: "Ding ding!", Plain: "Round 1. Box!", Cue: style.CueBell}}
	}
	if s.Turn().Choice != nil {
		call := last.Turn.Throw.Call(last.Move).Name
		return []style.Line{{Side: last.Turn.Side, Shout: figure.Capital(call) + "?",
			Plain: fmt.Sprintf("That is %s if %s keeps it.", l.worth(call), s.Name(last.Turn.Side)), Cue: style.CueNothing}}
	}
	return s.Lines(l.line)
}

func (l voice) line(s style.Scene, c game.Call) style.Line {
	who, other := s.Name(c.Side), s.Name(c.Side.Other())
	scores := ": " + l.worth(c.Name) + "."
	switch c.Name {
	case boxing.Blocked:
		return style.Say(style.CueNothing, "Blocked!", other+" keeps the guard up"+scores)
	case boxing.Jab:
		return style.Say(style.CueScore, "Jab!", who+" lands a quick punch"+scores)
	case boxing.Hook:
		return style.Say(style.CueBig, "Hook!", who+" swings a big punch"+scores)
	case boxing.Uppercut:
		return style.Say(style.CueBig, "Uppercut!", who+" punches up from below"+scores)
	case boxing.Knockdown:
		return style.Say(style.CueDown, "Knockdown!", who+" knocks "+other+" down"+scores)
	case boxing.Knockout:
		return style.Say(style.CueWin, "Out!", who+" does not beat the count.")
	case boxing.Up:
		return style.Say(style.CueEscape, "Box on!", who+" is up in time, but will lose a point on the card.")
	case boxing.Reroll:
		return style.Say(style.CueStart, "Again!", who+" listens to the corner. That punch does not count.")
	case boxing.ExtraRounds:
		return style.Say(style.CueBell, "Extra round!", "The card is level, and this fight needs a winner.")
	}
	return style.Say(style.CueBell, "Ding ding!", roundScore(s))
}

func roundScore(s style.Scene) string {
	marks := s.Sheet()
	score := marks.Row(marks.Closed()-1, game.Pending)
	if winner := game.Ahead(score[0], score[1]); winner != game.Nobody {
		return fmt.Sprintf("Round %d goes to %s, %s.", marks.Closed(), s.Name(winner), figure.Score(score))
	}
	return fmt.Sprintf("Round %d is even, %s.", marks.Closed(), figure.Score(score))
}

func (voice) Verdict(s style.Scene) string {
	r := s.Turn().Result
	winner, score := s.Name(r.Winner), figure.Score(s.Score())
	switch r.Ending {
	case boxing.Knockout:
		return fmt.Sprintf("%s wins by knockout in round %d.", winner, round(s))
	case boxing.ThreeKnockdowns:
		return fmt.Sprintf("%s wins by three knockdowns in round %d.", winner, round(s))
	case boxing.ExtraRounds:
		return fmt.Sprintf("%s wins in extra rounds, %s.", winner, score)
	case boxing.Points:
		return fmt.Sprintf("%s wins on points, %s.", winner, score)
	}
	return fmt.Sprintf("The fight is a draw, %s.", score)
}
