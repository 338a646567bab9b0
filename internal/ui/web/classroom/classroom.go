// Package classroom is the pages that run an event: the organiser's set-up and desk, the projector,
// and the pupils' devices. The events themselves are kept by a [venue.Venue].
package classroom

import (
	"embed"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/dicebout/dicebout/internal/ui/web/casual"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
)

//go:embed pages styles script
var files embed.FS

var pages = components.NewTemplates(files, "pages/*.html")

var assets = sync.OnceValue(func() []*components.Asset {
	return []*components.Asset{components.NewAsset("events.css", files, "styles/*.css"), components.NewAsset("events.js", files, "script/*.js")}
})

// Config is what the pages run on.
type Config struct {
	Venue *venue.Venue
	// PublicURL is the address of a reverse proxy that stands in front, without a final slash.
	PublicURL string
}

// An App is the whole web app: the pages for events, and behind them those that need no store.
type App struct {
	venue     *venue.Venue
	network   network
	publicURL string
	// address is the one that the organiser picked for pupils, if any.
	address atomic.Pointer[string]
	site    components.Site
	mux     *http.ServeMux

	keys    *keys
	guesses *guesses
	devices devices
	rooms   rooms
	now     func() time.Time
}

// New makes the app, and the organiser's key if the store has none. [App.Listen] must come next.
func New(c Config) (*App, error) {
	keys, err := loadKeys(c.Venue)
	if err != nil {
		return nil, err
	}
	a := &App{
		venue: c.Venue, publicURL: c.PublicURL, keys: keys, guesses: newGuesses(), now: time.Now,
		site: components.Site{Events: "/events", Extra: assets()}, mux: http.NewServeMux(),
	}
	for _, r := range routes() {
		a.mux.Handle(r.pattern, a.guard(r))
	}
	a.mux.Handle("/", casual.New(a.site))
	return a, nil
}

func (a *App) ServeHTTP(w http.ResponseWriter, r *http.Request) { a.mux.ServeHTTP(w, r) }

// KeyLink is the link that makes a browser the organiser's. The key is in the fragment, which a
// browser sends to no server, proxy or other site; the script posts it and wipes it from the address.
func (a *App) KeyLink(base string) string { return base + "/#key=" + a.keys.organiser() }

// WithoutStore is the app for when the store cannot be opened. The cause may name the organiser's
// folders, so it is not shown to visitors.
func WithoutStore() http.Handler {
	site, mux := components.Site{Events: "/events"}, http.NewServeMux()
	for _, pattern := range []string{"/events", "/events/", "/e/", "/join"} {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, _ *http.Request) {
			site.Fail(w, http.StatusServiceUnavailable, "Events are off",
				errors.New("their store could not be opened. The window in which dicebout runs says why"),
				components.Link{Label: "Run a quick lesson instead", URL: "/lesson", Main: true})
		})
	}
	mux.Handle("/", casual.New(site))
	return mux
}
