package terminal

import (
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport/style"
)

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
	// A long speech may take a few lines from the panels below.
	const mostExtra = 3
	speech := s.speech(width-diceWidth-2, height, height+mostExtra)
	height = max(height, len(speech))
	above := block{}.sized(0, (height-1-len(speech))/2)
	return beside(1, dice, slices.Concat(above, speech)).sized(width, height)
}

func (s *screen) dice() block {
	if drawn := s.coin(); drawn != nil {
		return drawn
	}
	faces, thrower := s.faces(), s.shown.Thrower
	if faces == nil {
		faces = make([]int, s.Rules.Roll().Dice())
	}
	if s.tumbling > 0 || s.typed != nil {
		thrower = s.shown.Turn.Side
	}
	var dice []block
	numbered := s.throwShown().Faces() > mostPips
	for i, face := range faces {
		colour := s.colour(thrower)
		if s.Words().About().OwnDice && len(faces) == len(s.shown.Names) {
			colour = s.colour(game.Side(i))
		}
		dice = append(dice, die(face, colour.Faint(face == blankFace), numbered, s.roomy()))
	}
	return beside(1, dice...)
}

// throwShown is the throw whose dice are on the screen: the next one while they are in the air or being
// typed, and otherwise the last.
func (s *screen) throwShown() *game.Throw {
	if next := s.shown.Turn.Throw; next != nil && (s.tumbling > 0 || s.typed != nil) {
		return next
	}
	for m := s.onScreen.Match; m.Len() > 0; m = m.Rewind(m.Len() - 1) {
		if last, _ := m.Last(); last.Turn.Throw != nil {
			return last.Turn.Throw
		}
	}
	return s.Rules.Roll()
}

// coin is the coin, if that is what was thrown last or is in the air.
func (s *screen) coin() block {
	step := s.onScreen.Step()
	last, moved := s.onScreen.Match.Last()
	switch {
	case s.tumbling > 0 && (step == play.OpeningToss || step == play.BoutToss):
		return coin(s.CoinFace(play.Place(s.tumbling/2%2)), s.tumbling%2 == 0)
	case s.tumbling > 0 || s.typed != nil:
		return nil
	case !moved && s.onScreen.Toss.Thrown:
		return coin(s.CoinFace(s.onScreen.Toss.Winner), false)
	case !moved && s.Words().About().NoToss:
		return nil
	case !moved:
		return coin("?", false)
	case last.Turn.Throw != nil && last.Turn.Throw.Coin():
		return coin(s.CoinFace(play.Place(slices.Index(last.Turn.Throw.Moves(), last.Move))), false)
	}
	return nil
}

// faces is what the dice show: a blur, those typed so far, or the last throw.
func (s *screen) faces() []int {
	throw := s.shown.Turn.Throw
	if s.tumbling == 0 && s.typed == nil || throw == nil || throw.Coin() || !s.onScreen.Toss.Settled {
		return s.shown.Dice
	}
	faces := make([]int, throw.Dice())
	copy(faces, s.typed)
	if s.tumbling > 0 {
		// The blur has dice of its own, and tells nothing of the match's.
		blur := game.Seed(s.timers).Throw(throw, 0)
		for i := range faces {
			faces[i] = blur.Die(i)
		}
	}
	return faces
}

// speech is what the referee and the corner are saying, as widely spaced as the height allows.
// Only what cannot be said in the most lines is cut.
func (s *screen) speech(width, height, most int) block {
	if s.tumbling > 0 {
		return nil
	}
	lines := slices.Concat(s.shown.Lines, s.cornerLines())
	if s.counted > 0 {
		lines = append(lines, style.Line{Shout: counting(s.Lang, s.counted, "… ") + "…", Cue: style.CueDown})
	}
	var tall, wrapped, clipped block
	for _, line := range lines {
		tall = append(tall, wrap(cueColour(line.Cue).Render(line.Shout), width)...)
		tall = append(tall, wrap(line.Plain, width)...)
		wrapped = append(wrapped, wrap(shoutedLine(line), width)...)
		clipped = append(clipped, cut(shoutedLine(line), width))
	}
	tall = slices.DeleteFunc(tall, func(line string) bool { return widthOf(line) == 0 })
	switch {
	case len(tall) < height && !s.asked && s.shown.Prompt.Count == 0:
		return tall
	case len(wrapped) <= most:
		return wrapped
	}
	return clipped[max(len(clipped)-most, 0):]
}

// shoutedLine is a call on one line, with its shout in colour.
func shoutedLine(line style.Line) string {
	if line.Shout == "" {
		return line.Plain
	}
	return cueColour(line.Cue).Render(line.Shout) + " " + line.Plain
}

func (s *screen) cornerLines() []style.Line {
	switch {
	case !s.asked:
		return nil
	case s.advice.match != s.onScreen.Match:
		return []style.Line{{Shout: s.Lang.Sprintf("The corner is thinking…"), Cue: style.CueBell}}
	}
	return s.adviceLines(s.shown, s.advice)
}
