package judo

import (
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
)

// lessons makes the worksheets, in the sport's voice.
type lessons struct{ voice }

// Lesson is dice judo's worksheets, and its questions for the plan.
func Lesson(o *judo.Options, plain style.Plain, m lesson.Materials) lesson.Lesson {
	l := lessons{newVoice(o, plain)}
	noScore, ippon := style.Ways(l.Game, judo.NoScore), style.Ways(l.Game, judo.Ippon)
	return lesson.Lesson{
		Opener: m.P.Sprintf("One lucky roll, or half points bit by bit: how are most judo matches won?"),
		Questions: []lesson.Question{
			{Ask: m.Say("Why do some calls come up so often?"),
				Answer: m.Say("Count pairs of dice, not totals: “no score” has %d of the 36, and ippon has %d.", noScore, ippon)},
			{Ask: m.Say("Does it pay to attack?"), Answer: lesson.Words(l.attacking())},
		},
		Core: 3, Counting: 1,
		Worksheets: []lesson.Worksheet{
			l.halves(m), lesson.CountingTotals(m, judo.NoScore), l.vocabulary(m), lesson.Tallying(m, m.P.Sprintf("How did the matches end?")),
		},
	}
}
