// Package boxing is the rules of dice boxing. Red, the first side, and blue punch in turn with two
// dice; rounds are scored ten points to the winner, and a knockdown brings a count.
package boxing

import "github.com/dicebout/dicebout/game"

// The chart's calls, each about the boxer who punched.
const (
	Blocked   = "blocked"
	Jab       = "jab"
	Hook      = "hook"
	Knockdown = "knockdown" // also the sheet's column of knockdowns suffered
	Uppercut  = "uppercut"
)

// The other calls and endings. A drawn fight ends in [game.Draw].
const (
	Count           = "count"    // the single die
	Knockout        = "knockout" // the call, about the boxer who stays down, and that ending
	Up              = "up"       // the call about the boxer who beats the count
	Bell            = "bell"     // ends a round; about the boxer with more punch points
	Points          = "points"
	ThreeKnockdowns = "three-knockdowns"
	ExtraRounds     = "extra-rounds" // called before each extra round, and that ending
)

// The words of corner advice. Reroll is also its call.
const (
	Keep   = "keep"
	Reroll = "reroll"
)

// PunchPoints is the sheet's column of punch points. A round's score is in [game.Pending].
const PunchPoints = "punch-points"

type ending uint8

const (
	byPoints ending = iota + 1
	byDraw
	byExtraRounds
	byKnockout
	byThreeKnockdowns
)

var endings = [...]string{"", Points, game.Draw, ExtraRounds, Knockout, ThreeKnockdowns}

// A card is the state of a fight between rounds.
type card struct {
	lead       int16 // red's points less blue's; once there is an ending, only its sign
	roundsLeft uint8 // 0 in extra rounds
	ending     ending
}

// A fight is a series of rounds.
type fight struct {
	round   *round
	part    *game.Game
	noDraws bool
}

func newFight(r *round, noDraws bool) *game.Game {
	f := &fight{r, game.New[roundState](r), noDraws}
	if r.CornerAdvice {
		return game.New[advisedState](&advised{f, []game.Move{game.Word(Keep), game.Word(Reroll)}})
	}
	return game.New[card](f)
}

func (f *fight) Start() card { return card{roundsLeft: uint8(f.round.Rounds)} }

func (f *fight) Turn(c card) game.Turn {
	if c.ending != 0 {
		return game.Turn{Result: game.Result{Winner: game.Ahead(int(c.lead), 0), Ending: endings[c.ending]}}
	}
	return game.Turn{Part: f.part}
}

// Step is never called: every move belongs to a round.
func (*fight) Step(c card, _ game.Move, _ *game.Referee) card { return c }

func (f *fight) After(c card, round game.Result, ref *game.Referee) card {
	switch round.Ending {
	case Knockout:
		return won(round.Winner, byKnockout)
	case ThreeKnockdowns:
		return won(round.Winner, byThreeKnockdowns)
	}
	lead := int(c.lead) + round.Score[game.First] - round.Score[game.Second]
	leader := game.Ahead(lead, 0)
	switch {
	case c.roundsLeft > 1:
		later := f.laterGain(c)
		return card{lead: int16(capLead(lead, later, later)), roundsLeft: c.roundsLeft - 1}
	case leader != game.Nobody && c.roundsLeft == 1:
		return won(leader, byPoints)
	case leader != game.Nobody:
		return won(leader, byExtraRounds)
	case f.noDraws:
		ref.Call(ExtraRounds, game.Nobody)
		return card{}
	}
	return won(game.Nobody, byDraw)
}

// laterGain is the most that a boxer can gain on the card in the rounds after this one: a point for
// each round, and one for each knockdown. Leads that are larger than that are all alike.
func (f *fight) laterGain(c card) int { return int(c.roundsLeft-1) * (1 + f.round.Punches) }

func won(winner game.Side, by ending) card { return card{lead: int16(sign(winner)), ending: by} }
