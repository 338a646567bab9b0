package fencing

import (
	"fmt"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func (l look) Lesson(m style.Materials) style.Lesson {
	return style.Lesson{
		Opener: "If two fencers have exactly the same chances, will their bout be close?",
		Ask: []style.Answer{
			{Question: "Is the game fair? How do you know?", Text: l.fairness()},
			{Question: "Why is a gap of 1 so common?", Text: "List the pairs: 10 of the 36 differ by 1, but only 2 differ by 5."},
		},
		Core: 2,
		Worksheets: []style.Worksheet{
			l.subtracting(m), l.pairs(m), style.Tallying(m, "How close were the bouts?"), l.french(m),
		},
	}
}

func (l look) fairness() string {
	return fmt.Sprintf("Yes. Swap the dice in any pair that helps Left, and you get one that helps Right: each has %d "+
		"touches in the 36. So each wins half of all bouts.", style.Ways(l.Game, fencing.TouchFirst))
}
