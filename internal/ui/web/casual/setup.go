package casual

import (
	"errors"
	"net/http"
	"strings"

	"github.com/dicebout/dicebout/internal/ui/web/components"
)

type setupPage struct {
	request
	tabs []components.Link
	// nameProblems go beside the names, and problem is about no one field.
	nameProblems [2]string
	problem      string
}

// setup asks who is playing and by what rules. Its address follows what is typed, so that a reload,
// Back and the other sports' tabs keep it.
func (a app) setup(_ http.ResponseWriter, r request) {
	_, err := readSetup(r)
	a.showSetup(r, err)
}

func (a app) showSetup(r request, problem error) {
	data := setupPage{request: r, tabs: a.gameTabs(r, "/setup", playersQuery(nil, r.query))}
	if name, ok := errors.AsType[nameError](problem); ok {
		data.nameProblems[name.place] = components.Refusal(r.P, problem)
	} else if r.refused == nil {
		data.problem = components.Refusal(r.P, problem)
	}
	page := components.Page{Title: r.P.Sprintf("Set up %s", r.words().Name()), Section: components.SectionPlay, Rules: r.rules, Class: "pages", Status: statusOf(problem)}
	page.Redraw = components.Redraw{ID: "setup"}
	if r.refused == nil {
		page.URL = components.Address("/setup/"+r.rules.Sport.Name, playersQuery(r.rules.Query(), r.query))
	}
	r.Render(page, data.draw())
}

// toRecall names the halves of the set-up form that its address says nothing about, which the script
// fills in from memory.
func (s setupPage) toRecall() string {
	rest, halves := with(s.query), []string{}
	for _, field := range []string{"mode", "one", "two", "quiz"} {
		rest.Del(field)
	}
	if len(rest) == len(s.query) {
		halves = append(halves, "players")
	}
	if len(rest) == 0 {
		halves = append(halves, "rules")
	}
	return strings.Join(halves, " ")
}

func (s setupPage) address() string { return components.Address("/setup/"+s.rules.Sport.Name, s.query) }
