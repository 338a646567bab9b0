package judo

import (
	"fmt"

	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
)

func (l look) Lesson(m style.Materials) style.Lesson {
	return style.Lesson{
		Opener: "One lucky roll, or half points bit by bit: how are most judo matches won?",
		Ask: []style.Answer{
			{Question: "Why do some calls come up so often?", Text: fmt.Sprintf("Count pairs of dice, not totals: “no score” "+
				"has %d of the 36, and ippon has %d.", style.Ways(l.Game, judo.NoScore), style.Ways(l.Game, judo.Ippon))},
			{Question: "Does it pay to attack?", Text: l.attacking()},
		},
		Core: 3,
		Worksheets: []style.Worksheet{
			l.halves(m), style.CountingTotals(m, judo.NoScore), l.words(m), style.Tallying(m, "How did the matches end?"),
		},
	}
}
