package boxing

import (
	"sync"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

func (r rules) competition() style.Competition {
	roundScores := sync.OnceValue(r.roundScores)
	c := style.Competition{
		Endings:      r.endings(),
		RoundMinutes: 11,
		Knockout:     []style.Setting{style.Switch("no-draws")},
		Outright:     func(ending string) ([2]int, bool) { return [2]int{r.o.Rounds, 0}, stoppage(ending) },
		Possible:     func(ending string, score [2]int) bool { return r.possible(ending, score, roundScores()) },
	}
	if r.o.Team {
		single := style.Setting{Name: "team", Value: "false"}
		c.Team = style.InOrder(boxing.TeamSize, []style.Setting{single, {Name: "no-draws", Value: "false"}}, []style.Setting{single})
	}
	return c
}

// knockdowns reports whether the chart has any.
func (r rules) knockdowns() bool { return style.Ways(r.g, boxing.Knockdown) > 0 }

// extraRounds reports whether an ordinary fight has them. In a team match only the decider does.
func (r rules) extraRounds() bool { return r.o.NoDraws && !r.o.Team }

func (r rules) endings() []string {
	downs := r.knockdowns()
	return style.Present(
		style.If(downs && r.o.KnockoutFaces > 0, boxing.Knockout),
		style.If(downs && r.o.ThreeKnockdowns && r.o.Punches >= 3 && r.o.KnockoutFaces < 6, boxing.ThreeKnockdowns),
		boxing.Points,
		style.If(r.extraRounds(), boxing.ExtraRounds),
		style.If(!r.extraRounds(), game.Draw),
	)
}
