package casual

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/odds"
)

// moment is how long a roll waits for its figures before it is shown without them.
const moment = 120 * time.Millisecond

// A story is what the odds say about a match.
type story struct {
	chances *components.Chances
	// turning tells the turning point of a finished match, and turningURL replays it.
	turning, turningURL, rarity string
	// later is the page with figures that are not ready yet, and missing says why there will be none.
	later, missing string
}

// story works out a match's figures, for the page at an address.
func (a app) story(r request, m *match, here string) story {
	ctx, waiting := r.ctx, r.query.Has("wait")
	if !waiting {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, moment)
		defer cancel()
	}
	var s story
	var err error
	if a.chances != nil {
		s, err = a.chances.figures(ctx, m, waiting)
	} else {
		s, err = m.figures(ctx, nil)
	}
	switch {
	case errors.Is(err, odds.ErrTooLarge):
		return story{missing: r.P.Sprintf("These rules have too many positions to work out the chances.")}
	case err != nil && !waiting:
		return story{chances: s.chances, later: here + "&wait=on"}
	}
	if s.chances != nil && m.Match.Over() {
		s.turning, s.turningURL = m.turningPoint(s.chances)
	}
	s.missing = components.Refusal(r.P, err)
	return s
}

// figures is the part of a story that takes time. Known has earlier chances under the same rules.
func (m *match) figures(ctx context.Context, known []components.Point) (s story, err error) {
	if s.chances, err = components.ExtendChances(ctx, known, m.Session); err == nil && m.Match.Over() {
		s.rarity, err = m.Words().Rarity(ctx, m.Match)
	}
	return s, err
}

func (m *match) turningPoint(chances *components.Chances) (words, address string) {
	winner := m.Match.Turn().Result.Winner
	move := chances.TurningPoint(winner)
	if move == 0 {
		return "", ""
	}
	p, then := m.Lang, m.after(move)
	view, roll := then.View(), then.Match.Rolls()
	said := []string{p.Sprintf("Roll %d.", roll)}
	if len(view.Lines) > 0 {
		said = append(said, view.Lines[0].Shout)
	}
	before, after := chances.Points[move-1].Text[winner], chances.Points[move].Text[winner]
	if winner == game.Nobody {
		said = append(said, p.Sprintf("The chance of a draw went from %s to %s.", before, after))
	} else {
		said = append(said, p.Sprintf("%s’s chance went from %s to %s.", view.Names[winner], before, after))
	}
	return strings.Join(said, " "), m.address("/replay", with(m.replayQuery(), "step", strconv.Itoa(move)))
}
