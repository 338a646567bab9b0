package terminal

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
)

// press handles a key.
func (s *screen) press(key string) tea.Cmd {
	key, s.hint = strings.ToLower(key), ""
	switch {
	case key == "ctrl+c":
		return tea.Interrupt
	case key == "ctrl+z":
		return tea.Suspend
	case key == "ctrl+l":
		return tea.ClearScreen
	case key == "q" || key == "ctrl+d":
		return tea.Quit
	case s.helping:
		s.helping = false
	case key == "?" || key == "h" || key == "f1":
		s.helping = true
	case key == "c":
		s.hideChances = !s.hideChances
	case key == "tab":
		s.flipped = !s.flipped
	case s.tumbling > 0:
		return s.hurry(key)
	default:
		return s.play(key)
	}
	return nil
}

// hurry lands the dice. A quick player's key still counts, unless it would choose for them unseen.
func (s *screen) hurry(key string) tea.Cmd {
	landed := s.settle()
	if s.choosing() || s.inCount() || s.step() == stepOver {
		return landed
	}
	return tea.Batch(landed, s.play(key))
}

func (s *screen) play(key string) tea.Cmd {
	options := s.shown.Prompt.Options
	if option := slices.Index(s.hotkeys(options), key); option >= 0 && s.needsAnswer() {
		s.answer(option)
		return s.settle()
	}
	switch key {
	case "space", "enter":
		return s.proceed()
	case "left", "up":
		s.selected = max(s.selected-1, 0)
	case "right", "down":
		s.selected = max(min(s.selected+1, len(options)-1), 0)
	case "a":
		return s.askCorner()
	case "r":
		if s.step() == stepOver {
			s.rematch()
			return s.settle()
		}
	case "u", "backspace":
		return s.takeBack()
	case "0", "1", "2", "3", "4", "5", "6", "7", "8", "9":
		return s.typeFace(int(key[0] - '0'))
	}
	return nil
}

// proceed is the space bar. It never starts a rematch, so holding it down stops at the result.
func (s *screen) proceed() tea.Cmd {
	switch {
	case s.inCount():
		s.counted = s.shown.Prompt.Count
		return s.wait()
	case s.step() == stepOver:
		return nil
	case s.needsFaces():
		// Space or Enter between and after dice is a habit, not a mistake.
		return nil
	case s.choosing():
		s.answer(s.selected)
		return s.settle()
	}
	return s.moveOn()
}

func (s *screen) typeFace(face int) tea.Cmd {
	var kept tea.Cmd
	if s.keepForDice(); s.moment != s.at {
		kept = s.settle()
	}
	if !s.needsFaces() {
		if !s.setup.RealDice && s.step() == stepThrow {
			s.hint = "The app throws these dice. To type in your own, start with --real-dice."
		}
		return kept
	}
	throw := s.match.Turn().Throw
	if face < 1 || face > throw.Faces() {
		s.hint = fmt.Sprintf("A die cannot show %d: type %s.", face, wanted(throw))
		return kept
	}
	if s.typed = append(s.typed, face); len(s.typed) < throw.Dice() {
		return kept
	}
	if err := s.enter(s.typed); err != nil {
		s.hint = err.Error()
	}
	return tea.Batch(kept, s.settle())
}

func (s *screen) takeBack() tea.Cmd {
	switch {
	case s.typed != nil:
		s.typed = nil
	case !s.setup.RealDice:
		s.hint = noUndo
	case !s.undo():
		s.hint = nothingToUndo
	default:
		return s.settle()
	}
	return nil
}

// keyBar offers what can be done now, most useful first, and as much of it as fits.
func (s *screen) keyBar(width int) string {
	t := s.onShow()
	offers := s.moveKeys(t)
	if t.step() == stepChoice && t.choosing() {
		offers = append(offers, keyHelp("a", "ask the corner"))
	}
	if len(s.past) > 0 {
		offers = append(offers, keyHelp("u", "undo"))
	}
	if s.lineUpOnTop() {
		offers = append(offers, keyHelp("tab", "chart"))
	} else if s.sharesPlace() {
		offers = append(offers, keyHelp("tab", "line-up"))
	}
	if t.seated && t.step() != stepOver {
		offers = append(offers, keyHelp("c", "chances"))
	}
	always := keyHelp("?", "help") + "  " + keyHelp("q", "quit")
	for len(offers) > 1 && widthOf(strings.Join(offers, "  ")+always)+2 > width {
		offers = offers[:len(offers)-1]
	}
	return spread(strings.Join(offers, "  "), always, width)
}

func (s *screen) moveKeys(t *Table) []string {
	prompt := s.shown.Prompt
	switch {
	case t.step() == stepOver:
		return []string{button("r", "Rematch", true)}
	case t.computersTurn():
		return []string{keyHelp("space", "hurry the computer")}
	case t.needsFaces():
		return []string{button(fmt.Sprintf("1-%d", s.shown.Turn.Throw.Faces()), s.faceWanted(), true)}
	case s.inCount():
		return []string{keyHelp("space", "skip the count")}
	case !t.needsAnswer():
		return []string{button("space", prompt.Action, true)}
	}
	var buttons []string
	for i, key := range t.hotkeys(prompt.Options) {
		if t.choosing() {
			buttons = append(buttons, button(key, prompt.Options[i], i == s.selected))
		} else {
			buttons = append(buttons, button(key, shorten(prompt.Options[i], s.width/7)+" won", true))
		}
	}
	offers := []string{strings.Join(buttons, " ")}
	if !t.choosing() {
		offers = append(offers, keyHelp("space", "app's coin"))
	}
	return offers
}

func (s *screen) faceWanted() string {
	switch dice := s.shown.Turn.Throw.Dice(); {
	case dice == 1:
		return "Type the die"
	case s.about.OwnDice && dice == len(s.shown.On):
		return "Type " + s.shown.On[len(s.typed)] + "'s die"
	case len(s.typed) > 0:
		return "Type the next die"
	}
	return "Type the dice"
}

func keyHelp(key, what string) string { return bold.Render(key) + " " + faint.Render(what) }

// button has brackets when it is lit, so that it shows on a terminal with no styles at all.
func button(key, label string, lit bool) string {
	if lit {
		return reverse.Bold(true).Render("["+key+"]") + reverse.Render(" "+label+" ")
	}
	return " " + bold.Render(key) + "  " + label + " "
}
