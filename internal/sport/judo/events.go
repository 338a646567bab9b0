package judo

import (
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
)

func (l look) Events() style.Events {
	return style.Events{RoundMinutes: 10, Outright: outright, Possible: l.possible}
}

// outright counts every ending that stops the match early as 2–0. Time and golden score are 1–0
// whenever they happen, so in judo the ending alone gives a ranking its score.
func outright(ending string) ([2]int, bool) {
	if ending == judo.Time || ending == judo.GoldenScore {
		return [2]int{1, 0}, true
	}
	return [2]int{2, 0}, true
}

func (l look) possible(ending string, score [2]int) bool {
	// More rolls than these, or more shido, add no new score.
	small := *l.o
	small.Team, small.Rolls, small.ShidoLimit = false, min(small.Rolls, 8), min(small.ShidoLimit, 3)
	g, err := small.Game()
	return err == nil && style.Finals(g)[style.End{Ending: ending, Score: score}]
}
