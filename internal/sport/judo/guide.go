package judo

import (
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
	"github.com/dicebout/dicebout/odds"
)

func (v voice) Guide(s *odds.Solution) style.Guide {
	p, scores, shido := v.P, v.has(judo.WazaAri, judo.Counter), v.has(judo.Shido)
	nth, rolls, each := p.Ordinal(v.o.ShidoLimit), v.o.Rolls, v.o.Rolls/2
	return style.Guide{
		Needs: p.Sprintf("Two players, two dice, a coin, a pencil and a score sheet."),
		Steps: []string{
			p.Sprintf("Toss a coin. The winner attacks first; after that you take turns."),
			p.Sprintf("To attack, roll both dice, add them and find the total on the chart."),
			style.Paragraph(style.If(scores, p.Sprintf("Tick each waza-ari: two win the match.")),
				style.If(shido, p.Sprintf("Put a cross for each shido: your %s loses.", nth))),
			p.Sprintf("Regular time is %d rolls, %d each. When it ends, whoever has more waza-ari wins.", rolls, each),
			p.Sprintf("If you are level, keep taking turns. This is golden score: the next score wins."),
		},
		Variations: v.variations(),
		InEvents: []style.Term{{Key: "weight-classes", Label: p.Sprintf("Weight classes"),
			Meaning: p.Sprintf("In a tournament, players are put in groups, such as by age, and meet only others in their own group. Each group has its own medals.")}},
		Rulings: []string{
			style.If(shido && v.o.ShidoLimit > 1, p.Sprintf("Shido stay on the sheet in golden score, but having fewer never wins a match.")),
			style.If(v.has(judo.Counter), p.Sprintf("A counter is a score like any other waza-ari, in golden score too.")),
			style.If(scores, p.Sprintf(`A waza-ari that breaks a one-all tie in golden score goes down as "two waza-ari".`)),
			p.Sprintf("If the last roll of regular time wins or loses outright, that is the ending, not time."),
		},
		Customs: []string{
			p.Sprintf("Bow to each other before the match and after it."),
			p.Sprintf(`The referee says "Hajime!" to start, "Matte!" to pause and "Soremade!" to finish.`),
		},
		Tips: []string{
			p.Sprintf("Cross off a box after every roll, so that nobody loses count of the time."),
			p.Sprintf("Say the total aloud before you look at the chart."),
			p.Sprintf("With three people, one referees and keeps the sheet; then change places."),
		},
		Questions: v.questions(s),
		Glossary: []style.Term{
			{Label: p.Sprintf("ippon"), Meaning: p.Sprintf("a whole point, which ends the match")},
			{Label: p.Sprintf("waza-ari"), Meaning: p.Sprintf("a half point, for a good throw that was not perfect")},
			{Label: p.Sprintf("shido"), Meaning: p.Sprintf("a small penalty, here for not really attacking")},
			{Label: p.Sprintf("hansoku-make"), Meaning: p.Sprintf("losing by penalties")},
			{Label: p.Sprintf("hajime"), Meaning: p.Sprintf("begin")},
			{Label: p.Sprintf("matte"), Meaning: p.Sprintf("wait")},
			{Label: p.Sprintf("soremade"), Meaning: p.Sprintf("that is all")},
			{Label: p.Sprintf("osaekomi, toketa"), Meaning: p.Sprintf("the hold is on, the hold is broken")},
		},
		Background: p.Sprintf("Jigoro Kano created judo in Japan in 1882, and it joined the Olympic Games in 1964. Its rule books have gone back and forth on whether two waza-ari add up to ippon. Real judo runs on a clock and has pins and armlocks too; this game only borrows the scoring, and is not official."),
	}
}

func (v voice) variations() []style.Variation {
	p, faces := v.P, v.holdFaces()
	return []style.Variation{
		{Name: p.Sprintf("Hold-down"), Setting: style.Switch("hold-down"), On: v.o.HoldDown,
			Rule:    p.Sprintf("When you gain a waza-ari, throw one die: %s pins your opponent and wins.", faces),
			Rulings: []string{p.Sprintf("The hold-down die is thrown after a counter too, and after the last roll of regular time. It is not thrown when the waza-ari has already won, so never in golden score.")}},
		{Name: p.Sprintf("Short match"), Setting: style.Setting{Name: "rolls", Value: "8"}, On: v.o.Rolls == 8,
			Rule: p.Sprintf("Regular time is 8 rolls, which suits younger players.")},
		{Name: p.Sprintf("Team match"), Setting: style.Switch("team"), On: v.o.Team,
			Rule:    p.Sprintf("Teams of five meet in order, one match each. The team with more wins takes it."),
			Rulings: []string{p.Sprintf("Every match of a team match has its own toss, and all five are played.")}},
	}
}
