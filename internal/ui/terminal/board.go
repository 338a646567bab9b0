package terminal

import (
	"math"
	"slices"

	"charm.land/lipgloss/v2"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// ink is a side's colour. It goes with the role, so a team's changes with the corner that it is in.
func (s *screen) ink(side game.Side) lipgloss.Style {
	if !s.at.seated {
		return normal
	}
	return sideInk(side.Under(s.shown.Opener))
}

// actor is the side that is to move, or Nobody.
func (s *screen) actor() game.Side {
	switch t := s.onShow(); t.step() {
	case stepPick:
		return t.side(t.tossWinner)
	case stepThrow, stepChoice:
		return s.shown.Turn.Side
	}
	return game.Nobody
}

func (s *screen) scoreboard(width int) block {
	v := s.shown
	label := s.scoreName()
	middle := block{"", centred("–", widthOf(label)), faint.Render(label)}
	scores := [2]block{figures(v.Score[0]).inked(s.ink(game.First)), figures(v.Score[1]).inked(s.ink(game.Second))}
	scoreWidth := max(scores[0].width(), scores[1].width())
	room := (width-middle.width())/2 - scoreWidth - 4
	left, right := s.player(game.First), s.player(game.Second)
	for i := range left {
		left[i] = flushRight(left[i], room) + "  " + flushRight(scores[0][i], scoreWidth)
		right[i] = flushLeft(scores[1][i], scoreWidth) + "  " + cut(right[i], room)
	}
	return beside(2, left, middle, right)
}

// player is a side's name, who is on for it, and their role.
func (s *screen) player(side game.Side) block {
	v, ink := s.shown, s.ink(side)
	lines := block{ink.Bold(true).Render(v.Names[side]), faint.Render(v.Roles[side]), ""}
	if v.LineUp != nil && v.Roles[side] != "" {
		lines[1], lines[2] = ink.Render(v.On[side]), lines[1]
	}
	switch {
	case s.actor() != side:
	case side == game.First:
		lines[0] = ink.Render("▸ ") + lines[0]
	default:
		lines[0] += ink.Render(" ◂")
	}
	return lines
}

// fortunes is two lines: the chances while the match is on, and then its result.
func (s *screen) fortunes(width int) block {
	switch o := s.outlook; {
	case s.shown.Turn.Over():
		return block{s.ink(s.winner()).Bold(true).Render(banner(s.shown.Verdict, width)), centred(s.rarity(), width)}
	case s.hideChances || !s.at.seated:
		return block{"", ""}
	case o.err != nil:
		return block{faint.Render(centred(noChances(o.err), width)), ""}
	case o.chances[game.First] == nil || o.match.Over():
		return block{faint.Render(centred("Working out the chances…", width)), ""}
	}
	return s.chanceBar(width)
}

// banner sets words between stars and rules, if there is room for those.
func banner(words string, width int) string {
	if rule := repeat("━", (width-widthOf(words))/2-5); rule != "" {
		words = rule + " ★  " + words + "  ★ " + rule
	}
	return centred(words, width)
}

func (s *screen) rarity() string {
	if s.outlook.match != s.at.match {
		return ""
	}
	return s.outlook.rarity
}

func (s *screen) chanceBar(width int) block {
	const percentWidth = 8
	chances, length := s.outlook.chances, max(width-2*percentWidth, 0)
	share := func(side game.Side) int { return int(math.Round(figure.Float(chances[side]) * float64(length))) }
	first, second, caption := share(game.First), length-share(game.First), "chance of winning"
	if draw := chances[game.Nobody]; draw.Sign() > 0 {
		second, caption = min(share(game.Second), second), caption+" · draw "+figure.Percent(draw, 0)
	}
	left, right := s.ink(game.First), s.ink(game.Second)
	bar := left.Bold(true).Render(flushRight(figure.Percent(chances[game.First], 0)+" ", percentWidth)) +
		left.Render(repeat("━", first)) + faint.Render(repeat("·", length-first-second)) + right.Render(repeat("═", second)) +
		right.Bold(true).Render(" "+figure.Percent(chances[game.Second], 0))
	return block{bar, faint.Render(centred(caption, width))}
}

// stage is the dice, and the referee beside them.
func (s *screen) stage(width int) block {
	diceWidth, height := 23, 6
	if s.roomy() {
		diceWidth, height = 37, 8
	}
	dice := s.dice()
	for len(dice) < height-1 {
		dice = append(append(block{""}, dice...), "")
	}
	if quiz := s.shown.Quiz; len(quiz) > 0 && s.tumbling == 0 && s.typed == nil {
		dice = append(dice, faint.Render(quiz[0].Working))
	}
	diceWidth = max(diceWidth, dice.width())
	for i, line := range dice {
		dice[i] = centred(line, diceWidth)
	}
	speech := s.speech(width-diceWidth-2, height)
	above := block{}.sized(0, (height-1-len(speech))/2)
	return beside(1, dice, slices.Concat(above, speech)).sized(width, height)
}

func (s *screen) dice() block {
	if drawn := s.coin(); drawn != nil {
		return drawn
	}
	faces, thrower := s.faces(), s.shown.Thrower
	if s.tumbling > 0 || s.typed != nil {
		thrower = s.shown.Turn.Side
	}
	var dice []block
	for i, face := range faces {
		ink := s.ink(thrower)
		if s.about.OwnDice && len(faces) == len(s.shown.Names) {
			ink = s.ink(game.Side(i))
		}
		dice = append(dice, die(face, ink.Faint(face == blankFace), s.roomy()))
	}
	return beside(1, dice...)
}

// coin is the coin, if that is what was thrown last or is in the air.
func (s *screen) coin() block {
	step := s.onShow().step()
	last, moved := s.at.match.Last()
	switch {
	case s.tumbling > 0 && (step == stepToss || step == stepCoin):
		return coin(coinSide(s.tumbling/2%2), s.tumbling%2 == 0)
	case s.tumbling > 0 || s.typed != nil:
		return nil
	case !moved && s.at.tossed:
		return coin(coinSide(s.at.tossWinner), false)
	case !moved:
		return coin("?", false)
	case last.Turn.Throw != nil && last.Turn.Throw.Coin():
		return coin(coinSide(slices.Index(last.Turn.Throw.Moves(), last.Move)), false)
	}
	return nil
}

// faces is what the dice show: a blur, those typed so far, or the last throw.
func (s *screen) faces() []int {
	throw := s.shown.Turn.Throw
	if s.tumbling == 0 && s.typed == nil || throw == nil || throw.Coin() || !s.at.seated {
		return s.shown.Dice
	}
	faces := make([]int, throw.Dice())
	copy(faces, s.typed)
	if s.tumbling > 0 {
		// The blur has dice of its own, and tells nothing of the match's.
		blur := game.Seed(s.beats).Throw(throw, 0)
		for i := range faces {
			faces[i] = blur.Die(i)
		}
	}
	return faces
}

// speech is what the referee and the corner are saying, as widely spaced as the room allows.
func (s *screen) speech(width, height int) block {
	if s.tumbling > 0 {
		return nil
	}
	lines := slices.Concat(s.shown.Lines, s.cornerLines())
	if s.counted > 0 {
		lines = append(lines, style.Line{Shout: counting(s.counted, "… ") + "…", Cue: style.CueDown})
	}
	var tall, wrapped, clipped block
	for _, line := range lines {
		tall = append(tall, wrap(cueInk(line.Cue).Render(line.Shout), width)...)
		tall = append(tall, wrap(line.Plain, width)...)
		wrapped = append(wrapped, wrap(spoken(line), width)...)
		clipped = append(clipped, cut(spoken(line), width))
	}
	tall = slices.DeleteFunc(tall, func(line string) bool { return widthOf(line) == 0 })
	switch {
	case len(tall) < height && !s.asked && s.shown.Prompt.Count == 0:
		return tall
	case len(wrapped) <= height:
		return wrapped
	}
	return clipped[max(len(clipped)-height, 0):]
}

func spoken(line style.Line) string {
	if line.Shout == "" {
		return line.Plain
	}
	return cueInk(line.Cue).Render(line.Shout) + " " + line.Plain
}

func (s *screen) cornerLines() []style.Line {
	switch c := s.counsel; {
	case !s.asked:
		return nil
	case c.err != nil:
		return []style.Line{noAdvice(c.err)}
	case c.match != s.at.match:
		return []style.Line{{Shout: "The corner is thinking…", Cue: style.CueBell}}
	}
	return s.adviceLines(s.shown, s.counsel.advice)
}

// inPlay is the place in a line-up of the meeting under way, or of the last one finished.
func inPlay(lineUp []sport.Meeting) int {
	place := 0
	for i, m := range lineUp {
		if m.Current || m.Done {
			place = i
		}
	}
	return place
}
