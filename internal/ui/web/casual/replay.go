package casual

import (
	"net/http"
	"strconv"

	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// replay steps through the moves in its address.
func (a app) replay(_ http.ResponseWriter, r request) {
	m, err := readMatch(r)
	if err != nil {
		badLink(r.Response, err)
		return
	}
	m.Toss.Settled = true
	p, last, start := r.P, m.Match.Len(), m.address("/replay", m.replayQuery())
	step, err := readNumber(r.query, "step", 0, 0, last)
	if err != nil {
		badLink(r.Response, err, components.Link{Label: p.Sprintf("Watch from the start"), URL: start, Main: true})
		return
	}
	to := func(label string, n int, main bool) components.Button {
		return components.Button{Label: label, Name: "step", Value: strconv.Itoa(n), Disabled: n == step || n < 0 || n > last, Main: main}
	}
	shown := m.after(step)
	shown.RealDice, shown.Sums = false, false
	here := m.address("/replay", with(m.replayQuery(), "step", strconv.Itoa(step)))
	data := matchPage{PlayScreen: components.NewReplayScreen(shown), story: a.story(r, m, here), replay: start}
	data.controls = components.Controls{
		Form: components.Form{Method: "get", Action: m.address("/replay", nil), Hidden: m.replayQuery(), Repeats: true},
		Note: p.Sprintf("Replay: move %d of %d", step, last),
		Buttons: []components.Button{
			to(p.Sense("beginning", "Start"), 0, false), to(p.Sprintf("Back"), step-1, false),
			to(p.Sprintf("Next"), step+1, true), to(p.Sprintf("End"), last, false),
		},
	}
	if data.story.chances != nil {
		data.story.chances.Marked = step
	}
	title := p.Sprintf("%s: replay", m.Words().About().Title)
	r.Render(components.Page{Title: title, Section: components.SectionPlay, Rules: m.Rules, URL: here, Back: here, Class: "replay"}, data.drawReplay(title))
}
