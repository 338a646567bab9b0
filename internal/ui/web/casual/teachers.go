package casual

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/paper"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

type teachersPage struct {
	p       *lang.Printer
	rules   *sport.Rules
	tabs    []components.Link
	options components.OptionsForm
	// asked is the query that the page answers, and events the path of the events pages.
	asked, events string

	size        paper.Size
	sizeProblem string
	version     numberField
	// printIn is the language of the paper, of those in languages, or nil for the page's own.
	languages lang.Languages
	printIn   *lang.Printer
	// printing is the fields that every handout's address has, or nil if a field was refused.
	printing url.Values
}

// teachers leads to the lessons and to all the paper.
func (a app) teachers(w http.ResponseWriter, r request) {
	size, badSize := paper.ParseSize(r.query.Get("paper"))
	version, badVersion := paper.ParseVersion(r.query.Get("seed"))
	view := teachersPage{
		p: r.P, rules: r.rules, options: r.optionsForm(), asked: r.query.Encode(), events: a.Events,
		size: size, sizeProblem: components.Refusal(r.P, badSize), version: numberField{name: "seed", text: fmt.Sprint(version)},
	}
	// The paper and the version are the teacher's, whatever the game.
	kept := with(nil, "paper", string(size), "seed", view.version.text)
	if typed := r.query.Get("seed"); badVersion != nil {
		view.version.text, view.version.problem = typed, r.P.Sprintf("“%.20s” is not a whole number, such as 2.", typed)
		kept.Del("seed")
	}
	view.languages = a.Languages
	if p, ok := a.Languages.Find(r.query.Get(components.PrintInField)); ok {
		view.printIn, kept = p, with(kept, components.PrintInField, p.Code())
	}
	view.tabs = a.gameTabs(r, "/teachers", kept)
	refused := cmp.Or(r.refused, badSize, badVersion)
	page := components.Page{Title: r.P.Sprintf("For teachers"), Section: components.SectionTeachers, Rules: r.rules, Class: "pages", Status: statusOf(refused)}
	page.Redraw = components.Redraw{ID: "settings"}
	if refused == nil {
		view.printing = with(kept, components.PrintInField, "", "lang", kept.Get(components.PrintInField))
		page.URL = addressWith("/teachers", r.rules, kept)
	}
	r.Render(page, view.draw())
}
