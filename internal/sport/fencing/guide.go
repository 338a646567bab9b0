package fencing

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

func (v voice) Guide(s *odds.Solution) style.Guide {
	p := v.P
	g := style.Guide{
		Needs: p.Sprintf("Two players, two dice of different colours, a coin, a pencil and a score sheet."),
		Steps: []string{
			p.Sprintf("Toss a coin. The winner picks an end, left or right, and a die."),
			p.Sprintf("One of you rolls both dice. Take the lower from the higher, and find the gap on the chart."),
			style.Paragraph(p.Sprintf("Make a tally mark for each touch."), v.firstTo()),
		},
		Variations: v.variations(),
		Customs: []string{
			p.Sprintf(`Both fencers say "En garde!" to begin.`),
			p.Sprintf("The referee calls out every roll by its name on the chart."),
			p.Sprintf("Finish with a handshake, or salute with your pencil."),
		},
		Tips: []string{
			p.Sprintf("Agree whose die is whose before the first roll, and write the colours on the sheet."),
			p.Sprintf("Bundle the tally marks in fives."),
			p.Sprintf("Swap who rolls now and then: it makes no difference to the odds."),
		},
		Questions: v.questions(s),
		Glossary: []style.Term{
			{Label: p.Sprintf("en garde"), Meaning: p.Sprintf("on guard: get ready")},
			{Label: p.Sprintf("allez"), Meaning: p.Sprintf("go")},
			{Label: p.Sprintf("touch, touché"), Meaning: p.Sprintf("a hit, worth one point")},
			{Label: p.Sprintf("parry"), Meaning: p.Sprintf("blocking an attack with your blade")},
			{Label: p.Sprintf("riposte"), Meaning: p.Sprintf("hitting back straight after a parry")},
			{Label: p.Sprintf("piste"), Meaning: p.Sprintf("the long strip that fencers fight on")},
			{Label: p.Sprintf("pool"), Meaning: p.Sprintf("a group in which everyone fences everyone")},
		},
		Background: p.Sprintf("Fencers use three weapons. Épée allows double hits, while foil and sabre settle them by right of way. Pool bouts go to 5 touches and knockout bouts to 15, against a clock. Referees speak French all over the world. This game only borrows the scoring, and is not official."),
	}
	if !v.o.RightOfWay {
		g.Steps = append(g.Steps, p.Sprintf("While either side needs only one more touch, a double hit does not count: roll again."))
		g.Rulings = []string{p.Sprintf("A double hit that does not count is still a roll, but is not tallied as a double hit.")}
	}
	return g
}

func (v voice) firstTo() string {
	touches := v.o.Target()
	return v.P.Plural(touches, "The first to %d touch wins.", "The first to %d touches wins.", touches)
}

func (v voice) variations() []style.Variation {
	const usualLimit = 20
	p, faces, limit := v.P, v.riposteFaces(), cmp.Or(v.o.TimeLimit, usualLimit)
	return []style.Variation{
		{Name: p.Sprintf("Pool bout"), Setting: style.Setting{Name: "touches", Value: "5"}, On: v.o.Target() == 5, Rule: p.Sprintf("The first to 5 touches wins.")},
		{Name: p.Sprintf("Riposte"), Setting: style.Switch("riposte"), On: v.o.Riposte,
			Rule: style.Paragraph(p.Sprintf("After a parry, whoever had the higher die throws one die: %s is a touch.", faces),
				style.If(v.o.TouchMargin == 1, p.Sprintf("With a touch margin of 1 there are no parries, so it never happens.")))},
		{Name: p.Sprintf("Right of way"), Setting: style.Switch("right-of-way"), On: v.o.RightOfWay,
			Rule:    p.Sprintf("Equal dice are no double hit, but a touch to whoever scored last."),
			Rulings: []string{p.Sprintf("Until someone has scored, equal dice give nothing. A riposte that lands takes right of way. A touch by right of way counts at match point too.")}},
		{Name: p.Sprintf("Time limit"), Setting: style.Setting{Name: "time-limit", Value: strconv.Itoa(usualLimit)}, On: v.o.TimeLimit > 0,
			Rule: p.Plural(limit, "If nobody has won after %d roll, the higher score wins. If it is level, the next touch does.",
				"If nobody has won after %d rolls, the higher score wins. If it is level, the next touch does.", limit),
			Rulings: []string{
				p.Sprintf("Every roll uses up the clock, but a single die does not; a riposte earned by the last roll is still thrown. Reaching the target with the last roll is a win on touches."),
				p.Sprintf("In extra time any kind of touch wins, and goes down as extra time even if it reaches the target. Both sides cannot score at once."),
			}},
		v.relay(),
	}
}

// relay describes the relay in force or, if there is none, the standard one.
func (v voice) relay() style.Variation {
	p, relay := v.P, v.rules
	if !v.o.Team {
		relay.o = &fencing.Options{Team: true}
	}
	var meetings []string
	for _, leg := range fencing.Legs() {
		meetings = append(meetings, fmt.Sprintf("%d–%d", leg[0]+1, leg[1]+1+fencing.TeamSize))
	}
	target, first, second, third := relay.o.Target(), relay.legTarget(0), relay.legTarget(1), relay.legTarget(2)
	legs, matchPoint := p.And(meetings), target-1
	return style.Variation{
		Name: p.Sprintf("Team relay"), Setting: style.Switch("team"), On: v.o.Team,
		Rule: p.Sprintf("Teams of three share one score, to %d, over nine legs. A new pair comes on when either team reaches %d, %d, %d and so on.",
			target, first, second, third),
		Rulings: []string{
			p.Sprintf("With one team numbered 1 to 3 and the other 4 to 6, the legs are %s.", legs),
			p.Sprintf("Only %d is match point. Right of way stays with the team, and a time limit is for the whole relay.", matchPoint),
		},
	}
}
