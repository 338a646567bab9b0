package casual

import (
	"context"
	"errors"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/odds"
)

// mostNewPoints is how many points a roll may add to a graph, where no timer can cut that short.
const mostNewPoints = 3

var errNotYet = errors.New("the figures are not ready")

// A chanceCache keeps the figures of the last match, where there is only one thread. If it has any,
// the rules have been solved, so the next roll's figures are quick enough to work out at once.
type chanceCache struct {
	rules string
	// p is the language that the figures are worded in.
	p        *lang.Printer
	tooLarge bool
	points   []components.Point
	// rarity is of the finished match with these moves.
	moves, rarity string
}

// figures does slow work only for a request that is waiting for it.
func (c *chanceCache) figures(ctx context.Context, m *match, waiting bool) (story, error) {
	if rules := m.Rules.String(); rules != c.rules || m.Lang != c.p {
		*c = chanceCache{rules: rules, p: m.Lang}
	}
	if waiting {
		s, err := m.figures(ctx, c.points)
		if c.tooLarge = errors.Is(err, odds.ErrTooLarge); err == nil {
			c.points, c.moves, c.rarity = s.chances.Points, m.Match.String(), s.rarity
		}
		return s, err
	}
	if c.tooLarge {
		return story{}, odds.ErrTooLarge
	}
	if c.points == nil || m.Match.Len()+1-components.PointsInCommon(c.points, m.Match) > mostNewPoints {
		return story{}, errNotYet
	}
	chances, err := components.ExtendChances(ctx, c.points, m.Session)
	if err != nil {
		return story{}, err
	}
	if c.points = chances.Points; !m.Match.Over() {
		return story{chances: chances}, nil
	}
	if c.moves != m.Match.String() {
		return story{chances: chances}, errNotYet
	}
	return story{chances: chances, rarity: c.rarity}, nil
}
