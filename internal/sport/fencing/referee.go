package fencing

import (
	"fmt"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// onPiste is who is fencing in a leg. Outside a relay it is the two sides.
func (l voice) onPiste(s style.Scene, leg int) style.Scene {
	if l.o.Team {
		for side, place := range fencing.Legs()[leg] {
			s.Names[side] = s.Members[side][place]
		}
	}
	return s
}

func (l voice) Status(s style.Scene) string {
	status := "First to " + l.target()
	if leg := s.Sheet().Closed(); l.o.Team {
		status = fmt.Sprintf("Leg %d of %d, to %d", leg+1, len(fencing.Legs()), l.legTarget(leg))
	}
	switch {
	case s.Called(fencing.ExtraTime):
		return "Extra time"
	case l.o.TimeLimit > 0:
		return status + ", " + figure.Count(l.o.TimeLimit-s.Rolls(), "roll", "rolls") + " left"
	}
	return status
}

func (l voice) Prompt(s style.Scene) style.Prompt {
	s = l.onPiste(s, s.Sheet().Closed())
	t, score := s.Turn(), s.Score()
	if t.Throw.Name() == fencing.Riposte {
		text := fmt.Sprintf("%s ripostes with one die: %s is a touch.", s.Name(t.Side), l.riposteFaces())
		return style.Prompt{Text: text, Action: "Riposte"}
	}
	text := fmt.Sprintf("%s and %s: allez!", s.Names[0], s.Names[1])
	if max(score[0], score[1]) == l.o.Target()-1 {
		text = "Match point. " + text
	}
	return style.Prompt{Text: text, Action: "Roll"}
}

func (l voice) Announce(s style.Scene) []style.Line {
	if s.Len() == 0 {
		return []style.Line{{Side: game.Nobody, Shout: "En garde!", Plain: "Get ready to fence.", Cue: style.CueStart}}
	}
	fenced := l.onPiste(s, s.Rewind(s.Len()-1).Sheet().Closed())
	lines := fenced.Lines(l.line)
	if s.Over() {
		lines = append(lines, style.Line{Side: game.Nobody, Shout: "Halt!", Plain: "Salute, and shake hands.", Cue: style.CueEnd})
	}
	return lines
}

func (l voice) line(s style.Scene, c game.Call) style.Line {
	who := s.Name(c.Side)
	switch c.Name {
	case fencing.TouchFirst:
		return style.Say(style.CueScore, "Touch left!", who+" has the higher die and scores.")
	case fencing.TouchSecond:
		return style.Say(style.CueScore, "Touch right!", who+" has the higher die and scores.")
	case fencing.DoubleHit:
		return style.Say(style.CueBoth, "Double!", "The dice are equal: both score.")
	case fencing.Void:
		return style.Say(style.CueNothing, "Double! No touch.", "There must be one winner, so fence it again.")
	case fencing.RightOfWay:
		if c.Side == game.Nobody {
			return style.Say(style.CueNothing, "Together!", "Nobody has right of way yet: no touch.")
		}
		return style.Say(style.CueBig, "Right of way!", "The dice are equal, and "+who+" keeps the attack and scores.")
	case fencing.Riposte:
		return style.Say(style.CueBig, "Riposte!", who+" hits straight back and scores.")
	case fencing.Miss:
		return style.Say(style.CueEscape, "Missed!", who+" hits back, but falls short.")
	case fencing.ExtraTime:
		return style.Say(style.CueBell, "Extra time!", "Time is up and it is level: the next touch wins.")
	case fencing.Change:
		next := l.onPiste(s, s.Sheet().Closed()).Names
		return style.Say(style.CueBell, "Change!", next[0]+" and "+next[1]+" fence the next leg.")
	}
	return style.Say(style.CueNothing, "Parry!", "The dice are close: the attack is blocked.")
}

func (l voice) Verdict(s style.Scene) string {
	r := s.Turn().Result
	when := map[string]string{fencing.Time: " on time", fencing.ExtraTime: " in extra time"}[r.Ending]
	if l.o.Team {
		return fmt.Sprintf("The relay goes to %s, %s%s.", s.Name(r.Winner), figure.Score(r.Score), when)
	}
	return fmt.Sprintf("%s wins %s%s.", s.Name(r.Winner), figure.Score(r.Score), when)
}
