package casual

import (
	"context"
	"errors"
	"net/http"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A matchPage is what the play and replay pages show.
type matchPage struct {
	*components.PlayScreen
	controls components.Controls
	story    story
	// fold folds the graph away, or unfolds it.
	fold     string
	unfolded bool
	// Where the page's links lead.
	rules, setup, replay string
	// note is for the device to remember, and seriesScore the running score across rematches.
	note        matchNote
	seriesScore string
}

// play shows a match after doing what its form asks. The answer depends only on the address, so
// sending a form twice rolls once.
func (a app) play(w http.ResponseWriter, r request) {
	m, err := readMatch(r)
	switch {
	case err != nil && (r.query.Has("seed") || r.query.Has("moves")):
		again := r.P.Sprintf("Start a new %s", r.words().About().Match)
		badLink(r.Response, err, components.Link{Label: again, URL: components.RulesAddress("/play", r.rules), Main: true})
		return
	case err != nil:
		a.showSetup(r, err)
		return
	case r.query.Get("seed") == "":
		a.begin(w, r, m)
		return
	}

	controls := m.act(r)
	replay, setup := m.address("/replay", m.replayQuery()), m.address("/setup", m.terms)
	controls.Form = components.Form{Method: "get", Action: m.address("/play", nil), Hidden: m.query()}
	if controls.Links == nil {
		rematch := m.address("/play", with(m.terms, "wins", winsField(m.Wins())))
		controls.Links = []components.Link{
			{Label: r.P.Sprintf("Replay"), URL: replay}, {Label: r.P.Sprintf("Rematch"), URL: rematch, Main: true},
		}
	}
	here := m.address("/play", m.query())
	page := components.Page{Title: m.Words().About().Title, Section: components.SectionPlay, Rules: m.Rules, URL: here, Back: here}
	data := matchPage{
		PlayScreen: components.NewPlayScreen(m.Session), controls: controls, unfolded: m.chances,
		fold: m.address("/play", with(m.query(), "chances", on(!m.chances))), rules: page.RulesPage(), setup: setup, replay: replay,
	}
	data.note, data.seriesScore = m.note(r.P), m.series()
	if m.chances || data.Over {
		told := *m
		told.Match = m.Revealed() // the graph must not give a sum's answer away
		data.story = a.story(r, &told, here)
	}
	r.Render(page, data.drawPlay())
}

// begin sends a new match to its own address, which has its seed.
func (a app) begin(w http.ResponseWriter, r request, m *match) {
	if err := m.Check(r.ctx); err != nil {
		if tooLarge, ok := errors.AsType[*sport.TooLargeError](err); ok {
			err = lang.Errorf("the computer cannot play, because %v", tooLarge)
		}
		a.showSetup(r, err)
		return
	}
	w.Header().Set("Location", m.address("/play", m.query()))
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(http.StatusSeeOther)
}

// act does what a button asked for, and gives the controls to show next. A refusal leaves the match
// as it was.
func (m *match) act(r request) components.Controls {
	controls := components.Controls{Undo: m.RealDice, Advisable: true}
	action, err := components.ReadAction(r.query)
	if err == nil {
		err = m.apply(r.ctx, action, &controls)
	}
	controls.Note = components.Refusal(r.P, err)
	if err != nil && m.ComputersTurn() { // left to itself, it would try again for ever
		controls.Buttons = []components.Button{{Label: r.P.Sprintf("Try again"), Name: "do", Value: components.DoThrow}}
		controls.Links = []components.Link{{Label: r.P.Sprintf("Change the rules"), URL: m.address("/setup", m.terms), Main: true}}
	}
	return controls
}

func (m *match) apply(ctx context.Context, action components.Action, controls *components.Controls) (err error) {
	switch {
	case action.Do == "":
	case !m.Toss.Settled:
		return m.toss(ctx)
	case action.Do == components.DoAdvise && m.Step() == play.Choice:
		advice, err := m.Rules.Odds().Advise(ctx, m.Match)
		if err != nil {
			return lang.Errorf("there is no advice, because %v", err)
		}
		controls.Advice = &advice
	case action.Do == components.DoThrow && m.Choosing(): // Roll must not choose for anyone
	case action.Play() != nil:
		m.Session, err = m.Apply(ctx, action.Play())
	}
	return err
}
