// Package components is what the web app's pages are made of: the frame, the styles, the script, and pieces
// such as the play screen and the charts. Each piece is a value and a template of the same name.
package components

import (
	"cmp"
	"context"
	"errors"
	"html/template"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
)

// A Site is what all pages share.
type Site struct {
	// Events is the path of the events pages. It is empty where there are none.
	Events string
	// Extra styles and scripts go on every page, because the script swaps pages without loading
	// them afresh.
	Extra []*Asset
}

// A Page is the frame around some content.
type Page struct {
	Title string
	// Section is the item of the navigation that the page is under: "Rules".
	Section string
	// Rules, if set, give the page their sport's colours, and lead the navigation to that sport.
	Rules *sport.Rules
	// URL, if set, is the page's tidy address, which the script puts in the address bar.
	URL string
	// Status is the HTTP status. Zero is 200.
	Status int
	// Bare leaves out the navigation and the footer.
	Bare bool
	// Class is added to the main element.
	Class string
}

// A Link is a place to go. Current marks the one that the visitor is at, and Main the likely one.
type Link struct {
	Label, URL    string
	Current, Main bool
}

// Address joins a path and a query.
func Address(path string, query url.Values) string {
	if len(query) == 0 {
		return path
	}
	return path + "?" + query.Encode()
}

// RulesAddress is the page under a section, such as "/lab", for these rules.
func RulesAddress(section string, r *sport.Rules) string {
	return Address(section+"/"+r.Sport.Name, r.Query())
}

// Assets lists the styles and scripts that the site's pages load, each to be served at its path.
func (s Site) Assets() []*Asset { return append([]*Asset{Styles(), Script()}, s.Extra...) }

func (s Site) navigation(p Page) []Link {
	under := func(section string) string {
		if p.Rules == nil {
			return section
		}
		return RulesAddress(section, p.Rules)
	}
	links := []Link{
		{Label: "Play", URL: "/"},
		{Label: "Rules", URL: under("/rules")},
		{Label: "Odds", URL: under("/lab")},
		{Label: "Tools", URL: "/tools"},
		{Label: "Teachers", URL: under("/teachers")},
	}
	if s.Events != "" {
		links = append(links, Link{Label: "Events", URL: s.Events})
	}
	for i := range links {
		links[i].Current = links[i].Label == p.Section
	}
	return links
}

type frame struct {
	Page
	Look       string
	Assets     []*Asset
	Navigation []Link
	Content    template.HTML
}

func (s Site) frame(p Page, t *Templates, content template.HTML) (template.HTML, error) {
	f := frame{Page: p, Assets: s.Assets(), Navigation: s.navigation(p), Content: content}
	if p.Rules != nil {
		f.Look = p.Rules.Sport.Name
	}
	return t.HTML("frame", f)
}

// Render writes a whole page, with the named template for its content.
func (s Site) Render(w http.ResponseWriter, p Page, t *Templates, name string, data any) {
	content, err := t.HTML(name, data)
	if err == nil {
		content, err = s.frame(p, t, content)
	}
	if err != nil {
		http.Error(w, "This page could not be drawn: "+err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(cmp.Or(p.Status, http.StatusOK))
	_, _ = io.WriteString(w, string(content)) // a visitor who has left needs no answer
}

// Fail writes a page that says what went wrong, and offers ways on.
func (s Site) Fail(w http.ResponseWriter, status int, title string, err error, ways ...Link) {
	s.Render(w, Page{Title: title, Status: status}, pieces, "failure", struct {
		Title, Why string
		Ways       []Link
	}{title, Sentence(err), append(ways, Link{Label: "Back to the games", URL: "/", Main: len(ways) == 0})})
}

// Sentence words an error for a page, where options are not flags. It is empty for nil.
func Sentence(err error) string {
	switch {
	case err == nil:
		return ""
	case errors.Is(err, context.DeadlineExceeded):
		return "That is taking too long to work out. Try a shorter match, or try again in a moment."
	}
	message := strings.TrimSuffix(strings.ReplaceAll(err.Error(), " --", " "), ".")
	return figure.Capital(strings.TrimPrefix(message, "odds: ")) + "."
}
