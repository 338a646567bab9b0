package fencing

import (
	"fmt"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// wide is the margin from which final scores are tallied together.
const wide = 6

func (l look) Events() style.Events {
	e := style.Events{RoundMinutes: 13, Category: category, ByScore: true}
	if !l.o.Team {
		e.Pool = []style.Setting{{Name: "touches", Value: "5"}}
	}
	target := l.o.Target()
	for by := 1; by <= min(wide, target); by++ {
		touches := figure.Count(by, "touch", "touches")
		label, meaning := figure.Score([2]int{target, target - by}), "Won by "+touches
		if l.o.TimeLimit > 0 {
			label = "by " + touches
		}
		if by == wide {
			label, meaning = label+" or wider", meaning+" or more"
		}
		e.Categories = append(e.Categories, style.Term{Key: category(game.Result{Score: [2]int{by}}), Label: label, Meaning: meaning + "."})
	}
	return e
}

func category(r game.Result) string {
	if margin(r) >= wide {
		return fmt.Sprintf("by-%d-or-more", wide)
	}
	return fmt.Sprintf("by-%d", margin(r))
}
