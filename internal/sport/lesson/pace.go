package lesson

import "math"

const (
	// Pupils is the size of the class that a lesson is planned for.
	Pupils = 30
	// PlayMinutes is how much of a 40-minute lesson is left for play.
	PlayMinutes = 22

	// After mostRounds, a class has enough results and needs a change of work.
	mostRounds = 4
	// Fewer than leastSpare minutes are too few to start other work in.
	leastSpare = 5
)

// A Pace is how much a class plays in one lesson, and for how long. The lesson plan, the class tally
// and the quick lesson's timer all take their figures from it.
type Pace struct {
	// Tables is the number of matches that are played at once, or of bouts in a team match.
	Tables int
	// RoundMinutes is how long the slowest table takes over one of them.
	RoundMinutes int
	// Rounds is how many each table plays, and Matches how many that makes in all.
	Rounds, Matches int
	// Minutes is the time for all the rounds. It is more than [PlayMinutes] if even one does not fit.
	Minutes int
}

// NewPace fits as many rounds as it can into a lesson, and always at least one.
func NewPace(tables int, roundMinutes float64) Pace {
	p := Pace{Tables: tables, RoundMinutes: max(1, int(math.Round(roundMinutes)))}
	p.Rounds = min(max(PlayMinutes/p.RoundMinutes, 1), mostRounds)
	p.Matches, p.Minutes = p.Rounds*tables, p.Rounds*p.RoundMinutes
	if PlayMinutes-p.Minutes < leastSpare {
		p.Minutes = max(p.Minutes, PlayMinutes)
	}
	return p
}
