package casual

import (
	"cmp"
	"fmt"
	"net/http"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/paper"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

type teachersPage struct {
	Rules           *sport.Rules
	Tabs            []components.Link
	Options         components.Options
	Handouts        []handout
	Paper           paper.Size
	Version         game.Seed
	Events, Problem string
}

type handout struct {
	paper.Kind
	URL string
}

// teachers leads to the lessons and to all the paper.
func (a app) teachers(w http.ResponseWriter, r request) {
	size, badSize := paper.ParseSize(r.query.Get("paper"))
	version, badVersion := paper.ParseVersion(r.query.Get("seed"))
	problem := cmp.Or(r.refused, badSize, badVersion)
	data := teachersPage{
		Rules: r.rules, Tabs: tabs("/teachers", r.rules), Options: r.options(),
		Paper: size, Version: version, Events: a.Events, Problem: components.Sentence(problem),
	}
	page := components.Page{Title: "For teachers", Section: "Teachers", Rules: r.rules, Class: "pages", Status: statusOf(problem)}
	if problem == nil {
		name, query := r.rules.Sport.Name, with(r.rules.Query(), "paper", string(size), "seed", fmt.Sprint(version))
		page.URL = components.Address("/teachers/"+name, query)
		for _, kind := range paper.Kinds() {
			data.Handouts = append(data.Handouts, handout{kind, components.Address("/print/"+kind.Name+"/"+name, query)})
		}
	}
	a.Render(w, page, pages, "teachers", data)
}
