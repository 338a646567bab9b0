package boxing

import (
	"fmt"
	"math/big"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

func (l voice) scoring() string {
	return "More punch points take the round 10–9; equal points make it 10–10." +
		style.If(l.knockdowns(), " Then take off one point for each time that a boxer went down in it.")
}

func (l voice) Guide(s *odds.Solution) style.Guide {
	level := "Equal totals are a draw."
	if l.extraRounds() {
		level = "Equal totals mean an extra round."
	}
	return style.Guide{
		Needs: "Two players, two dice, a coin, a pencil and a scorecard.",
		Steps: []string{
			"Toss a coin. The winner picks the red corner or the blue. Red opens every round.",
			fmt.Sprintf("Take turns to punch, %s each in a round: roll both dice, add them and tally the chart's points.",
				figure.Count(l.o.Punches, "punch", "punches")),
			style.If(l.knockdowns(), fmt.Sprintf("If you are knocked down, wait for the count and throw one die: %s is a knockout.", l.outFaces())),
			l.scoring(),
			fmt.Sprintf("After %s add up the card: the higher total wins. %s", figure.Count(l.o.Rounds, "round", "rounds"), level),
		},
		Variations: l.variations(),
		Rulings: []string{
			"Fight every round, however big the lead.",
			style.If(l.knockdowns(), "A knockdown with the last punch of a round is counted like any other."),
			style.If(l.knockdowns(), "A round in which the fight is stopped gets no score."),
			style.If(l.knockdowns(), "There is no lowest score for a round, so 10–8 and 9–9 are proper scores."),
		},
		Customs: []string{
			`Ring a bell, or say "ding ding", to open each round.`,
			style.If(l.knockdowns(), "Count slowly from one to ten before the floored boxer throws the die."),
			"A third player can be the judge and keep the card.",
		},
		Tips: []string{
			"Tally punch points as you go, and score the round before you start the next.",
			"Keep your own card, and check it against the judge's at the end.",
			"To add up quickly, count how far each corner fell short of 10 in each round.",
		},
		Questions: l.questions(s),
		Glossary: []style.Term{
			{Label: "jab", Meaning: "a quick, straight punch"},
			{Label: "hook", Meaning: "a heavier punch, swung from the side"},
			{Label: "uppercut", Meaning: "a punch that rises from below"},
			{Label: "knockdown", Meaning: "a punch that puts the other boxer on the floor"},
			{Label: "count", Meaning: "the ten seconds that a floored boxer has to stand up"},
			{Label: "knockout", Meaning: "winning because the other boxer stayed down"},
			{Label: "card", Meaning: "the judge's record of each round's score"},
			{Label: "corner", Meaning: "where a boxer rests, and the coach who waits there"},
		},
		Background: "Professional judges give ten points to the winner of a round and fewer to the loser, and " +
			"this game borrows their method. Real rounds run on a clock. The game is not official.",
	}
}

func (l voice) variations() []style.Variation {
	teamRulings := []string{"Each of the three fights has its own toss, and all are fought. Boxers play for their " +
		"own fight. A drawn fight counts for neither team."}
	extraRulings := []string{"Knockdowns are taken off before the card is compared. A fight stopped in an extra round " +
		"goes down as that stoppage."}
	if l.o.NoDraws {
		teamRulings = append(teamRulings, "The three fights may be drawn. If the teams are then level, the first pair "+
			"box a fourth, with extra rounds if need be.")
	} else {
		teamRulings = append(teamRulings, "Teams with equal wins draw the match.")
	}
	if l.o.CornerAdvice {
		extraRulings = append(extraRulings, "Unused corner advice is lost when the scheduled rounds end.")
	}
	return []style.Variation{
		{Name: "Quick fight", Setting: style.Setting{Name: "rounds", Value: "3"}, On: l.o.Rounds == 3, Rule: "The fight is 3 rounds."},
		{Name: "Title fight", Setting: style.Setting{Name: "rounds", Value: "12"}, On: l.o.Rounds == 12, Rule: "The fight is 12 rounds."},
		{Name: "Three knockdowns", Setting: style.Switch("three-knockdowns"), On: l.o.ThreeKnockdowns,
			Rule:    "A boxer who goes down three times in one round loses.",
			Rulings: []string{"The third knockdown ends the fight with no count."}},
		{Name: "Uppercut", Setting: style.Switch("uppercut"), On: l.o.Uppercut,
			Rule:    "A double five is an uppercut, for " + l.worth(boxing.Uppercut) + ". A four and a six is not.",
			Rulings: []string{"A double five is an uppercut whatever the chart says about 10."}},
		{Name: "Corner advice", Setting: style.Switch("corner-advice"), On: l.o.CornerAdvice,
			Rule: "Once in the fight, each boxer may roll a punch again, and must keep the second roll.",
			Rulings: []string{"You may roll again only your own punch, at once and before any count. The first roll " +
				"then scores nothing, even a knockdown, but both count as rolls.",
				"The odds assume that both boxers choose best, with a draw worth half a win, and keep the punch " +
					"when it makes no difference."}},
		{Name: "No draws", Setting: style.Switch("no-draws"), On: l.o.NoDraws,
			Rule: "When a winner is needed, box one more round at a time until the card is not level.", Rulings: extraRulings},
		{Name: "Team boxing", Setting: style.Switch("team"), On: l.o.Team,
			Rule: "Teams of three meet in order, one fight each. The team with more wins takes it.", Rulings: teamRulings},
	}
}

func (l voice) questions(s *odds.Solution) []style.Answer {
	downs, faces := style.Ways(l.Game, boxing.Knockdown), l.o.KnockoutFaces
	knockout := fmt.Sprintf("You need a knockdown, %d in 36, and then a failed count, %d in 6. So one punch has a "+
		"chance of %d/36 × %d/6 = %s.", downs, faces, downs, faces, big.NewRat(int64(downs*faces), 216).RatString())
	draw := "Yes, when the totals on the card are equal."
	if l.extraRounds() {
		draw = "No: a level card means another round."
	}
	if s != nil {
		knockout += " A knockout ends " + l.About().Often(style.Ends(s, boxing.Knockout)) + "."
		chance := new(big.Rat).Add(style.Ends(s, game.Draw), style.Ends(s, boxing.ExtraRounds))
		switch {
		case l.extraRounds():
			draw += " Extra rounds settle " + l.About().Often(chance) + " on the card."
		case chance.Sign() == 0:
			draw = "Not under these rules."
		default:
			draw += " That is " + l.About().Often(chance) + "."
		}
	}
	if downs*faces == 0 {
		knockout = "Under these rules it cannot."
	}
	return []style.Answer{
		{Question: "How does a knockout happen, and how often?", Text: knockout},
		{Question: "How is a round scored?", Text: l.scoring() + " Punch points do not carry over to the next round."},
		{Question: "Can a fight be drawn?", Text: draw},
	}
}
