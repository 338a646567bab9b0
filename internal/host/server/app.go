package server

import (
	"errors"
	"net/http"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/ui/web/desk"
	"github.com/dicebout/dicebout/internal/ui/web/projector"
	"github.com/dicebout/dicebout/internal/ui/web/pupil"
	"github.com/dicebout/dicebout/internal/venue"
)

// Config is what an [App] is made of.
type Config struct {
	// Site is what all pages share. [classroom.WithEvents] must have been applied to it.
	Site components.Site
	// Casual serves every page that needs no store, and the site's styles and scripts.
	Casual http.Handler
	Venue  *venue.Venue
	// PublicURL is the address of a reverse proxy that stands in front, without a final slash.
	PublicURL string
}

// An App is the whole web app: every kind of page, each behind the check that its audience must pass.
type App struct {
	site    components.Site
	venue   *venue.Venue
	keys    *keys
	guesses *guessLimiter
	network *network
	desk    *desk.Desk
	pupils  *pupil.Pupils
	now     func() time.Time

	routes []route
	mux    *http.ServeMux
}

// An audience is who may use a route.
type audience int

const (
	organiserOnly audience = iota
	// codeHolders know the event's code. A move in a match needs a seat too, which the venue checks.
	codeHolders
	anyone
)

type route struct {
	classroom.Route
	audience audience
}

// NewApp makes the app, and the organiser's key if the store has none. [App.Listen] must come next.
func NewApp(c Config) (*App, error) {
	keys, err := loadKeys(c.Venue)
	if err != nil {
		return nil, err
	}
	a := &App{site: c.Site, venue: c.Venue, keys: keys, guesses: newGuessLimiter(), now: time.Now, mux: http.NewServeMux()}
	a.network = &network{venue: c.Venue, keys: keys, publicURL: c.PublicURL}
	a.pupils = pupil.New(pupil.Config{Venue: c.Venue, Arrived: a.network.countDevice, Seated: a.network.rememberPort})
	screens := projector.New(projector.Config{Venue: c.Venue, Invite: a.network.invitation, Now: func() time.Time { return a.now() }})
	a.desk = desk.New(desk.Config{
		Venue: c.Venue, Catalogue: c.Site.Catalogue, Network: a.network,
		IdleFor: a.pupils.IdleFor, Deleted: a.pupils.Forget, Account: keyCard,
	})

	a.mount(anyone, classroom.Route{Pattern: "GET /events", Handle: a.home},
		classroom.Route{Pattern: "POST /events/key", Handle: a.signIn},
		classroom.Route{Pattern: "GET /join", Handle: a.join})
	a.mount(codeHolders, a.pupils.Routes()...)
	a.mount(codeHolders, screens.Routes()...)
	a.mount(organiserOnly, a.desk.Routes()...)
	a.mount(organiserOnly, classroom.Route{Pattern: "POST /events/sign-out", Handle: a.signOut},
		classroom.Route{Pattern: "POST /events/new-key", Handle: a.replaceKey})
	a.mux.Handle("/", c.Casual)
	return a, nil
}

func (a *App) ServeHTTP(w http.ResponseWriter, r *http.Request) { a.mux.ServeHTTP(w, r) }

// mount is the only way into the event pages' handlers.
func (a *App) mount(who audience, routes ...classroom.Route) {
	for _, each := range routes {
		a.routes = append(a.routes, route{each, who})
		a.mux.HandleFunc(each.Pattern, func(w http.ResponseWriter, request *http.Request) {
			if r := a.newRequest(each, w, request); a.admit(r, who) {
				if err := each.Handle(r); err != nil {
					a.fail(r, err)
				}
			}
		})
	}
}

func (a *App) newRequest(route classroom.Route, w http.ResponseWriter, r *http.Request) *classroom.Request {
	w.Header().Set("X-Robots-Tag", "noindex")
	return route.NewRequest(a.site, w, r)
}

// admit reports whether the visitor belongs to an audience. If not, it has answered them.
func (a *App) admit(r *classroom.Request, who audience) bool {
	switch who {
	case codeHolders:
		return a.admitCodeHolder(r)
	case organiserOnly:
		if r.Allowed = func() bool { return a.keys.isOrganiser(r) }; r.Allowed() {
			return true
		}
		askForKey(r, http.StatusForbidden, "")
		return false
	case anyone:
	}
	return true
}

func (a *App) fail(r *classroom.Request, err error) {
	if errors.Is(err, event.ErrNotFound) && !r.WantsStream() && !a.keys.isOrganiser(r) {
		askForCode(r, http.StatusNotFound, r.P.Sprintf("There is no event with that code. Check it against the projector."))
	} else {
		r.ShowError(err)
	}
}

func (a *App) home(r *classroom.Request) error {
	if !a.keys.isOrganiser(r) {
		askForKey(r, http.StatusOK, "")
		return nil
	}
	return a.desk.ListEvents(r, "")
}

// WithoutStore is the app for when the store cannot be opened. The cause may name the organiser's
// folders, so it is not shown to visitors.
func WithoutStore(site components.Site, casual http.Handler) http.Handler {
	mux := http.NewServeMux()
	for _, pattern := range []string{"/events", "/events/", "/e/", "/join"} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			answer := site.Respond(w, r)
			p := answer.P
			answer.Fail(http.StatusServiceUnavailable, p.Sprintf("Events are off"),
				lang.Errorf("their store could not be opened. The window in which dicebout runs says why"),
				components.Link{Label: p.Sprintf("Run a quick lesson instead"), URL: "/lesson", Main: true})
		})
	}
	mux.Handle("/", casual)
	return mux
}
