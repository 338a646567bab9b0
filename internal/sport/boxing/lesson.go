package boxing

import (
	"fmt"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func (l look) Lesson(m style.Materials) style.Lesson {
	downs, faces := style.Ways(l.Game, boxing.Knockdown), l.o.KnockoutFaces
	return style.Lesson{
		Opener: "How many of our fights today will end in a knockout?",
		Ask: []style.Answer{
			{Question: "What is the chance that one punch is a knockout?", Text: fmt.Sprintf("It needs a knockdown and then a failed "+
				"count, so multiply: %d/36 × %d/6 = %s.", downs, faces, style.Fraction(downs*faces, outcomes))},
			{Question: "And a whole fight?", Text: l.manyPunches(m)},
		},
		Core:       3,
		Worksheets: []style.Worksheet{l.scorecard(m), l.twoThrows(m), l.tournament(m), l.knockouts(m)},
	}
}

// manyPunches says why a fight's chance of a knockout is not a punch's.
func (l look) manyPunches(m style.Materials) string {
	chance := m.Chance(boxing.Knockout)
	if chance.Sign() == 0 {
		return "No punch can be a knockout under these rules, so no fight can end in one."
	}
	return fmt.Sprintf("A full fight has %d punches, and each is another chance. A knockout ends %s.",
		2*l.o.Punches*l.o.Rounds, m.About.Often(chance))
}
