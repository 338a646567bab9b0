package casual

import (
	"net/http"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

type rulesPage struct {
	p     *lang.Printer
	words *sport.Words
	tabs  []components.Link
	guide style.Guide
	// back is the address of a match under way, and events the path of the events pages. Both may be empty.
	back, events string
	wait         *wait
}

func (a app) rules(_ http.ResponseWriter, r request) {
	if !r.playable() {
		return
	}
	words, back := r.words(), a.matchUnderWay(r.query)
	view := rulesPage{p: r.P, words: words, tabs: a.gameTabs(r, "/rules", with(nil, "back", back)), back: back, events: a.Events}
	title := words.About().Title
	page := components.Page{Title: r.P.Sprintf("%s: the rules", title), Section: components.SectionRules, Rules: r.rules, Back: back, Class: "pages"}
	var err error
	view.guide, err = words.Guide(r.impatient())
	if view.wait = waitFor(r.P, err, &page, page.RulesPage()); view.wait != nil {
		view.guide = words.HowToPlay()
	} else if err != nil {
		r.Fail(http.StatusServiceUnavailable, r.P.Sprintf("The rules are not ready"), err)
		return
	}
	r.Render(page, view.draw())
}

// under is a section's page for these rules, which keeps the way back to the match.
func (v rulesPage) under(section string) string {
	return addressWith(section, v.words.Rules(), with(nil, "back", v.back))
}

// toggled is the rules page with a variation the other way, or empty if that cannot be played.
func (v rulesPage) toggled(variation style.Variation) string {
	if variation.Setting.Name == "" {
		return ""
	}
	r := v.words.Rules()
	query := with(r.Query(), variation.Setting.Name, variation.Setting.Value)
	if variation.On {
		query.Del(variation.Setting.Name)
	}
	other, err := components.ReadRules(r.Sport, query)
	if err != nil {
		return ""
	}
	return addressWith("/rules", other, with(nil, "back", v.back))
}

// eventInGroups is the set-up of an event with these rules, in which each group plays among itself.
func (v rulesPage) eventInGroups() string {
	r := v.words.Rules()
	return components.Address(v.events+"/new", with(r.Query(), "game", r.Sport.Name, "by-group", "on"))
}
