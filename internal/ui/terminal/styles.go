package terminal

import (
	"charm.land/lipgloss/v2"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport/style"
)

// Only the terminal's own sixteen colours are used. They suit its background, light or dark,
// without the need to ask it anything. No colour is the only sign of what it means.
var (
	normal  lipgloss.Style
	bold    = normal.Bold(true)
	faint   = normal.Faint(true)
	reverse = normal.Reverse(true)
)

func sideColour(side game.Side) lipgloss.Style {
	switch side {
	case game.First:
		return normal.Foreground(lipgloss.BrightRed)
	case game.Second:
		return normal.Foreground(lipgloss.BrightBlue)
	}
	return normal
}

func cueColour(cue style.Cue) lipgloss.Style {
	switch cue {
	case style.CueScore, style.CueBig, style.CueWin:
		return bold.Foreground(lipgloss.Green)
	case style.CuePenalty, style.CueBell:
		return bold.Foreground(lipgloss.Yellow)
	case style.CueDown:
		return bold.Foreground(lipgloss.Magenta)
	case style.CueBoth, style.CueEscape, style.CueStart:
		return bold.Foreground(lipgloss.Cyan)
	}
	return bold
}

func (b block) styled(colour lipgloss.Style) block {
	styled := make(block, len(b))
	for i, line := range b {
		styled[i] = colour.Render(line)
	}
	return styled
}
