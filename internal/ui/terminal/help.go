package terminal

import (
	"slices"

	"github.com/dicebout/dicebout/internal/lang"
)

func (s *screen) help(width int) block {
	p, match := s.Lang, s.Words().About().Match
	page := block{s.titleBar(width), ""}
	for _, key := range [...][2]string{
		{p.Sprintf("space, enter"), p.Sprintf("toss, roll, or take the lit button")},
		{p.Sprintf("left, right"), p.Sprintf("light another button; its own key takes it at once")},
		{"a", p.Sprintf("at a choice, ask the corner")},
		{"1-6, u", p.Sprintf("with --real-dice: type a die, take it back")},
		{"c", p.Sprintf("hide or show the chances")},
		{p.Sprintf("tab"), p.Sprintf("in team play, swap the chart and the line-up")},
		{"r, q", p.Sprintf("rematch, quit")},
	} {
		page = append(page, " "+bold.Render(flushLeft(key[0], 14))+key[1])
	}
	page = append(page, "", " "+bold.Render(p.Sprintf("How a %s ends", match)))
	for _, ending := range s.Words().Bout(0).Endings() {
		page = append(page, beside(0, block{" "}, wrap(lang.Capital(ending.Meaning), width-2))...)
	}
	page = slices.Concat(page, block{""}, s.chart(width-2, s.height))
	return append(page.sized(width, s.height-1), " "+faint.Render(p.Sprintf("Press any key to go back.")))
}
