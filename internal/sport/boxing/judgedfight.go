package boxing

import (
	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/lesson"
)

// shownRounds is how many rounds fit across a worksheet.
const shownRounds = 12

// A judgedFight is the rounds of a fight that a worksheet shows.
type judgedFight struct {
	fight                  game.Match
	punches, downs, scores [][2]int
	total                  [2]int
	// partial means that the fight went on after these rounds, and practice that it was fought
	// without stoppages.
	partial, practice bool
}

// fightToJudge finds a fight that lasts, with knockdowns or without. Under rules that hardly let a
// round finish, it is a practice fight in which every count is beaten.
func (l lessons) fightToJudge(m lesson.Materials, from int, knockdowns bool) judgedFight {
	fight := m.Best(from, func(fight game.Match) int {
		card := readCard(fight)
		downs, won := 0, 0
		for i, round := range card.downs {
			downs += round[game.First] + round[game.Second]
			if card.scores[i][game.First] != card.scores[i][game.Second] {
				won++
			}
		}
		if !knockdowns {
			downs = -downs
		}
		// A card of little but 10–10 is no exercise.
		return 100*min(len(card.scores), l.o.Rounds) + 20*max(-2, min(downs, 2)) + min(won, len(card.scores)-1)
	})
	if fight.Sheet().Closed() > 0 {
		return readCard(fight)
	}
	gentle := *l.o
	gentle.KnockoutFaces, gentle.ThreeKnockdowns, gentle.CornerAdvice, gentle.NoDraws = 0, false, false, false
	g, _ := gentle.Game() // these changes keep every option in range
	for fight = game.NewMatch(g); !fight.Over(); {
		fight = fight.Throw(m.Seed + game.Seed(from))
	}
	card := readCard(fight)
	card.practice = true
	return card
}

func readCard(fight game.Match) judgedFight {
	sheet := fight.Sheet()
	card := judgedFight{fight: fight, partial: sheet.Closed() > shownRounds || stoppage(fight.Turn().Result.Ending)}
	for i := range min(sheet.Closed(), shownRounds) {
		scores := sheet.Row(i, game.Pending)
		card.punches = append(card.punches, sheet.Row(i, boxing.PunchPoints))
		card.downs = append(card.downs, sheet.Row(i, boxing.Knockdown))
		card.scores = append(card.scores, scores)
		card.total = [2]int{card.total[0] + scores[0], card.total[1] + scores[1]}
	}
	return card
}

// caveats says how the rounds shown differ from a whole fight, if they do.
func (c judgedFight) caveats(m lesson.Materials) lesson.Text {
	return lesson.Paragraph(
		lesson.If(c.practice, m.Say("It is a practice fight, in which nobody is stopped.")),
		lesson.If(c.partial, m.Say("Only the start of the fight is shown.")),
	)
}
