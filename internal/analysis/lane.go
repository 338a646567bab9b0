package analysis

import (
	"errors"

	"github.com/dicebout/dicebout/odds"
)

// A lane is a queue for jobs of one size. A quick job takes some milliseconds, a medium one some
// tenths of a second, and a heavy one seconds and hundreds of megabytes.
type lane int

const (
	quick lane = iota
	medium
	heavy
	lanes
)

// errOutgrown is how a job asks to start again in the next lane.
var errOutgrown = errors.New("analysis: the job is too large for its lane")

// workers is how many of the lane's jobs run at once.
func (l lane) workers() int {
	if l == quick {
		return 2
	}
	return 1
}

// budget is the most that a solve may spend in the lane.
func (l lane) budget() (states, words int) {
	switch l {
	case quick:
		return QuickStates, QuickWords
	case medium:
		return 10 * QuickStates, 10 * QuickWords
	}
	return odds.DefaultStates, odds.DefaultWords
}

// QuickStates and QuickWords are the largest budget that never waits behind a slow job.
const QuickStates, QuickWords = 20_000, 400_000

// lengthLane sizes the work on a match's length: at worst it visits every position at every roll.
func lengthLane(solutionBytes int, rolls float64) lane {
	return laneFor(float64(solutionBytes)*rolls, 50e6, 1e9)
}

// simulationLane sizes a simulation by the rolls in all of its matches.
func simulationLane(rolls float64) lane { return laneFor(rolls, 50e3, 4e6) }

func laneFor(work, mostQuick, mostMedium float64) lane {
	switch {
	case work <= mostQuick:
		return quick
	case work <= mostMedium:
		return medium
	}
	return heavy
}
