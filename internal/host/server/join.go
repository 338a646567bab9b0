package server

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
)

const (
	passCookie = "dicebout-pass"
	passDays   = 30
)

// join asks for a code, and sends a typed one to its event.
func (a *App) join(r *classroom.Request) error {
	a.network.countDevice(r)
	if code := venue.Normal(r.FormValue("code")); strings.Trim(code, "./") != "" {
		r.Redirect(classroom.PupilPath(url.PathEscape(code)))
	} else {
		askForCode(r, http.StatusOK, "")
	}
	return nil
}

// admitCodeHolder lets in whoever has an event's code, and otherwise answers the request. A device that
// has been let in before, or that scanned the QR code, has a pass and is never held up.
func (a *App) admitCodeHolder(r *classroom.Request) bool {
	if typed := r.PathValue("code"); typed != r.Code && r.Code != "" {
		// Cookies go by the path, so an event must have only one.
		path := classroom.PupilPath(url.PathEscape(r.Code)) + strings.TrimPrefix(r.URL.Path, classroom.PupilPath(typed))
		r.Redirect(components.Address(path, r.URL.Query()))
		return false
	}
	pass := a.keys.pass(r.Code)
	if equal(r.CookieValue(passCookie), pass) || a.keys.isOrganiser(r) {
		return true
	}
	from := a.network.origin(r)
	if !equal(r.URL.Query().Get("pass"), pass) && !a.guesses.wait(r.Context(), from) {
		r.W.Header().Set("Retry-After", "2")
		askForCode(r, http.StatusTooManyRequests, r.P.Sprintf("Too many codes are being tried from this network. Scan the QR code, or try again in a moment."))
		return false
	}
	if _, err := a.venue.Event(r.Code); err != nil {
		if errors.Is(err, event.ErrNotFound) {
			a.guesses.wrong(from)
		}
		a.fail(r, err)
		return false
	}
	r.SetCookie(passCookie, pass, classroom.PupilPath(r.Code), passDays)
	return true
}

func askForCode(r *classroom.Request, status int, problem string) {
	r.Render(components.Page{Title: r.P.Sprintf("Join"), Status: status, Bare: true, Class: "pages door"}, joinPage(r.P, r.Code, problem))
}
