package casual

import (
	"context"
	"errors"

	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/odds"
)

// mostNewPoints is how many points a roll may add to a graph, where no timer can cut that short.
const mostNewPoints = 3

var errNotYet = errors.New("the figures are not ready")

// notes are the figures of the last match that a single thread worked on. They show that its rules
// have been solved, so the next roll's figures are quick.
type notes struct {
	rules    string
	tooLarge bool
	points   []components.Point
	// rarity is of the finished match with these moves.
	moves, rarity string
}

// figures does slow work only for a request that is waiting for it.
func (n *notes) figures(ctx context.Context, c *casual, waiting bool) (story, error) {
	if rules := c.rules.String(); rules != n.rules {
		*n = notes{rules: rules}
	}
	if waiting {
		s, err := c.figures(ctx, n.points)
		if n.tooLarge = errors.Is(err, odds.ErrTooLarge); err == nil {
			n.points, n.moves, n.rarity = s.Chances.Points, c.match.String(), s.Rarity
		}
		return s, err
	}
	if n.tooLarge {
		return story{}, odds.ErrTooLarge
	}
	if n.points == nil || c.match.Len()+1-components.Shared(n.points, c.match) > mostNewPoints {
		return story{}, errNotYet
	}
	chances, err := components.ExtendChances(ctx, n.points, c.rules, c.match, c.players())
	if err != nil {
		return story{}, err
	}
	if n.points = chances.Points; !c.match.Over() {
		return story{Chances: chances}, nil
	}
	if n.moves != c.match.String() {
		return story{Chances: chances}, errNotYet
	}
	return story{Chances: chances, Rarity: n.rarity}, nil
}
