package classroom

import (
	"github.com/dicebout/dicebout/internal/event"
)

// A Round is what the desk and the projector say of a round besides its tables.
type Round struct {
	Title, Progress string
	// Byes names those who have no match in it, and is empty if all have.
	Byes string
	// HandOvers say which shared device goes to which table.
	HandOvers []string
}

// NewRound words a round.
func NewRound(w event.Words, round event.RoundMatches) Round {
	const maxNamed = 24
	p, e, finished, matches := w.Printer, w.Event, 0, len(round.Matches)
	for _, m := range round.Matches {
		if m.Result != nil {
			finished++
		}
	}
	r := Round{Title: w.RoundOf(round.Round), Progress: p.Sprintf("%d of %d finished", finished, matches)}
	byes := e.Byes(round.Round)
	if count := len(byes); count > maxNamed {
		r.Byes = p.Plural(count, "%d has a bye, and is in the bracket.", "%d have byes, and are in the bracket.", count)
	} else if count > 0 {
		names := make([]string, count)
		for i, id := range byes {
			names[i] = w.Entrant(id)
		}
		resting := p.And(names)
		r.Byes = p.Plural(count, "%s has a bye.", "%s have byes.", resting)
	}
	if round.Round == e.Current() {
		for _, h := range e.HandOvers() {
			r.HandOvers = append(r.HandOvers, w.HandOver(h))
		}
	}
	return r
}

// CurrentRound is the index in rounds of the one being played or, at the end, of the last.
func CurrentRound(e *event.Event, rounds []event.RoundMatches) int {
	last := 0
	for i, round := range rounds {
		if round.Round == e.Current() {
			return i
		}
		if round.Stage != event.FriendlyStage {
			last = i
		}
	}
	return last
}
