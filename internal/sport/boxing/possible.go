package boxing

import (
	"math/big"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// possible reports whether some fight ends with this score, given the scores that a round can have.
func (r rules) possible(ending string, score [2]int, roundScores [][2]int) bool {
	cards := blankCard()
	for range r.o.Rounds {
		if stoppage(ending) && cards.has(score) {
			return true
		}
		cards = cards.afterRound(roundScores)
	}
	level := score[0] == score[1]
	switch {
	case ending == game.Draw:
		return level && cards.has(score)
	case ending == boxing.Points:
		return score[0] > score[1] && cards.has(score)
	case !r.extraRounds() || score[0] < score[1] || level != stoppage(ending):
		return false
	}
	// The rules set no limit, but no real fight stays level for so long.
	const mostExtraRounds = 50
	for range mostExtraRounds {
		if cards = cards.level(); cards.has(score) {
			return true
		}
		if cards = cards.afterRound(roundScores); cards.has(score) {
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

// fullMarks is the most that a boxer scores in a round.
const fullMarks = 10

// A cardSet is all the totals that the card can show after some rounds. A long fight has hundreds of
// thousands, so they are kept as bits.
type cardSet struct {
	rounds int
	// Bit j of dropped[i] is set if one boxer can be i points short of full marks, and the other j.
	dropped []big.Int
}

func blankCard() cardSet { return cardSet{dropped: []big.Int{*big.NewInt(1)}} }

func (c cardSet) has(score [2]int) bool {
	i, j := fullMarks*c.rounds-score[0], fullMarks*c.rounds-score[1]
	return i >= 0 && i < len(c.dropped) && j >= 0 && c.dropped[i].Bit(j) == 1
}

func (c cardSet) afterRound(roundScores [][2]int) cardSet {
	mostDropped := 0
	for _, score := range roundScores {
		mostDropped = max(mostDropped, fullMarks-score[0])
	}
	next := cardSet{c.rounds + 1, make([]big.Int, len(c.dropped)+mostDropped)}
	var moved big.Int
	for i := range c.dropped {
		for _, score := range roundScores {
			to := &next.dropped[i+fullMarks-score[0]]
			to.Or(to, moved.Lsh(&c.dropped[i], uint(fullMarks-score[1])))
		}
	}
	return next
}

// level is the cards whose totals are equal.
func (c cardSet) level() cardSet {
	level := cardSet{c.rounds, make([]big.Int, len(c.dropped))}
	for i := range c.dropped {
		level.dropped[i].SetBit(&level.dropped[i], i, c.dropped[i].Bit(i))
	}
	return level
}
