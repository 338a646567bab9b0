package terminal

import (
	"math"

	"charm.land/lipgloss/v2"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// colour is a side's colour. It goes with the role, so a team's changes with the corner that it is in.
func (s *screen) colour(side game.Side) lipgloss.Style {
	if !s.onScreen.Toss.Settled {
		return normal
	}
	return sideColour(side.Under(s.shown.Opener))
}

// actor is the side that is to move, or Nobody.
func (s *screen) actor() game.Side {
	switch t := s.onScreen; t.Step() {
	case play.SidePick:
		return t.Side(t.Toss.Winner)
	case play.Throw, play.Choice:
		return s.shown.Turn.Side
	}
	return game.Nobody
}

func (s *screen) scoreboard(width int) block {
	v := s.shown
	label := s.Words().ScoreLabel()
	middle := block{"", centred("–", widthOf(label)), faint.Render(label)}
	scores := [2]block{bigNumber(v.Score[0]).styled(s.colour(game.First)), bigNumber(v.Score[1]).styled(s.colour(game.Second))}
	scoreWidth := max(scores[0].width(), scores[1].width())
	room := (width-middle.width())/2 - scoreWidth - 4
	left, right := s.player(game.First, room), s.player(game.Second, room)
	for i := range left {
		left[i] = flushRight(left[i], room) + "  " + flushRight(scores[0][i], scoreWidth)
		right[i] = flushLeft(scores[1][i], scoreWidth) + "  " + cut(right[i], room)
	}
	return beside(2, left, middle, right)
}

// player is a side's name, who is on for it, and their role.
func (s *screen) player(side game.Side, width int) block {
	v, colour := s.shown, s.colour(side)
	// A player with no name of their own may go by their role.
	role := style.If(v.Roles[side] != v.Names[side], v.Roles[side])
	lines := block{colour.Bold(true).Render(v.Names[side]), faint.Render(role), ""}
	if v.LineUp != nil && v.Roles[side] != "" {
		lines[1], lines[2] = colour.Render(v.On[side]), lines[1]
	} else if wrapped := wrap(role, width); len(wrapped) == 2 {
		copy(lines[1:], wrapped.styled(faint))
	}
	switch {
	case s.actor() != side:
	case side == game.First:
		lines[0] = colour.Render("▸ ") + lines[0]
	default:
		lines[0] += colour.Render(" ◂")
	}
	return lines
}

// outcome is two lines or more: the chances while the match is on, and then its result.
func (s *screen) outcome(width int) block {
	switch f := s.forecast; {
	case s.shown.Turn.Over():
		return append(banner(s.shown.Verdict, width).styled(s.colour(s.winner()).Bold(true)), centredLines(s.rarity(), width)...)
	case s.hideChances || !s.onScreen.Toss.Settled:
		return block{"", ""}
	case f.err != nil:
		return append(centredLines(noChances(s.Lang, f.err), width).styled(faint), "")[:2]
	case f.chances[game.First] == nil || f.match.Over():
		return block{faint.Render(centred(s.Lang.Sprintf("Working out the chances…"), width)), ""}
	}
	return s.chanceBar(width)
}

// banner sets words between stars and rules, if there is room for those.
func banner(words string, width int) block {
	if rule := repeat("━", (width-widthOf(words))/2-5); rule != "" {
		words = rule + " ★  " + words + "  ★ " + rule
	}
	return centredLines(words, width)
}

func (s *screen) rarity() string {
	if s.forecast.match != s.onScreen.Match {
		return ""
	}
	return s.forecast.rarity
}

func (s *screen) chanceBar(width int) block {
	const percentWidth = 8
	chances, length := s.forecast.chances, max(width-2*percentWidth, 0)
	share := func(side game.Side) int { return int(math.Round(figure.Float(chances[side]) * float64(length))) }
	first, second, caption := share(game.First), length-share(game.First), s.Lang.Sprintf("chance of winning")
	if draw := chances[game.Nobody]; draw.Sign() > 0 {
		percent := s.Lang.Percent(draw, 0)
		second, caption = min(share(game.Second), second), s.Lang.Sprintf("chance of winning · draw %s", percent)
	}
	left, right := s.colour(game.First), s.colour(game.Second)
	bar := left.Bold(true).Render(flushRight(s.Lang.Percent(chances[game.First], 0)+" ", percentWidth)) +
		left.Render(repeat("━", first)) + faint.Render(repeat("·", length-first-second)) + right.Render(repeat("═", second)) +
		right.Bold(true).Render(" "+s.Lang.Percent(chances[game.Second], 0))
	return block{bar, faint.Render(centred(caption, width))}
}
