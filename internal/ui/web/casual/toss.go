package casual

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// coinFaces belong to players one and two.
var coinFaces = [2]string{"Heads", "Tails"}

// tossWinner is 0 for player one and 1 for player two.
func (c *casual) tossWinner() int { return c.seed.Rand(-1).IntN(2) }

// toss throws the opening coin. The winner is first, unless they have a choice to make. Players
// without names make theirs by where they sit.
func (c *casual) toss() {
	c.tossed = true
	computerWon := c.mode == againstComputer && c.tossWinner() == 1
	if c.rules.About().TossChoice == "" || c.anonymous() || computerWon {
		c.opens = c.tossWinner() + 1
	}
}

// showToss puts the opening toss on the screen, until the first move.
func (c *casual) showToss(p *components.Play) {
	if c.match.Len() > 0 || c.rules.HasBouts() {
		return
	}
	about, named, winner := c.rules.About(), c.named(), c.tossWinner()
	say := func(shout, plain string) []style.Line {
		return []style.Line{{Side: game.Nobody, Shout: shout, Plain: plain, Cue: style.CueStart}}
	}
	face := coinFaces[winner]
	won := named[winner].Name + " wins the toss."
	p.Coin = face
	switch {
	case c.opens == 0 && !c.tossed:
		p.Coin, p.Prompt = "?", "Toss the coin to begin."
		p.Lines = say("Heads or tails?", fmt.Sprintf("%s has heads, and %s has tails.", named[0].Name, named[1].Name))
		if c.anonymous() {
			p.Lines = say("Heads or tails?", "One of you takes heads, and the other takes tails.")
		}
		p.Buttons = []components.Button{{Label: "Toss", Name: "do", Value: components.DoThrow, Main: true}}
	case c.opens == 0:
		p.Lines, p.Prompt = say(face+"!", won), about.TossChoice
		for i, opens := range [2]int{winner + 1, 2 - winner} {
			p.Buttons = append(p.Buttons, components.Button{Label: figure.Capital(about.Roles[i]), Name: "opens", Value: strconv.Itoa(opens)})
		}
	default:
		if c.anonymous() && about.TossChoice != "" {
			won = "Whoever has " + strings.ToLower(face) + " picks a side."
		} else if c.anonymous() {
			won = "Whoever has " + strings.ToLower(face) + " plays " + about.Sides[0] + "."
		}
		p.Lines = append(say(face+"!", won), c.view().Lines...)
	}
}
