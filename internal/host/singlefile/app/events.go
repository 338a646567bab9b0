package app

import (
	"encoding/json"
	"net/http"
	"sync"
	"time"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/ui/web/desk"
	"github.com/dicebout/dicebout/internal/ui/web/projector"
	"github.com/dicebout/dicebout/internal/venue"
)

// StorageHeader is where a request has the shell's [desk.StorageReport], as JSON.
const StorageHeader = "Dicebout-Storage"

// eventPaths are the patterns that [events] serves. shell/3-events.js has the same.
var eventPaths = []string{"/events", "/events/", "/e/", "/join"}

// events serves the desk and the projector. Whoever has the browser is the organiser, so there is no key.
type events struct {
	site      components.Site
	openStore func() (venue.Store, error)

	mu    sync.Mutex
	pages http.Handler
}

func (e *events) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	pages, err := e.open()
	if err != nil {
		answer := e.site.Respond(w, r)
		answer.Fail(http.StatusServiceUnavailable, answer.P.Sprintf("Events are off in this browser"),
			lang.Errorf("it will not let dicebout store anything, so results would be lost. Try a window that is not private, or another browser. The cause was: %v", err),
			components.Link{Label: answer.P.Sprintf("Run a quick lesson instead"), URL: "/lesson", Main: true})
		return
	}
	pages.ServeHTTP(w, r)
}

// open opens the store when it is first needed, and tries again after a failure.
func (e *events) open() (http.Handler, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.pages == nil {
		store, err := e.openStore()
		if err != nil {
			return nil, err
		}
		e.pages = e.routes(venue.New(store, e.site.Catalogue))
	}
	return e.pages, nil
}

func (e *events) routes(v *venue.Venue) http.Handler {
	d := desk.New(desk.Config{Venue: v, Catalogue: e.site.Catalogue, Storage: readStorageReport})
	routes := append(d.Routes(), projector.New(projector.Config{Venue: v, Now: time.Now}).Routes()...)
	routes = append(routes,
		classroom.Route{Pattern: "GET /events", Handle: func(r *classroom.Request) error { return d.ListEvents(r, "") }},
		classroom.Route{Pattern: "/", Handle: needsProgram})
	mux := http.NewServeMux()
	for _, route := range routes {
		mux.HandleFunc(route.Pattern, func(w http.ResponseWriter, request *http.Request) {
			r := route.NewRequest(e.site, w, request)
			if err := route.Handle(r); err != nil {
				r.ShowError(err)
			}
		})
	}
	return mux
}

func needsProgram(r *classroom.Request) error {
	r.Fail(http.StatusNotFound, r.P.Sprintf("That needs the dicebout program"),
		lang.Errorf("this file can run an event with a projector or on paper, but pupils’ devices cannot connect to it"),
		components.Link{Label: r.P.Sprintf("Back to the events"), URL: "/events", Main: true})
	return nil
}

func readStorageReport(r *http.Request) (report desk.StorageReport) {
	_ = json.Unmarshal([]byte(r.Header.Get(StorageHeader)), &report) // without one, nothing is promised
	return report
}
