package casual

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/odds"
)

// moment is how long a roll waits for its figures before it is shown without them.
const moment = 120 * time.Millisecond

// A story is what the odds say about a match.
type story struct {
	Chances *components.Chances
	// Turning tells the turning point of a finished match, and TurningURL replays it.
	Turning, TurningURL, Rarity string
	// Later is the page with figures that are not ready yet, and Missing says why there will be none.
	Later, Missing string
}

// story works out a match's figures, for the page at an address.
func (a app) story(r request, c *casual, here string) story {
	ctx, waiting := r.ctx, r.query.Has("wait")
	if !waiting {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, moment)
		defer cancel()
	}
	var s story
	var err error
	if a.notes != nil {
		s, err = a.notes.figures(ctx, c, waiting)
	} else {
		s, err = c.figures(ctx, nil)
	}
	switch {
	case errors.Is(err, odds.ErrTooLarge):
		return story{Missing: "These rules have too many positions to work out the chances."}
	case err != nil && !waiting:
		return story{Chances: s.Chances, Later: here + "&wait=on"}
	}
	if s.Chances != nil && c.match.Over() {
		s.Turning, s.TurningURL = c.turningPoint(s.Chances)
	}
	s.Missing = components.Sentence(err)
	return s
}

// figures is the part of a story that takes time. Known has earlier chances under the same rules.
func (c *casual) figures(ctx context.Context, known []components.Point) (s story, err error) {
	if s.Chances, err = components.ExtendChances(ctx, known, c.rules, c.match, c.players()); err == nil && c.match.Over() {
		s.Rarity, err = c.rules.Rarity(ctx, c.match)
	}
	return s, err
}

func (c *casual) turningPoint(chances *components.Chances) (words, address string) {
	winner := c.match.Turn().Result.Winner
	move := chances.TurningPoint(winner)
	if move == 0 {
		return "", ""
	}
	then := c.match.Rewind(move)
	view, whose := c.rules.View(then, c.players()), "The chance of a draw"
	if winner != game.Nobody {
		whose = view.Names[winner] + "’s chance"
	}
	words = fmt.Sprintf("Roll %d.", then.Rolls())
	if len(view.Lines) > 0 {
		words += " " + view.Lines[0].Shout
	}
	words += fmt.Sprintf(" %s went from %s to %s.", whose, chances.Points[move-1].Text[winner], chances.Points[move].Text[winner])
	return words, c.address("/replay", with(c.replayQuery(), "step", strconv.Itoa(move)))
}
