package fencing

import (
	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// onPiste is who is fencing in a leg. Outside a relay it is the two sides.
func (v voice) onPiste(s style.Scene, leg int) style.Scene {
	if v.o.Team {
		for side, place := range fencing.Legs()[leg] {
			s.Names[side] = s.Members[side][place]
		}
	}
	return s
}

func (v voice) Status(s style.Scene) string {
	p, touches := v.P, v.o.Target()
	if s.Called(fencing.ExtraTime) {
		return p.Sprintf("Extra time")
	}
	status := p.Plural(touches, "First to %d touch", "First to %d touches", touches)
	if v.o.Team {
		leg, legs, target := s.Sheet().Closed()+1, len(fencing.Legs()), v.legTarget(s.Sheet().Closed())
		status = p.Sprintf("Leg %d of %d, to %d", leg, legs, target)
	}
	if rolls := v.o.TimeLimit - s.Rolls(); v.o.TimeLimit > 0 {
		return p.Plural(rolls, "%s, %d roll left", "%s, %d rolls left", status, rolls)
	}
	return status
}

func (v voice) Prompt(s style.Scene) style.Prompt {
	s = v.onPiste(s, s.Sheet().Closed())
	p, t, score := v.P, s.Turn(), s.Score()
	if t.Throw.Name() == fencing.Riposte {
		fencer, faces := s.Name(t.Side), v.riposteFaces()
		return style.Prompt{Text: p.Sprintf("%s ripostes with one die: %s is a touch.", fencer, faces), Action: p.Sprintf("Riposte")}
	}
	left, right := s.Names[0], s.Names[1]
	if max(score[0], score[1]) == v.o.Target()-1 {
		return style.Prompt{Text: p.Sprintf("Match point. %s and %s: allez!", left, right), Action: p.Sprintf("Roll")}
	}
	return style.Prompt{Text: p.Sprintf("%s and %s: allez!", left, right), Action: p.Sprintf("Roll")}
}

func (v voice) Announce(s style.Scene) []style.Line {
	p := v.P
	if s.Len() == 0 {
		return []style.Line{{Side: game.Nobody, Shout: p.Sprintf("En garde!"), Plain: p.Sprintf("Get ready to fence."), Cue: style.CueStart}}
	}
	fenced := v.onPiste(s, s.Rewind(s.Len()-1).Sheet().Closed())
	lines := fenced.Lines(v.line)
	if s.Over() {
		lines = append(lines, style.Line{Side: game.Nobody, Shout: p.Sprintf("Halt!"), Plain: p.Sprintf("Salute, and shake hands."), Cue: style.CueEnd})
	}
	return lines
}

func (v voice) line(s style.Scene, c game.Call) style.Line {
	p, fencer := v.P, s.Name(c.Side)
	switch c.Name {
	case fencing.TouchFirst:
		return style.Say(style.CueScore, p.Sprintf("Touch left!"), p.Sprintf("%s has the higher die and scores.", fencer))
	case fencing.TouchSecond:
		return style.Say(style.CueScore, p.Sprintf("Touch right!"), p.Sprintf("%s has the higher die and scores.", fencer))
	case fencing.DoubleHit:
		return style.Say(style.CueBoth, p.Sprintf("Double!"), p.Sprintf("The dice are equal: both score."))
	case fencing.Void:
		return style.Say(style.CueNothing, p.Sprintf("Double! No touch."), p.Sprintf("There must be one winner, so fence it again."))
	case fencing.RightOfWay:
		if c.Side == game.Nobody {
			return style.Say(style.CueNothing, p.Sprintf("Together!"), p.Sprintf("Nobody has right of way yet: no touch."))
		}
		return style.Say(style.CueBig, p.Sprintf("Right of way!"), p.Sprintf("The dice are equal, and %s keeps the attack and scores.", fencer))
	case fencing.Riposte:
		return style.Say(style.CueBig, p.Sprintf("Riposte!"), p.Sprintf("%s hits straight back and scores.", fencer))
	case fencing.Miss:
		return style.Say(style.CueEscape, p.Sprintf("Missed!"), p.Sprintf("%s hits back, but falls short.", fencer))
	case fencing.ExtraTime:
		return style.Say(style.CueBell, p.Sprintf("Extra time!"), p.Sprintf("Time is up and it is level: the next touch wins."))
	case fencing.Change:
		next := v.onPiste(s, s.Sheet().Closed())
		left, right := next.Names[0], next.Names[1]
		return style.Say(style.CueBell, p.Sprintf("Change!"), p.Sprintf("%s and %s fence the next leg.", left, right))
	}
	return style.Say(style.CueNothing, p.Sprintf("Parry!"), p.Sprintf("The dice are close: the attack is blocked."))
}

func (v voice) Verdict(s style.Scene) string {
	p, r := v.P, s.Turn().Result
	winner, score := s.Name(r.Winner), p.Score(r.Score)
	switch {
	case v.o.Team && r.Ending == fencing.Time:
		return p.Sprintf("The relay goes to %s, %s on time.", winner, score)
	case v.o.Team && r.Ending == fencing.ExtraTime:
		return p.Sprintf("The relay goes to %s, %s in extra time.", winner, score)
	case v.o.Team:
		return p.Sprintf("The relay goes to %s, %s.", winner, score)
	case r.Ending == fencing.Time:
		return p.Sprintf("%s wins %s on time.", winner, score)
	case r.Ending == fencing.ExtraTime:
		return p.Sprintf("%s wins %s in extra time.", winner, score)
	}
	return p.Sprintf("%s wins %s.", winner, score)
}
