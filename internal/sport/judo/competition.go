package judo

import (
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/judo"
)

func (r rules) competition() style.Competition {
	c := style.Competition{Endings: r.endings(), RoundMinutes: 10, Outright: outright, Possible: r.possible}
	if r.o.Team {
		c.Team = style.InOrder(judo.TeamSize, []style.Setting{{Name: "team", Value: "false"}}, nil)
	}
	return c
}

// has reports whether the chart gives any of these calls.
func (r rules) has(calls ...string) bool { return style.Ways(r.g, calls...) > 0 }

func (r rules) endings() []string {
	scores := r.has(judo.WazaAri, judo.Counter)
	return style.Present(
		style.If(r.has(judo.Ippon), judo.Ippon),
		style.If(scores, judo.TwoWazaAri),
		style.If(scores && r.o.HoldDown, judo.HoldDown),
		style.If(scores, judo.Time),
		style.If(r.has(judo.Shido), judo.HansokuMake),
		style.If(scores, judo.GoldenScore),
	)
}

// outright counts every ending that stops the match early as 2–0. Time and golden score are 1–0
// whenever they happen, so in judo the ending alone gives a ranking its score.
func outright(ending string) ([2]int, bool) {
	if ending == judo.Time || ending == judo.GoldenScore {
		return [2]int{1, 0}, true
	}
	return [2]int{2, 0}, true
}

func (r rules) possible(ending string, score [2]int) bool {
	// More rolls than these, or more shido, add no new score.
	small := *r.o
	small.Team, small.Rolls, small.ShidoLimit = false, min(small.Rolls, 8), min(small.ShidoLimit, 3)
	g, err := small.Game()
	return err == nil && style.Finals(g)[style.End{Ending: ending, Score: score}]
}
