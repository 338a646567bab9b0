package boxing

import (
	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func (r rules) competition() style.Competition {
	c := style.Competition{
		Endings:      r.endings(),
		RoundMinutes: 11,
		Knockout:     []style.Setting{style.Switch("no-draws")},
		Outright:     func(ending string) ([2]int, bool) { return [2]int{r.o.Rounds, 0}, stoppage(ending) },
		Possible:     r.possible,
	}
	if r.o.Team {
		single := style.Setting{Name: "team", Value: "false"}
		c.Team = style.InOrder(boxing.TeamSize, []style.Setting{single, {Name: "no-draws", Value: "false"}}, []style.Setting{single})
	}
	return c
}

// knockdowns reports whether the chart has any.
func (r rules) knockdowns() bool { return style.Ways(r.g, boxing.Knockdown) > 0 }

// extraRounds reports whether an ordinary fight has them. In a team match only the decider does.
func (r rules) extraRounds() bool { return r.o.NoDraws && !r.o.Team }

func (r rules) endings() []string {
	downs := r.knockdowns()
	return style.Present(
		style.If(downs && r.o.KnockoutFaces > 0, boxing.Knockout),
		style.If(downs && r.o.ThreeKnockdowns && r.o.Punches >= 3 && r.o.KnockoutFaces < 6, boxing.ThreeKnockdowns),
		boxing.Points,
		style.If(r.extraRounds(), boxing.ExtraRounds),
		style.If(!r.extraRounds(), game.Draw),
	)
}

// possible adds up every card that the rounds can make. Extra rounds have no limit, so for them it
// goes on only while a card could still come to the score in question.
func (r rules) possible(ending string, score [2]int) bool {
	rounds := r.roundScores()
	cards := map[[2]int]bool{{}: true}
	for range r.o.Rounds {
		if stoppage(ending) && cards[score] {
			return true
		}
		cards = addRound(cards, rounds)
	}
	level := score[0] == score[1]
	switch {
	case ending == game.Draw:
		return level && cards[score]
	case ending == boxing.Points:
		return score[0] > score[1] && cards[score]
	case !r.extraRounds() || score[0] < score[1] || level != stoppage(ending):
		return false
	}
	const mostExtraRounds = 50
	for range mostExtraRounds {
		for card := range cards {
			if card[0] != card[1] || card[0] > score[0] {
				delete(cards, card)
			}
		}
		if cards[score] {
			return true
		}
		if cards = addRound(cards, rounds); cards[score] {
			return true
		}
	}
	return false
}

// roundScores lists the scores that one round can have, both ways round.
func (r rules) roundScores() [][2]int {
	one := *r.o
	one.Rounds, one.Team, one.NoDraws, one.CornerAdvice = 1, false, false, false
	g, err := one.Game()
	if err != nil {
		return nil
	}
	var scores [][2]int
	for end := range style.Finals(g) {
		if !stoppage(end.Ending) {
			scores = append(scores, end.Score, [2]int{end.Score[1], end.Score[0]})
		}
	}
	return scores
}

func addRound(cards map[[2]int]bool, rounds [][2]int) map[[2]int]bool {
	next := make(map[[2]int]bool, 2*len(cards))
	for card := range cards {
		for _, round := range rounds {
			next[[2]int{card[0] + round[0], card[1] + round[1]}] = true
		}
	}
	return next
}
