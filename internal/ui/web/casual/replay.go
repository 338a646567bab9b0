package casual

import (
	"fmt"
	"net/http"
	"strconv"

	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// replay steps through the moves in its address.
func (a app) replay(w http.ResponseWriter, r request) {
	c, err := readCasual(r)
	if err != nil {
		a.badLink(w, err)
		return
	}
	last := c.match.Len()
	step, err := readNumber(r.query, "step", 0, 0, last)
	if err != nil {
		a.badLink(w, err, components.Link{Label: "Watch from the start", URL: c.address("/replay", c.replayQuery()), Main: true})
		return
	}
	to := func(label string, n int) components.Button {
		return components.Button{Label: label, Name: "step", Value: strconv.Itoa(n), Disabled: n == step || n < 0 || n > last, Main: label == "Next"}
	}
	p := components.Play{
		Rules: c.rules, Match: c.match.Rewind(step), Players: c.players(),
		Form:    components.Form{Method: "get", Action: c.address("/replay", nil), Hidden: c.replayQuery(), Repeats: true},
		Note:    fmt.Sprintf("Replay: move %d of %d", step, last),
		Buttons: []components.Button{to("Start", 0), to("Back", step-1), to("Next", step+1), to("End", last)},
	}
	here := c.address("/replay", with(c.replayQuery(), "step", strconv.Itoa(step)))
	data := playPage{Screen: p.Screen(), Rules: c.rules, Story: a.story(r, c, here), Replay: c.address("/replay", c.replayQuery())}
	if data.Story.Chances != nil {
		data.Story.Chances.Marked = step
	}
	page := components.Page{Title: c.rules.About().Title + ": replay", Section: "Play", Rules: c.rules, URL: here, Class: "replay"}
	a.Render(w, page, pages, "replay", data)
}
