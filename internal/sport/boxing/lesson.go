package boxing

import (
	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// lessons makes the worksheets, in the sport's voice.
type lessons struct{ voice }

// Lesson is dice boxing's worksheets, and its questions for the plan.
func Lesson(o *boxing.Options, plain style.Plain, m lesson.Materials) lesson.Lesson {
	l := lessons{newVoice(o, plain)}
	product := knockoutProduct(m, style.Ways(l.Game, boxing.Knockdown), o.KnockoutFaces)
	return lesson.Lesson{
		Opener: m.P.Sprintf("How many of our fights today will end in a knockout?"),
		Questions: []lesson.Question{
			{Ask: m.Say("What is the chance that one punch is a knockout?"),
				Answer: m.Say("It needs a knockdown and then a failed count, so multiply: %s.", product)},
			{Ask: m.Say("And a whole fight?"), Answer: l.manyPunches(m)},
		},
		Core: 3, Counting: 1,
		Worksheets: []lesson.Worksheet{l.scorecard(m), l.twoThrows(m), l.tournament(m), knockouts(m)},
	}
}

// fullFight is the number of punches in a fight that goes to the last bell.
func (l lessons) fullFight() int { return 2 * l.o.Punches * l.o.Rounds }

// manyPunches says why a fight's chance of a knockout is not a punch's.
func (l lessons) manyPunches(m lesson.Materials) lesson.Text {
	chance := m.Chance(boxing.Knockout)
	if chance.Sign() == 0 {
		return m.Say("No punch can be a knockout under these rules, so no fight can end in one.")
	}
	punches, often := l.fullFight(), m.Often(chance)
	return m.Say("A full fight has %d punches, and each is another chance. A knockout ends %s.", punches, often)
}
