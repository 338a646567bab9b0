package boxing

import (
	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/odds"
)

func (v voice) Guide(s *odds.Solution) style.Guide {
	p, punches, rounds := v.P, v.o.Punches, v.o.Rounds
	level := p.Sprintf("Equal totals are a draw.")
	if v.extraRounds() {
		level = p.Sprintf("Equal totals mean an extra round.")
	}
	return style.Guide{
		Needs: p.Sprintf("Two players, two dice, a coin, a pencil and a scorecard."),
		Steps: []string{
			p.Sprintf("Toss a coin. The winner picks the red corner or the blue. Red opens every round."),
			p.Plural(punches, "Take turns to punch, %d punch each in a round: roll both dice, add them and tally the chart's points.",
				"Take turns to punch, %d punches each in a round: roll both dice, add them and tally the chart's points.", punches),
			style.If(v.knockdowns(), v.counting()),
			v.scoring(),
			style.Paragraph(p.Plural(rounds, "After %d round add up the card: the higher total wins.",
				"After %d rounds add up the card: the higher total wins.", rounds), level),
		},
		Variations: v.variations(),
		Rulings: []string{
			p.Sprintf("Fight every round, however big the lead."),
			style.If(v.knockdowns(), p.Sprintf("A knockdown with the last punch of a round is counted like any other.")),
			style.If(v.knockdowns(), p.Sprintf("A round in which the fight is stopped gets no score.")),
			style.If(v.knockdowns(), p.Sprintf("There is no lowest score for a round, so 10–8 and 9–9 are proper scores.")),
		},
		Customs: []string{
			p.Sprintf(`Ring a bell, or say "ding ding", to open each round.`),
			style.If(v.knockdowns(), p.Sprintf("Count slowly from one to ten before the floored boxer throws the die.")),
			p.Sprintf("A third player can be the judge and keep the card."),
		},
		Tips: []string{
			p.Sprintf("Tally punch points as you go, and score the round before you start the next."),
			p.Sprintf("Keep your own card, and check it against the judge's at the end."),
			p.Sprintf("To add up quickly, count how far each corner fell short of 10 in each round."),
		},
		Questions: v.questions(s),
		Glossary: []style.Term{
			{Label: p.Sprintf("jab"), Meaning: p.Sprintf("a quick, straight punch")},
			{Label: p.Sprintf("hook"), Meaning: p.Sprintf("a heavier punch, swung from the side")},
			{Label: p.Sprintf("uppercut"), Meaning: p.Sprintf("a punch that rises from below")},
			{Label: p.Sprintf("knockdown"), Meaning: p.Sprintf("a punch that puts the other boxer on the floor")},
			{Label: p.Sprintf("count"), Meaning: p.Sprintf("the ten seconds that a floored boxer has to stand up")},
			{Label: p.Sprintf("knockout"), Meaning: p.Sprintf("winning because the other boxer stayed down")},
			{Label: p.Sprintf("card"), Meaning: p.Sprintf("the judge's record of each round's score")},
			{Label: p.Sprintf("corner"), Meaning: p.Sprintf("where a boxer rests, and the coach who waits there")},
		},
		Background: p.Sprintf("Professional judges give ten points to the winner of a round and fewer to the loser, and this game borrows their method. Real rounds run on a clock. The game is not official."),
	}
}

func (v voice) counting() string {
	if v.o.KnockoutFaces == 0 {
		return v.P.Sprintf("If you are knocked down, wait for the count and throw one die. Under these rules you always get up.")
	}
	faces := v.outFaces()
	return v.P.Sprintf("If you are knocked down, wait for the count and throw one die: %s is a knockout.", faces)
}

func (v voice) scoring() string {
	p := v.P
	return style.Paragraph(p.Sprintf("More punch points take the round 10–9; equal points make it 10–10."),
		style.If(v.knockdowns(), p.Sprintf("Then take off one point for each time that a boxer went down in it.")))
}

func (v voice) variations() []style.Variation {
	p, points := v.P, v.worth(boxing.Uppercut)
	teamRulings := []string{p.Sprintf("Each of the three fights has its own toss, and all are fought. Boxers play for their own fight. A drawn fight counts for neither team.")}
	extraRulings := []string{p.Sprintf("Knockdowns are taken off before the card is compared. A fight stopped in an extra round goes down as that stoppage.")}
	if v.o.NoDraws {
		teamRulings = append(teamRulings, p.Sprintf("The three fights may be drawn. If the teams are then level, the first pair box a fourth, with extra rounds if need be."))
	} else {
		teamRulings = append(teamRulings, p.Sprintf("Teams with equal wins draw the match."))
	}
	if v.o.CornerAdvice {
		extraRulings = append(extraRulings, p.Sprintf("Unused corner advice is lost when the scheduled rounds end."))
	}
	return []style.Variation{
		{Name: p.Sprintf("Quick fight"), Setting: style.Setting{Name: "rounds", Value: "3"}, On: v.o.Rounds == 3, Rule: p.Sprintf("The fight is 3 rounds.")},
		{Name: p.Sprintf("Title fight"), Setting: style.Setting{Name: "rounds", Value: "12"}, On: v.o.Rounds == 12, Rule: p.Sprintf("The fight is 12 rounds.")},
		{Name: p.Sprintf("Three knockdowns"), Setting: style.Switch("three-knockdowns"), On: v.o.ThreeKnockdowns,
			Rule:    p.Sprintf("A boxer who goes down three times in one round loses."),
			Rulings: []string{p.Sprintf("The third knockdown ends the fight with no count.")}},
		{Name: p.Sprintf("Uppercut"), Setting: style.Switch("uppercut"), On: v.o.Uppercut,
			Rule:    p.Sprintf("A double five is an uppercut, for %s. A four and a six is not.", points),
			Rulings: []string{p.Sprintf("A double five is an uppercut whatever the chart says about 10.")}},
		{Name: p.Sprintf("Corner advice"), Setting: style.Switch("corner-advice"), On: v.o.CornerAdvice,
			Rule: p.Sprintf("Once in the fight, each boxer may roll a punch again, and must keep the second roll."),
			Rulings: []string{p.Sprintf("You may roll again only your own punch, at once and before any count. The first roll then scores nothing, even a knockdown, but both count as rolls."),
				p.Sprintf("The odds assume that both boxers choose best, with a draw worth half a win, and keep the punch when it makes no difference.")}},
		{Name: p.Sprintf("No draws"), Setting: style.Switch("no-draws"), On: v.o.NoDraws,
			Rule: p.Sprintf("When a winner is needed, box one more round at a time until the card is not level."), Rulings: extraRulings},
		{Name: p.Sprintf("Team boxing"), Setting: style.Switch("team"), On: v.o.Team,
			Rule: p.Sprintf("Teams of three meet in order, one fight each. The team with more wins takes it."), Rulings: teamRulings},
	}
}
