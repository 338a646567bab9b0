package terminal

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// A block is the lines of a part of the screen.
type block []string

func widthOf(s string) int { return ansi.StringWidth(s) }

func (b block) width() int {
	width := 0
	for _, line := range b {
		width = max(width, widthOf(line))
	}
	return width
}

// sized is the block cut or padded to exactly this size.
func (b block) sized(width, height int) block {
	sized := make(block, max(height, 0))
	copy(sized, b)
	for i, line := range sized {
		sized[i] = flushLeft(line, width)
	}
	return sized
}

// beside sets blocks side by side.
func beside(gap int, blocks ...block) block {
	height := 0
	for _, b := range blocks {
		height = max(height, len(b))
	}
	joined := make(block, height)
	for i, b := range blocks {
		for row, line := range b.sized(b.width(), height) {
			if i > 0 {
				joined[row] += spaces(gap)
			}
			joined[row] += line
		}
	}
	return joined
}

func indented(b block) block { return beside(0, block{" "}, b) }

// frameWidth and frameHeight are what a frame adds to its contents.
const frameWidth, frameHeight = 4, 2

// framed is the block in a frame of exactly this size, with a title above and a note below.
func (b block) framed(title, note string, width, height int) block {
	edge := func(left, words, right string) string {
		if words != "" {
			words = " " + cut(words, width-frameWidth-2) + " "
		}
		return faint.Render(left+"─") + words + faint.Render(repeat("─", width-3-widthOf(words))+right)
	}
	framed := block{edge("╭", bold.Render(title), "╮")}
	for _, line := range b.sized(width-frameWidth, height-frameHeight) {
		framed = append(framed, faint.Render("│")+" "+line+" "+faint.Render("│"))
	}
	return append(framed, edge("╰", note, "╯"))
}

func repeat(s string, n int) string { return strings.Repeat(s, max(n, 0)) }

func spaces(n int) string { return repeat(" ", n) }

func cut(s string, width int) string {
	if width <= 0 {
		return ""
	}
	return ansi.Truncate(s, width, "…")
}

func flushLeft(s string, width int) string {
	s = cut(s, width)
	return s + spaces(width-widthOf(s))
}

func flushRight(s string, width int) string {
	s = cut(s, width)
	return spaces(width-widthOf(s)) + s
}

func centred(s string, width int) string {
	return flushLeft(spaces((width-widthOf(s))/2)+s, width)
}

// centredLines wraps a text, and centres each line.
func centredLines(s string, width int) block {
	lines := wrap(s, width)
	for i, line := range lines {
		lines[i] = centred(line, width)
	}
	return lines
}

// spread puts two texts at the ends of a line. The right one goes if they do not both fit.
func spread(left, right string, width int) string {
	if widthOf(left)+1+widthOf(right) > width {
		return flushLeft(left, width)
	}
	return flushLeft(left, width-widthOf(right)) + right
}

func wrap(s string, width int) block {
	// The library breaks lines at any hyphen, which would tear a flag apart.
	const dashes, unbreakable = "--", "\u2011\u2011"
	s = lipgloss.Wrap(strings.ReplaceAll(s, dashes, unbreakable), max(width, 2), "")
	return strings.Split(strings.ReplaceAll(s, unbreakable, dashes), "\n")
}

// shorten cuts the middle out of a long name, since names that start alike often end differently.
func shorten(name string, room int) string {
	width := widthOf(name)
	if room == wholeNames || width <= room {
		return name
	}
	tail := ansi.TruncateLeft(name, width-room/4, "")
	return cut(name, room-widthOf(tail)) + tail
}

// window is the range of n rows to show in so many lines, with the focus in view and a little of
// what follows it.
func window(n, focus, lines int) (from, to int) {
	lines = max(min(lines, n), 0)
	from = max(min(focus-lines+1+lines/4, n-lines), 0)
	return from, from + lines
}

func marker(on bool) string {
	if on {
		return "▸"
	}
	return " "
}
