package fencing

import (
	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// lessons makes the worksheets, in the sport's voice.
type lessons struct{ voice }

// Lesson is dice fencing's worksheets, and its questions for the plan.
func Lesson(o *fencing.Options, plain style.Plain, m lesson.Materials) lesson.Lesson {
	l := lessons{newVoice(o, plain)}
	return lesson.Lesson{
		Opener: m.P.Sprintf("If two fencers have exactly the same chances, will their bout be close?"),
		Questions: []lesson.Question{
			{Ask: m.Say("Is the game fair? How do you know?"), Answer: l.whyFair(m)},
			{Ask: m.Say("Why is a gap of 1 so common?"), Answer: m.Say("List the pairs: 10 of the 36 differ by 1, but only 2 differ by 5.")},
		},
		Core: 2, Counting: 1,
		Worksheets: []lesson.Worksheet{
			l.subtracting(m), l.pairs(m), lesson.Tallying(m, m.P.Sprintf("How close were the bouts?")), french(m),
		},
	}
}

func (l lessons) whyFair(m lesson.Materials) lesson.Text {
	touches := style.Ways(l.Game, fencing.TouchFirst)
	return m.SayPlural(touches,
		"Yes. Swap the dice in any pair that helps Left, and you get one that helps Right: each has %d touch in the 36. So each wins half of all bouts.",
		"Yes. Swap the dice in any pair that helps Left, and you get one that helps Right: each has %d touches in the 36. So each wins half of all bouts.",
		touches)
}
