package fencing

import (
	"fmt"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

func (l voice) Guide(s *odds.Solution) style.Guide {
	g := style.Guide{
		Needs: "Two players, two dice of different colours, a coin, a pencil and a score sheet.",
		Steps: []string{
			"Toss a coin. The winner picks an end, left or right, and a die.",
			"One of you rolls both dice. Take the lower from the higher, and find the gap on the chart.",
			"Make a tally mark for each touch. The first to " + l.target() + " wins.",
		},
		Variations: l.variations(),
		Customs: []string{
			`Both fencers say "En garde!" to begin.`,
			"The referee calls out every roll by its name on the chart.",
			"Finish with a handshake, or salute with your pencil.",
		},
		Tips: []string{
			"Agree whose die is whose before the first roll, and write the colours on the sheet.",
			"Bundle the tally marks in fives.",
			"Swap who rolls now and then: it makes no difference to the odds.",
		},
		Questions: l.questions(s),
		Glossary: []style.Term{
			{Label: "en garde", Meaning: "on guard: get ready"},
			{Label: "allez", Meaning: "go"},
			{Label: "touch, touché", Meaning: "a hit, worth one point"},
			{Label: "parry", Meaning: "blocking an attack with your blade"},
			{Label: "riposte", Meaning: "hitting back straight after a parry"},
			{Label: "piste", Meaning: "the long strip that fencers fight on"},
			{Label: "pool", Meaning: "a group in which everyone fences everyone"},
		},
		Background: "Fencers use three weapons. Épée allows double hits, while foil and sabre settle them by right " +
			"of way. Pool bouts go to 5 touches and knockout bouts to 15, against a clock. Referees speak French " +
			"all over the world. This game only borrows the scoring, and is not official.",
	}
	if !l.o.RightOfWay {
		g.Steps = append(g.Steps, "While either side needs only one more touch, a double hit does not count: roll again.")
		g.Rulings = []string{"A double hit that does not count is still a roll, but is not tallied as a double hit."}
	}
	return g
}

func (l voice) variations() []style.Variation {
	const usualLimit = 20
	limit := l.o.TimeLimit
	if limit == 0 {
		limit = usualLimit
	}
	relay := l
	if !l.o.Team {
		relay.o = &fencing.Options{Team: true}
	}
	return []style.Variation{
		{Name: "Pool bout", Setting: style.Setting{Name: "touches", Value: "5"}, On: l.o.Target() == 5, Rule: "The first to 5 touches wins."},
		{Name: "Riposte", Setting: style.Switch("riposte"), On: l.o.Riposte,
			Rule: "After a parry, whoever had the higher die throws one die: " + l.riposteFaces() + " is a touch." +
				style.If(l.o.TouchMargin == 1, " With a touch margin of 1 there are no parries, so it never happens.")},
		{Name: "Right of way", Setting: style.Switch("right-of-way"), On: l.o.RightOfWay,
			Rule: "Equal dice are no double hit, but a touch to whoever scored last.",
			Rulings: []string{"Until someone has scored, equal dice give nothing. A riposte that lands takes right of " +
				"way. A touch by right of way counts at match point too."}},
		{Name: "Time limit", Setting: style.Setting{Name: "time-limit", Value: fmt.Sprint(usualLimit)}, On: l.o.TimeLimit > 0,
			Rule: fmt.Sprintf("If nobody has won after %s, the higher score wins. If it is level, the next touch does.",
				figure.Count(limit, "roll", "rolls")),
			Rulings: []string{"Every roll uses up the clock, but a single die does not; a riposte earned by the last " +
				"roll is still thrown. Reaching the target with the last roll is a win on touches.",
				"In extra time any kind of touch wins, and goes down as extra time even if it reaches the target. " +
					"Both sides cannot score at once."}},
		{Name: "Team relay", Setting: style.Switch("team"), On: l.o.Team,
			Rule: fmt.Sprintf("Teams of three share one score, to %d, over nine legs. A new pair comes on when either "+
				"team reaches %d, %d, %d and so on.", relay.o.Target(), relay.legTarget(0), relay.legTarget(1), relay.legTarget(2)),
			Rulings: []string{"With one team numbered 1 to 3 and the other 4 to 6, the legs are " + legOrder() + ".",
				fmt.Sprintf("Only %d is match point. Right of way stays with the team, and a time limit is for the "+
					"whole relay.", relay.o.Target()-1)}},
	}
}

func legOrder() string {
	var legs []string
	for _, leg := range fencing.Legs() {
		legs = append(legs, fmt.Sprintf("%d–%d", leg[0]+1, leg[1]+1+fencing.TeamSize))
	}
	return figure.Join(legs, "and")
}

func (l voice) questions(s *odds.Solution) []style.Answer {
	touches := "The first to " + l.target() + " wins."
	noDraw := "A double hit does not count while either side is one touch from winning, so both cannot get there together."
	double := fmt.Sprintf("Equal dice, %d rolls in 36: both fencers hit at once and both score.", style.Ways(l.Game, fencing.DoubleHit))
	closeness := "Both sides have the same chances on every roll, so neither usually gets far ahead."
	if l.o.Target() == 1 {
		double = "Equal dice. In a bout to one touch it never counts: roll again."
	}
	if l.o.TimeLimit > 0 {
		touches += " If the clock runs out first, any lead will do."
	}
	if l.o.RightOfWay {
		noDraw = "Only one side can score at a time, so one always gets there first."
		double = "A touch to both fencers for equal dice. These rules have none: right of way gives the touch to one."
		closeness = "The dice are even-handed, but right of way helps whoever scored last, so runs of touches " +
			"make these bouts less close than ones without it."
	}
	if l.o.TimeLimit > 0 {
		noDraw += " A level score on the clock goes to extra time."
	}
	if s != nil {
		closeness += " A single touch decides " + l.About().Often(byAtMost(s, 1)) + "."
		if !l.o.RightOfWay && l.o.Target() > 1 {
			double += " A bout has " + figure.Decimal(s.Calls(fencing.DoubleHit), 1) + " that count, on average."
		}
	}
	return []style.Answer{
		{Question: "How many touches win?", Text: touches},
		{Question: "Why is there no draw?", Text: noDraw},
		{Question: "What is a double hit?", Text: double},
		{Question: "Why are bouts so close?", Text: closeness},
	}
}
