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
