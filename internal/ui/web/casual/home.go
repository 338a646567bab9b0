package casual

import (
	"net/http"
	"net/url"

	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

func (a app) home(w http.ResponseWriter, _ *http.Request) {
	var games []*sport.Rules
	for _, s := range sport.All() {
		games = append(games, s.Standard())
	}
	a.Render(w, components.Page{Title: "Dice games for two", Section: "Play", Class: "pages"}, pages, "home", struct {
		Games  []*sport.Rules
		Events string
	}{games, a.Events})
}

// setup asks who is playing and by what rules.
func (a app) setup(w http.ResponseWriter, r request) { a.showSetup(w, r, r.refused) }

func (a app) showSetup(w http.ResponseWriter, r request, problem error) {
	page := components.Page{Title: "Set up " + r.rules.Sport.Name, Section: "Play", Rules: r.rules, Class: "pages", Status: statusOf(problem)}
	a.Render(w, page, pages, "setup", struct {
		Rules   *sport.Rules
		Tabs    []components.Link
		Options components.Options
		Typed   url.Values
		Problem string
	}{r.rules, tabs("/setup", r.rules), r.options(), r.query, components.Sentence(problem)})
}
