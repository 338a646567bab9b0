package casual

import (
	"cmp"
	"fmt"
	"net/url"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// The ways to play, besides two people with the app's dice.
const (
	againstComputer = "computer"
	withRealDice    = "real"
)

// A casual match is kept in its address and nowhere else.
type casual struct {
	rules *sport.Rules
	// settings is the rules as a query, which each of a page's many links needs.
	settings url.Values
	match    game.Match
	seed     game.Seed
	mode     string
	// typed and entered are players one and two, as they were given. The computer is player two.
	typed   [2]string
	entered sport.Players
	// tossed means that the coin has fallen. Opens is the player who is first: 1, 2, or 0 until settled.
	tossed bool
	opens  int

	youCallIt, chances bool
	quiz               components.Quiz
}

func readCasual(r request) (*casual, error) {
	q := r.query
	c := &casual{
		rules: r.rules, settings: r.rules.Query(), mode: q.Get("mode"), typed: [2]string{q.Get("one"), q.Get("two")},
		tossed: q.Has("tossed"), youCallIt: q.Has("quiz"), chances: q.Has("chances"),
	}
	if r.refused != nil {
		return nil, r.refused
	}
	if c.mode != "" && c.mode != againstComputer && c.mode != withRealDice {
		return nil, fmt.Errorf("mode cannot be %.20q: it must be %s or %s, or left out", c.mode, againstComputer, withRealDice)
	}
	var err error
	for i, name := range c.typed {
		if c.entered[i], err = c.rules.ParsePlayer(name); err != nil {
			return nil, err
		}
	}
	if c.seed, err = readSeed(q); err != nil {
		return nil, err
	}
	if c.opens, err = readNumber(q, "opens", 0, 1, 2); err != nil {
		return nil, err
	}
	if c.match, err = game.Replay(c.rules.Game, q.Get("moves")); err != nil {
		return nil, err
	}
	// A team match has a toss for each bout instead.
	if c.opens == 0 && (c.match.Len() > 0 || c.rules.HasBouts()) {
		c.opens = 1
	}
	c.quiz.Asking, _ = strconv.Atoi(q.Get("asking")) // a bad number asks nothing
	return c, nil
}

// terms are what a rematch keeps.
func (c *casual) terms() url.Values {
	return with(c.settings, "mode", c.mode, "one", c.typed[0], "two", c.typed[1], "quiz", on(c.youCallIt))
}

func (c *casual) query() url.Values {
	return with(c.terms(), "seed", fmt.Sprint(c.seed), "opens", positive(c.opens), "tossed", on(c.tossed && c.opens == 0),
		"moves", c.match.String(), "asking", positive(c.quiz.Asking), "chances", on(c.chances))
}

func positive(n int) string {
	if n <= 0 {
		return ""
	}
	return strconv.Itoa(n)
}

func (c *casual) address(section string, query url.Values) string {
	return components.Address(section+"/"+c.rules.Sport.Name, query)
}

// replayQuery has what it takes to show the match again, and no more.
func (c *casual) replayQuery() url.Values {
	return with(c.query(), "seed", "", "quiz", "", "asking", "", "chances", "")
}

// anonymous reports whether the players are known only by the sport's names for the sides.
func (c *casual) anonymous() bool {
	return c.mode != againstComputer && c.entered[0].Name == "" && c.entered[1].Name == "" && c.rules.TeamSize() == 1
}

// named is players one and two.
func (c *casual) named() sport.Players {
	p := c.entered
	switch {
	case c.mode == againstComputer:
		p[0].Name, p[1].Name = cmp.Or(p[0].Name, "Player"), cmp.Or(p[1].Name, "Computer")
	case !c.anonymous() && c.rules.TeamSize() == 1:
		p[0].Name, p[1].Name = cmp.Or(p[0].Name, "Player 1"), cmp.Or(p[1].Name, "Player 2")
	}
	return c.rules.Named(p)
}

// players is first and second.
func (c *casual) players() sport.Players {
	if c.opens == 2 && !c.anonymous() {
		return c.named().Swapped()
	}
	return c.named()
}

func (c *casual) view() sport.View { return c.rules.View(c.match, c.players()) }

func (c *casual) computersTurn() bool {
	side := game.Second
	if c.opens == 2 {
		side = game.First
	}
	return c.mode == againstComputer && !c.match.Over() && c.match.Turn().Side == side
}
