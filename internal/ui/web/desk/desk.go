// Package desk is the organiser's pages: the list of events, the form that makes one, and the desk from
// which it is run. It checks nobody's right to be here, which is the host's job.
package desk

import (
	"net/http"
	"sync"
	"time"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/venue"
)

// Config is what the pages run on. A host that pupils' devices cannot reach leaves out Network and
// IdleFor, and the pages then offer only the rooms with real dice.
type Config struct {
	Venue     *venue.Venue
	Catalogue *sport.Catalogue

	Network Network
	// IdleFor is how long a match on pupils' devices has gone without a move.
	IdleFor func(*event.Event, event.MatchID) time.Duration
	// Deleted is told the code of each event that the organiser deletes.
	Deleted func(code string)
	// Storage is set by a host that keeps events in the browser.
	Storage func(*http.Request) StorageReport
	// Account is the host's own card beside the list of events, such as one for signing out.
	Account func(*lang.Printer) templ.Component
}

// A Desk serves the organiser's pages.
type Desk struct {
	config Config
	// onceTurn is held during a command that must not be done twice. See [Desk.once].
	onceTurn sync.Mutex
}

// New makes the pages.
func New(c Config) *Desk { return &Desk{config: c} }

// Routes lists the pages, all but "GET /events". There a host decides between its own way of signing
// in and [Desk.ListEvents].
func (d *Desk) Routes() []classroom.Route {
	routes := []classroom.Route{
		{Pattern: "GET /events/new", Handle: d.newSetup},
		{Pattern: "POST /events/new", Handle: d.postSetup},
		{Pattern: "GET /events/{code}", Handle: d.show},
		{Pattern: "GET /events/{code}/live", Handle: d.stream},
		{Pattern: "GET /events/{code}/export/{file}", Handle: d.export},
		{Pattern: "GET /events/{code}/print/{kind}", Handle: d.print, Apart: true},
		{Pattern: "GET /events/{code}/backup", Handle: d.backup},
		{Pattern: "POST " + RestorePath, Handle: d.restore},
		{Pattern: "POST /events/{code}/delete", Handle: d.delete},
	}
	if d.config.Network != nil {
		routes = append(routes, classroom.Route{Pattern: "POST /events/network", Handle: d.postNetwork},
			classroom.Route{Pattern: "GET /events/network/live", Handle: d.streamNetwork})
	}
	for name, do := range d.commands() {
		routes = append(routes, classroom.Route{Pattern: "POST /events/{code}/" + name, Handle: d.handleCommand(do)})
	}
	return routes
}
