package classroom

import (
	"net/http"

	"github.com/dicebout/dicebout/internal/venue"
)

// An audience is who may use a route.
type audience int

const (
	organiserOnly audience = iota
	// codeHolders know the event's code. A step in a match needs a seat too, which the venue checks.
	codeHolders
	anyone
)

type route struct {
	pattern string
	who     audience
	serve   func(*visit) error
}

// routes is the only way into this package's handlers.
func routes() []route {
	all := []route{
		{"GET /events", anyone, (*visit).home},
		{"POST /events/key", anyone, (*visit).signIn},
		{"GET /join", anyone, (*visit).join},

		{"GET /e/{code}", codeHolders, (*visit).pupil},
		{"GET /e/{code}/live", codeHolders, (*visit).pupilLive},
		{"POST /e/{code}/seat", codeHolders, (*visit).takeSeat},
		{"POST /e/{code}/leave", codeHolders, (*visit).leaveSeat},
		{"POST /e/{code}/play", codeHolders, (*visit).play},
		{"GET /e/{code}/projector", codeHolders, (*visit).projector},
		{"GET /e/{code}/projector/live", codeHolders, (*visit).projectorLive},

		{"POST /events/sign-out", organiserOnly, (*visit).signOut},
		{"POST /events/new-key", organiserOnly, (*visit).replaceKey},
		{"GET /events/new", organiserOnly, (*visit).newSetup},
		{"POST /events/new", organiserOnly, (*visit).setup},
		{"POST /events/network", organiserOnly, (*visit).changeNetwork},
		{"GET /events/network/live", organiserOnly, (*visit).networkLive},
		{"GET /events/{code}", organiserOnly, (*visit).desk},
		{"GET /events/{code}/live", organiserOnly, (*visit).deskLive},
		{"GET /events/{code}/export/{file}", organiserOnly, (*visit).export},
		{"GET /events/{code}/print/{kind}", organiserOnly, (*visit).print},
		{"POST /events/{code}/delete", organiserOnly, (*visit).delete},
	}
	for name, do := range deskOrders() {
		all = append(all, route{"POST /events/{code}/" + name, organiserOnly, func(v *visit) error { return v.obey(do) }})
	}
	return all
}

func (a *App) guard(route route) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Robots-Tag", "noindex")
		v := &visit{App: a, w: w, r: r, code: venue.Normal(r.PathValue("code"))}
		var err error
		switch {
		case route.who == organiserOnly && !v.isOrganiser():
			v.askForKey(http.StatusForbidden, "")
		case route.who == codeHolders && !v.admit():
		default:
			err = route.serve(v)
		}
		if err != nil {
			v.fail(err)
		}
	})
}
