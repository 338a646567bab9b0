package judo

import (
	"fmt"
	"strings"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
	"github.com/dicebout/dicebout/odds"
)

func (l voice) Guide(s *odds.Solution) style.Guide {
	scores, shido := l.has(judo.WazaAri, judo.Counter), l.has(judo.Shido)
	return style.Guide{
		Needs: "Two players, two dice, a coin, a pencil and a score sheet.",
		Steps: []string{
			"Toss a coin. The winner attacks first; after that you take turns.",
			"To attack, roll both dice, add them and find the total on the chart.",
			strings.TrimSpace(style.If(scores, "Tick each waza-ari: two win the match. ") +
				style.If(shido, "Put a cross for each shido: your "+figure.Ordinal(l.o.ShidoLimit)+" loses.")),
			fmt.Sprintf("Regular time is %d rolls, %d each. When it ends, whoever has more waza-ari wins.",
				l.o.Rolls, l.o.Rolls/2),
			"If you are level, keep taking turns. This is golden score: the next score wins.",
		},
		Variations: l.variations(),
		Rulings: []string{
			style.If(shido && l.o.ShidoLimit > 1, "Shido stay on the sheet in golden score, but having fewer never wins a match."),
			style.If(l.has(judo.Counter), "A counter is a score like any other waza-ari, in golden score too."),
			style.If(scores, `A waza-ari that breaks a one-all tie in golden score goes down as "two waza-ari".`),
			"If the last roll of regular time wins or loses outright, that is the ending, not time.",
		},
		Customs: []string{
			"Bow to each other before the match and after it.",
			`The referee says "Hajime!" to start, "Matte!" to pause and "Soremade!" to finish.`,
		},
		Tips: []string{
			"Cross off a box after every roll, so that nobody loses count of the time.",
			"Say the total aloud before you look at the chart.",
			"With three people, one referees and keeps the sheet; then change places.",
		},
		Questions: l.questions(s),
		Glossary: []style.Term{
			{Label: "ippon", Meaning: "a whole point, which ends the match"},
			{Label: "waza-ari", Meaning: "a half point, for a good throw that was not perfect"},
			{Label: "shido", Meaning: "a small penalty, here for not really attacking"},
			{Label: "hansoku-make", Meaning: "losing by penalties"},
			{Label: "hajime", Meaning: "begin"},
			{Label: "matte", Meaning: "wait"},
			{Label: "soremade", Meaning: "that is all"},
			{Label: "osaekomi, toketa", Meaning: "the hold is on, the hold is broken"},
		},
		Background: "Jigoro Kano created judo in Japan in 1882, and it joined the Olympic Games in 1964. " +
			"Its rule books have gone back and forth on whether two waza-ari add up to ippon. Real judo runs on a " +
			"clock and has pins and armlocks too; this game only borrows the scoring, and is not official.",
	}
}

func (l voice) variations() []style.Variation {
	return []style.Variation{
		{Name: "Hold-down", Setting: style.Switch("hold-down"), On: l.o.HoldDown,
			Rule: "When you gain a waza-ari, throw one die: " + l.holdFaces() + " pins your opponent and wins.",
			Rulings: []string{"The hold-down die is thrown after a counter too, and after the last roll of regular " +
				"time. It is not thrown when the waza-ari has already won, so never in golden score."}},
		{Name: "Short match", Setting: style.Setting{Name: "rolls", Value: "8"}, On: l.o.Rolls == 8,
			Rule: "Regular time is 8 rolls, which suits younger players."},
		{Name: "Team match", Setting: style.Switch("team"), On: l.o.Team,
			Rule:    "Teams of five meet in order, one match each. The team with more wins takes it.",
			Rulings: []string{"Every match of a team match has its own toss, and all five are played."}},
	}
}

func (l voice) questions(s *odds.Solution) []style.Answer {
	often := func(lead, ending string) string {
		if s == nil {
			return ""
		}
		return fmt.Sprintf(" %s %s.", lead, l.About().Often(style.Ends(s, ending)))
	}
	golden := "Extra time, played when the waza-ari are level after regular time. Any score wins it."
	if s != nil {
		golden += " It is needed in " + l.About().Often(s.Calls(judo.GoldenScore)) + "."
	}
	return []style.Answer{
		{Question: "What is the difference between ippon and waza-ari?",
			Text: style.If(l.has(judo.Ippon) && l.has(judo.WazaAri, judo.Counter),
				"Ippon is a whole point and wins at once. A waza-ari is half a point, so you need two."+
					often("An ippon roll ends", judo.Ippon)+often("Two waza-ari end", judo.TwoWazaAri))},
		{Question: "What is a shido?",
			Text: style.If(l.has(judo.Shido), fmt.Sprintf("A penalty for a feeble attack; the chart gives one %d times in 36. It scores nothing, "+
				"but your %s loses the match.", style.Ways(l.Game, judo.Shido), figure.Ordinal(l.o.ShidoLimit))+
				often("That happens in", judo.HansokuMake))},
		{Question: "What is golden score, and how often is it needed?", Text: golden},
		{Question: "Does it pay to attack?", Text: l.attacking()},
	}
}

func (l voice) attacking() string {
	mine, theirs := style.Ways(l.Game, judo.WazaAri, judo.Ippon), style.Ways(l.Game, judo.Counter)
	verdict := "Yes."
	if mine <= theirs {
		verdict = "Not on this chart."
	}
	return fmt.Sprintf("%s Of the 36 rolls, the attacker scores on %d and the defender on %d. "+
		"The attacker also risks a shido on %d.", verdict, mine, theirs, style.Ways(l.Game, judo.Shido))
}
