package event

import (
	"context"
)

// A match goes appSpeed times faster with the app's dice than with real ones, or sumsSpeed times if
// the pupils still do the sums.
const appSpeed, sumsSpeed = 7, 3

func (e *Event) roundMinutes(stage Stage, tables int) float64 {
	rules := e.RulesIn(stage)
	minutes, err := rules.Odds().RoundMinutes(context.Background(), tables)
	if err != nil {
		minutes = rules.Competition().UsualRoundMinutes()
	}
	switch {
	case e.Settings.Room != Devices:
	case e.Settings.YouCallIt:
		minutes /= sumsSpeed
	default:
		minutes /= appSpeed
	}
	// Finding the next opponent takes time too.
	return max(minutes, 1)
}

// roundsThatFit allows for rounding, so that four rounds of ten minutes fit in forty.
func (e *Event) roundsThatFit(tables int) int {
	fit := int(float64(e.Format.Minutes)/e.roundMinutes(RotationStage, tables) + 1e-6)
	return min(max(fit, 2), MaxRounds)
}

// An Estimate is how long the matches that are left should take.
type Estimate struct {
	Rounds  int
	Minutes int
	// TooLong is set when that is longer than the time available.
	TooLong bool
}

// Estimate adds up the rounds that are left, each of which lasts as long as its slowest table.
func (e *Event) Estimate() Estimate { return e.derived.estimate() }

func (e *Event) estimate() Estimate {
	type kind struct {
		stage  Stage
		tables int
	}
	var estimate Estimate
	minutes, lengths := 0.0, map[kind]float64{}
	for _, round := range e.Rounds() {
		k := kind{round.Stage, len(filter(round.Matches, (*Match).pending))}
		if k.tables == 0 || k.stage == FriendlyStage {
			continue
		}
		if lengths[k] == 0 {
			lengths[k] = e.roundMinutes(k.stage, k.tables)
		}
		estimate.Rounds++
		minutes += lengths[k]
	}
	estimate.Minutes = int(minutes + 0.5)
	estimate.TooLong = estimate.Minutes > e.Format.Minutes
	return estimate
}
