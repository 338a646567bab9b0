package casual

import (
	"net/http"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// Home is the home page and its content. The single file shows it while its engine starts.
func Home(site components.Site, p *lang.Printer) (components.Page, templ.Component) {
	return components.Page{Title: p.Sprintf("Dice games for two"), Section: components.SectionPlay, Class: "pages"}, home(site, p)
}

func (a app) home(w http.ResponseWriter, r *http.Request) {
	response := a.Respond(w, r)
	response.Render(Home(a.Site, response.P))
}
