package fencing

import (
	"math/big"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

func (v voice) questions(s *odds.Solution) []style.Answer {
	p, timed := v.P, v.o.TimeLimit > 0
	noDraw := p.Sprintf("A double hit does not count while either side is one touch from winning, so both cannot get there together.")
	closeness := p.Sprintf("Both sides have the same chances on every roll, so neither usually gets far ahead.")
	if v.o.RightOfWay {
		noDraw = p.Sprintf("Only one side can score at a time, so one always gets there first.")
		closeness = p.Sprintf("The dice are even-handed, but right of way helps whoever scored last, so runs of touches make these bouts less close than ones without it.")
	}
	if s != nil {
		often := style.Often(p, v.About(), byAtMost(s, 1))
		closeness = style.Paragraph(closeness, p.Sprintf("A single touch decides %s.", often))
	}
	return []style.Answer{
		{Question: p.Sprintf("How many touches win?"),
			Text: style.Paragraph(v.firstTo(), style.If(timed, p.Sprintf("If the clock runs out first, any lead will do.")))},
		{Question: p.Sprintf("Why is there no draw?"),
			Text: style.Paragraph(noDraw, style.If(timed, p.Sprintf("A level score on the clock goes to extra time.")))},
		{Question: p.Sprintf("What is a double hit?"), Text: v.doubleHitAnswer(s)},
		{Question: p.Sprintf("Why are bouts so close?"), Text: closeness},
	}
}

func (v voice) doubleHitAnswer(s *odds.Solution) string {
	p, ways := v.P, style.Ways(v.Game, fencing.DoubleHit)
	switch {
	case v.o.RightOfWay:
		return p.Sprintf("A touch to both fencers for equal dice. These rules have none: right of way gives the touch to one.")
	case v.o.Target() == 1:
		return p.Sprintf("Equal dice. In a bout to one touch it never counts: roll again.")
	}
	answer := p.Sprintf("Equal dice, %d rolls in 36: both fencers hit at once and both score.", ways)
	if s == nil {
		return answer
	}
	average := p.Decimal(s.Calls(fencing.DoubleHit), 1)
	return style.Paragraph(answer, p.Sprintf("A bout has %s that count, on average.", average))
}

func byAtMost(s *odds.Solution, touches int) *big.Rat {
	return s.Chance(func(r game.Result) bool { return margin(r) <= touches })
}
