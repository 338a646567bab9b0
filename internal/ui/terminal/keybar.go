package terminal

import (
	"fmt"
	"strings"

	"github.com/dicebout/dicebout/internal/play"
)

// keyBar offers what can be done now, most useful first, and as much of it as fits.
// It takes a second line only if the move itself leaves no room for help.
func (s *screen) keyBar(width int) block {
	p, t := s.Lang, s.onScreen
	offers := s.moveKeys()
	if t.Step() == play.Choice && t.Choosing() {
		offers = append(offers, keyHelp("a", p.Sprintf("ask the corner")))
	}
	if t.CanUndo() {
		offers = append(offers, keyHelp("u", p.Sprintf("undo")))
	}
	if s.lineUpOnTop() {
		offers = append(offers, keyHelp(p.Sprintf("tab"), p.Sprintf("chart")))
	} else if s.sharesPlace() {
		offers = append(offers, keyHelp(p.Sprintf("tab"), p.Sprintf("line-up")))
	}
	if t.Toss.Settled && t.Step() != play.Over {
		offers = append(offers, keyHelp("c", p.Sprintf("chances")))
	}
	always := keyHelp("?", p.Sprintf("help")) + "  " + keyHelp("q", p.Sprintf("quit"))
	for len(offers) > 1 && widthOf(strings.Join(offers, "  ")+always)+2 > width {
		offers = offers[:len(offers)-1]
	}
	if bar := strings.Join(offers, "  "); widthOf(bar+always) < width {
		return block{spread(bar, always, width)}
	}
	return append(wrap(offers[0], width), flushRight(always, width))
}

func (s *screen) moveKeys() []string {
	p, t, prompt := s.Lang, s.onScreen, s.shown.Prompt
	switch {
	case t.Step() == play.Over:
		return []string{button("r", p.Sprintf("Rematch"), true)}
	case t.ComputersTurn():
		return []string{keyHelp(p.Sprintf("space"), p.Sprintf("hurry the computer"))}
	case t.NeedsDice():
		return []string{button(fmt.Sprintf("1-%d", s.shown.Turn.Throw.Faces()), s.faceWanted(), true)}
	case s.inCount():
		return []string{keyHelp(p.Sprintf("space"), p.Sprintf("skip the count"))}
	case !t.CanPick():
		return []string{button(p.Sprintf("space"), prompt.Action, true)}
	}
	var buttons []string
	for i, key := range t.hotkeys(prompt.Options) {
		if t.Choosing() {
			buttons = append(buttons, button(key, prompt.Options[i], i == s.selected))
		} else {
			player := shorten(prompt.Options[i], s.width/7)
			buttons = append(buttons, button(key, p.Sprintf("%s won", player), true))
		}
	}
	offers := []string{strings.Join(buttons, " ")}
	if !t.Choosing() {
		offers = append(offers, keyHelp(p.Sprintf("space"), p.Sprintf("app's coin")))
	}
	return offers
}

func (s *screen) faceWanted() string {
	p := s.Lang
	switch dice := s.shown.Turn.Throw.Dice(); {
	case dice == 1:
		return p.Sprintf("Type the die")
	case s.Words().About().OwnDice && dice == len(s.shown.On):
		player := s.shown.On[len(s.typed)]
		return p.Sprintf("Type %s's die", player)
	case len(s.typed) > 0:
		return p.Sprintf("Type the next die")
	}
	return p.Sprintf("Type the dice")
}

func keyHelp(key, what string) string { return bold.Render(key) + " " + faint.Render(what) }

// button has brackets when it is lit, so that it shows on a terminal with no styles at all.
func button(key, label string, lit bool) string {
	if lit {
		return reverse.Bold(true).Render("["+key+"]") + reverse.Render(" "+label+" ")
	}
	return " " + bold.Render(key) + "  " + label + " "
}
