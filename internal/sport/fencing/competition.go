package fencing

import (
	"fmt"

	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// wide is the margin from which final scores are tallied together.
const wide = 6

func (r rules) competition() style.Competition {
	c := style.Competition{Endings: r.endings(), RoundMinutes: 13, Categories: r.categories(), Category: category, ByScore: true}
	if r.o.Team {
		c.Team = style.Team{Size: fencing.TeamSize, Pairs: fencing.Legs()}
	} else {
		c.Pool = []style.Setting{{Name: "touches", Value: "5"}}
	}
	return c
}

func (r rules) endings() []string {
	timed := r.o.TimeLimit > 0
	return style.Present(
		style.If(!timed || r.o.TimeLimit >= r.o.Target(), fencing.Touches),
		style.If(timed && r.o.Target() > 1, fencing.Time),
		style.If(timed, fencing.ExtraTime),
	)
}

// categories are the winning margins, from one touch up.
func (r rules) categories() []string {
	var keys []string
	for by := 1; by <= min(wide, r.o.Target()); by++ {
		keys = append(keys, category(game.Result{Score: [2]int{by}}))
	}
	return keys
}

func category(r game.Result) string {
	if margin(r) >= wide {
		return fmt.Sprintf("by-%d-or-more", wide)
	}
	return fmt.Sprintf("by-%d", margin(r))
}

func margin(r game.Result) int { return max(r.Score[0]-r.Score[1], r.Score[1]-r.Score[0]) }

// legTarget is the score that ends a relay's leg, counted from 0.
func (r rules) legTarget(leg int) int { return (leg + 1) * r.o.Target() / len(fencing.Legs()) }
