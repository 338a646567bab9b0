package desk

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A tab is one of the desk's pages, as its address names it.
type tab string

const (
	tablesTab    tab = ""
	standingsTab tab = "standings"
	peopleTab    tab = "people"
	oddsTab      tab = "odds"
	printTab     tab = "print"
	settingsTab  tab = "settings"
)

// A place is the part of the desk that is on show.
type place struct {
	code string
	tab  tab
	// round counts from 1. At 0 the desk follows the event.
	round int
}

func readPlace(r *classroom.Request) place {
	query := r.URL.Query()
	at := place{code: r.Code, tab: tab(query.Get("tab"))}
	at.round, _ = strconv.Atoi(query.Get("round")) // a bad number follows the event
	if !slices.Contains([]tab{standingsTab, peopleTab, oddsTab, printTab, settingsTab}, at.tab) {
		at.tab = tablesTab
	}
	return at
}

func (at place) tabs(p *lang.Printer) []components.Link {
	link := func(t tab, label string) components.Link {
		return components.Link{Label: label, URL: at.onTab(t), Current: t == at.tab}
	}
	return []components.Link{
		link(tablesTab, p.Sprintf("Tables")), link(standingsTab, p.Sprintf("Standings")), link(peopleTab, p.Sprintf("Players")),
		link(oddsTab, p.Sprintf("The odds")), link(printTab, p.Sprintf("Print")), link(settingsTab, p.Sprintf("Settings")),
	}
}

// address is that of a path under the desk's, with a query that leads back to this place.
func (at place) address(rest string, query url.Values) string {
	if at.round > 0 {
		query.Set("round", strconv.Itoa(at.round))
	}
	if at.tab != tablesTab {
		query.Set("tab", string(at.tab))
	}
	return components.Address(classroom.DeskPath(at.code)+rest, query)
}

func (at place) here() string               { return at.address("", url.Values{}) }
func (at place) command(name string) string { return at.address("/"+name, url.Values{}) }
func (at place) onTab(t tab) string         { return place{code: at.code, tab: t}.here() }

// sheet opens a match's result sheet. Winner is an entrant's ID, [drawn], or empty for the other things
// that can be done to a match.
func (at place) sheet(match event.MatchID, winner string) string {
	query := url.Values{"match": {match.String()}}
	if winner != "" {
		query.Set("winner", winner)
	}
	return at.address("", query)
}
