package components

import (
	"html/template"
	"strconv"

	"github.com/dicebout/dicebout/internal/sport/style"
)

// Board is the scores, the picture, the dice, the call, the chart and the dock.
func (s *Screen) Board() template.HTML {
	return draw(func(m *markup) {
		s.openBoard(m)
		s.dock(s).write(m)
		m.add("</section>")
	})
}

// openBoard writes as far as the dock.
func (s *Screen) openBoard(m *markup) {
	m.add(`<section id="board" class="board{}{}" aria-label="The {}" data-moves="{}">`,
		style.If(s.RealDice || s.YouCallIt, " roomy"), style.If(s.Over, " over"), s.Rules.About().Arena, strconv.Itoa(s.Match.Len()))
	s.writeScores(m)
	m.add(`<div class="stage" data-key="{}" data-cues="{}" data-shout="{}">`, s.key, s.cues, s.shout)
	m.include(s.picture)
	m.add(`</div> <p class="status">{}`, s.View.Status)
	if s.count > 0 {
		m.add(`<b class="count" aria-hidden="true" data-key="{}">`, s.key)
		for n := range s.count {
			m.add("<span>{}</span>", strconv.Itoa(n+1))
		}
		m.add("</b>")
	}
	m.add("</p> ")
	s.writeCall(m)
	s.writeChart(m)
}

func (s *Screen) writeScores(m *markup) {
	m.add(`<div class="scores">`)
	for _, side := range s.sides {
		m.add(`<p class="side {}{}"><span class="who"><b dir="auto">{}</b> <small dir="auto">{}</small></span> `,
			side.colour.String(), style.If(side.flag != "", " flagged"), side.name, side.detail)
		m.add(`<strong>{}<span class="unseen"> {}</span></strong> <em>{}</em></p> `, strconv.Itoa(side.score), s.Rules.About().ScoreName, side.flag)
	}
	m.add("</div> ")
}

func (s *Screen) writeCall(m *markup) {
	m.add(`<div class="call"><div class="dice thrown" data-key="{}{}" data-say>`, strconv.Itoa(s.Match.Len()), s.Coin)
	if s.Coin != "" {
		m.add(`<span class="coin">{}</span>`, s.Coin)
	} else {
		for _, die := range s.dice {
			m.add(`<span class="{}">`, die.colour.String())
			writeDie(m, die.face)
			m.add("</span>")
		}
	}
	m.add(`</div> <p class="words" tabindex="0" data-key="{}" data-say><strong>{}</strong> {}</p></div> `, s.key, s.shout, s.plain)
}

func (s *Screen) writeChart(m *markup) {
	m.add(`<ul class="strip" aria-label="The chart">`)
	for _, row := range s.Rules.Chart() {
		m.add(`<li class="cue-{}"`, string(row.Cue))
		m.addIf(row.Key == s.View.Hit, ` aria-current="true"`)
		m.add("><b>{}</b> {}</li>", row.Dice, row.Label)
	}
	m.add("</ul>")
}
