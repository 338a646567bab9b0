package terminal

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport/style"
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
	case s.helpPage > 0:
		s.helpPage = (s.helpPage + 1) % (len(s.helpPages(min(s.width, greatestWidth))) + 1)
	case key == "?" || key == "h" || key == "f1":
		s.helpPage = 1
	case key == "c":
		s.hideChances = !s.hideChances
	case key == "tab":
		s.flipped = !s.flipped
	case s.tumbling > 0:
		return s.skipTumble(key)
	default:
		return s.playKey(key)
	}
	return nil
}

// skipTumble lands the dice. A quick player's key still counts, unless it would choose for them unseen.
func (s *screen) skipTumble(key string) tea.Cmd {
	landed := s.refresh()
	if s.Choosing() || s.inCount() || s.Step() == play.Over {
		return landed
	}
	return tea.Batch(landed, s.playKey(key))
}

func (s *screen) playKey(key string) tea.Cmd {
	options := s.shown.Prompt.Options
	for _, keys := range [][]string{s.hotkeys(options), s.englishKeys()} {
		if option := slices.Index(keys, key); option >= 0 && s.CanPick() {
			return s.doAndShow(play.Pick{Option: option})
		}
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
		if s.Step() == play.Over {
			return s.doAndShow(play.Rematch{})
		}
	case "u", "backspace":
		return s.takeBack()
	case "0", "1", "2", "3", "4", "5", "6", "7", "8", "9":
		return s.typeDigit(int(key[0] - '0'))
	}
	return nil
}

// proceed is the space bar. It never starts a rematch, so holding it down stops at the result.
func (s *screen) proceed() tea.Cmd {
	switch {
	case s.inCount():
		s.counted = s.shown.Prompt.Count
		return s.wait()
	case s.Step() == play.Over:
		return nil
	case s.digits > 0:
		return s.typeFace(s.digits)
	case s.NeedsDice():
		// Space or Enter between and after dice is a habit, not a mistake.
		return nil
	case s.Choosing():
		return s.doAndShow(play.Pick{Option: s.selected})
	}
	return s.advance()
}

// typeDigit takes one digit of a die. It waits for another, or for Enter, only if a longer number
// that the die has could follow: so on twelve sides, only after a 1.
func (s *screen) typeDigit(digit int) tea.Cmd {
	face := 10*s.digits + digit
	if ready, ok := s.readyForDice(s.ctx); ok && face > 0 {
		longer := func(other int) bool { return other/10 == face || other/100 == face }
		if slices.ContainsFunc(ready.Match.Turn().Throw.Die(len(s.typed)), longer) {
			s.digits, s.hint = face, s.Lang.Sprintf("Type the next digit, or press Enter for %d.", face)
			return nil
		}
	}
	return s.typeFace(face)
}

func (s *screen) typeFace(face int) tea.Cmd {
	s.digits = 0
	ready, ok := s.readyForDice(s.ctx)
	if !ok {
		if !s.RealDice && s.Step() == play.Throw {
			s.hint = notYourDice(s.Lang)
		}
		return nil
	}
	throw := ready.Match.Turn().Throw
	if !slices.Contains(throw.Die(len(s.typed)), face) {
		s.hint = style.Paragraph(s.Lang.Sprintf("A die cannot show %d.", face), ready.askForDice())
		return nil
	}
	var kept tea.Cmd
	if s.Choosing() {
		kept = s.doAndShow(play.Advance{})
	}
	if s.typed = append(s.typed, face); len(s.typed) < throw.Dice() {
		return kept
	}
	return tea.Batch(kept, s.doAndShow(play.Enter{Move: game.Faces(s.typed...)}))
}

// takeBack clears half a throw, or else undoes the last entry.
func (s *screen) takeBack() tea.Cmd {
	if s.typed != nil || s.digits > 0 {
		s.typed, s.digits = nil, 0
		return nil
	}
	return s.doAndShow(play.Undo{})
}
