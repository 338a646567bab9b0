package boxing

import (
	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func (l look) Events() style.Events {
	return style.Events{
		RoundMinutes: 11,
		Knockout:     []style.Setting{style.Switch("no-draws")},
		Outright:     func(ending string) ([2]int, bool) { return [2]int{l.o.Rounds, 0}, stoppage(ending) },
		Possible:     l.possible,
	}
}

// possible adds up every card that the rounds can make. Extra rounds have no limit, so for them it
// goes on only while a card could still come to the score in question.
func (l look) possible(ending string, score [2]int) bool {
	rounds := l.roundScores()
	cards := map[[2]int]bool{{}: true}
	for range l.o.Rounds {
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
	case !l.extraRounds() || score[0] < score[1] || level != stoppage(ending):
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
func (l look) roundScores() [][2]int {
	one := *l.o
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
		for _, r := range rounds {
			next[[2]int{card[0] + r[0], card[1] + r[1]}] = true
		}
	}
	return next
}
