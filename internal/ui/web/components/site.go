// Package components is what the web app's pages are made of: the frame, the styles, the script, and
// pieces such as the play screen and the charts.
package components

import (
	"net/url"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
)

// A Site is what all pages share.
type Site struct {
	Catalogue *sport.Catalogue
	Languages lang.Languages
	// Events is the path of the events pages. It is empty where there are none.
	Events string
	// Extra styles and scripts go on every page, because the script swaps pages without loading
	// them afresh.
	Extra []*Asset
}

// Assets lists the styles and scripts that the site's pages load, each to be served at its path.
func (s Site) Assets() []*Asset { return append([]*Asset{Styles(), Script()}, s.Extra...) }

// A Page is the frame around some content.
type Page struct {
	Title   string
	Section Section
	// Rules, if set, give the page their sport's colours, and lead the navigation to that sport.
	Rules *sport.Rules
	// URL, if set, is the page's tidy address, which the script puts in the address bar.
	URL string
	// Back, if set, is the address of a match under way, which the rules page then leads back to.
	Back string
	// Status is the HTTP status. Zero is 200.
	Status int
	// Bare leaves out the navigation and the footer.
	Bare bool
	// Class is added to the main element.
	Class string
	// Redraw is set on a page that is mostly a form.
	Redraw Redraw
	// Next, if set, is where a browser without scripts goes by itself after a second.
	Next string

	// here is where the language switch leads. Empty is the home page.
	here string
}

// A Section is the item of the navigation that a page is under.
type Section string

// The sections.
const (
	SectionPlay     Section = "Play"
	SectionRules    Section = "Rules"
	SectionOdds     Section = "Odds"
	SectionTools    Section = "Tools"
	SectionTeachers Section = "Teachers"
	SectionEvents   Section = "Events"
)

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

// RulesPage is the address of the rules in force on a page, with its way back to any match.
func (page Page) RulesPage() string {
	if page.Rules == nil {
		return "/rules"
	}
	query := page.Rules.Query()
	if page.Back != "" {
		query.Set("back", page.Back)
	}
	return Address("/rules/"+page.Rules.Sport.Name, query)
}

func (s Site) navigation(p *lang.Printer, page Page) []Link {
	under := func(path string) string {
		if page.Rules == nil {
			return path
		}
		return RulesAddress(path, page.Rules)
	}
	item := func(section Section, label, address string) Link {
		return Link{Label: label, URL: address, Current: section == page.Section}
	}
	links := []Link{
		item(SectionPlay, p.Sprintf("Play"), "/"),
		item(SectionRules, p.Sprintf("Rules"), page.RulesPage()),
		item(SectionOdds, p.Sprintf("Odds"), under("/lab")),
		item(SectionTools, p.Sprintf("Tools"), "/tools"),
		item(SectionTeachers, p.Sprintf("Teachers"), under("/teachers")),
	}
	if s.Events != "" {
		links = append(links, item(SectionEvents, p.Sprintf("Events"), s.Events))
	}
	return links
}
