package terminal

import (
	"slices"

	"github.com/dicebout/dicebout/internal/lang"
)

func (s *screen) help(width int) block {
	pages, onward := s.helpPages(width), s.Lang.Sprintf("Press any key to go back.")
	if s.helpPage < len(pages) {
		onward = s.Lang.Sprintf("Press any key for more.")
	}
	page := slices.Concat(block{s.titleBar(width), ""}, pages[min(s.helpPage, len(pages))-1])
	return append(page.sized(width, s.height-1), " "+faint.Render(onward))
}

// helpPages shares the help out between screens, and splits a part only if it is too tall for one.
func (s *screen) helpPages(width int) (pages []block) {
	const titleAndFoot = 3
	room := max(s.height-titleAndFoot, 1)
	for _, part := range []block{indented(s.keysHelp(width - 2)), indented(s.endingsHelp(width - 2)), s.chart(width-2, 4*room)} {
		if last := len(pages) - 1; last >= 0 && len(pages[last])+1+len(part) <= room {
			pages[last] = slices.Concat(pages[last], block{""}, part)
		} else {
			pages = slices.AppendSeq(pages, slices.Chunk(part, room))
		}
	}
	return pages
}

func (s *screen) keysHelp(width int) (lines block) {
	p := s.Lang
	keys := [...][2]string{
		{p.Sprintf("space, enter"), p.Sprintf("toss, roll, or take the lit button")},
		{p.Sprintf("left, right"), p.Sprintf("light another button; its own key takes it at once")},
		{"a", p.Sprintf("at a choice, ask the corner")},
		{"1-6, u", p.Sprintf("with --real-dice: type a die, take it back")},
		{"c", p.Sprintf("hide or show the chances")},
		{p.Sprintf("tab"), p.Sprintf("in team play, swap the chart and the line-up")},
		{"r, q", p.Sprintf("rematch, quit")},
	}
	column := 0
	for _, key := range keys {
		column = max(column, widthOf(key[0])+2)
	}
	for _, key := range keys {
		lines = append(lines, beside(0, block{bold.Render(flushLeft(key[0], column))}, wrap(key[1], width-column))...)
	}
	return lines
}

func (s *screen) endingsHelp(width int) block {
	match := s.Words().About().Match
	lines := block{bold.Render(s.Lang.Sprintf("How a %s ends", match))}
	for _, ending := range s.Words().Bout(0).Endings() {
		lines = append(lines, wrap(lang.Capital(ending.Meaning), width)...)
	}
	return lines
}
