package casual

import (
	"embed"
	"net/http"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

var coinFaces = [2]string{"Heads", "Tails"}

//go:embed pages
var files embed.FS

var pages = components.NewTemplates(files, "pages/*.html")

func (a app) badLink(w http.ResponseWriter, err error, ways ...components.Link) {
	a.Fail(w, http.StatusBadRequest, "That link does not work", err, ways...)
}

// options is the options form, with what was typed if that was refused.
func (r request) options() components.Options {
	if r.refused != nil {
		return components.NewOptions(r.rules, r.query)
	}
	return components.NewOptions(r.rules, nil)
}

// tabs lead to a section's page for each sport.
func tabs(section string, current *sport.Rules) []components.Link {
	var links []components.Link
	for _, s := range sport.All() {
		link := components.Link{Label: figure.Capital(s.Name), URL: section + "/" + s.Name, Current: s.Name == current.Sport.Name}
		if link.Current {
			link.URL = components.RulesAddress(section, current)
		}
		links = append(links, link)
	}
	return links
}
