package classroom

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
)

// A Request is a request for one of an event's pages, with the means to answer it.
type Request struct {
	*http.Request
	components.Response
	W http.ResponseWriter
	// Code is the event that the path names, if any.
	Code string
	// Allowed, if the host sets it, is asked again and again during a stream, which ends on a refusal.
	Allowed func() bool
}

// NewRequest wraps a request that matched the route. Any odds that it needs are worked out ahead of
// other visitors', because a class is waiting.
func (route Route) NewRequest(site components.Site, w http.ResponseWriter, r *http.Request) *Request {
	w.Header().Set("Cache-Control", "no-store")
	request := &Request{Request: r.WithContext(analysis.ForLesson(r.Context())), W: w, Code: venue.Normal(r.PathValue("code"))}
	// A stream names the language of its page, which may be older than the device's choice.
	if route.Apart || request.WantsStream() {
		request.Response = site.RespondApart(w, r)
	} else {
		request.Response = site.Respond(w, r)
	}
	return request
}

// Int reads a field that only the pages fill in. Anything but a number is 0, which names nothing.
func (r *Request) Int(field string) int {
	n, _ := strconv.Atoi(r.FormValue(field))
	return n
}

// MatchID is the match that the request names, or 0.
func (r *Request) MatchID() event.MatchID { return event.ParseMatchID(r.FormValue("match")) }

// Redirect sends the browser to another page.
func (r *Request) Redirect(address string) {
	http.Redirect(r.W, r.Request, address, http.StatusSeeOther)
}

// ShowError answers with a page that explains an error.
func (r *Request) ShowError(err error) {
	switch status := Status(err); {
	case status == http.StatusNotFound && r.WantsStream():
		r.openStream().refresh()
	case status == http.StatusInternalServerError:
		r.Fail(status, r.P.Sprintf("That did not work"), err)
	default:
		back := components.Link{Label: r.P.Sprintf("Back to the events"), URL: "/events", Main: true}
		r.Fail(status, r.P.Sprintf("That cannot be done"), err, back)
	}
}

// Status is the HTTP status of a page that reports an error, or none. A press that something else got
// in ahead of is no failure: the page shows how things now stand.
func Status(err error) int {
	switch {
	case err == nil, errors.Is(err, event.ErrStale):
		return http.StatusOK
	case errors.Is(err, event.ErrNotFound):
		return http.StatusNotFound
	case errors.Is(err, event.ErrForbidden):
		return http.StatusForbidden
	case errors.Is(err, event.ErrRefused):
		return http.StatusUnprocessableEntity
	}
	return http.StatusInternalServerError
}

// Refusal words an error as a sentence, with any names in it as w gives them. It is empty for nil.
func Refusal(w event.Words, err error) string {
	if err == nil || errors.Is(err, context.DeadlineExceeded) {
		return components.Refusal(w.Printer, err)
	}
	return lang.Sentence(w.Error(err))
}

// Secure reports whether the browser is using TLS, here or at a proxy. A visitor who forges the
// headers changes only their own cookies.
func (r *Request) Secure() bool {
	return r.TLS != nil || strings.HasPrefix(r.Header.Get("X-Forwarded-Proto"), "https") || strings.HasPrefix(r.Header.Get("Origin"), "https:")
}

// CookieValue is a cookie's value, or empty.
func (r *Request) CookieValue(name string) string {
	if c, err := r.Cookie(name); err == nil {
		return c.Value
	}
	return ""
}

// SetCookie has the browser keep a value for some days. An empty value removes the cookie.
func (r *Request) SetCookie(name, value, path string, days int) {
	c := &http.Cookie{
		Name: name, Value: value, Path: path, MaxAge: days * 24 * 60 * 60,
		HttpOnly: true, Secure: r.Secure(), SameSite: http.SameSiteLaxMode,
	}
	if value == "" {
		c.MaxAge = -1
	}
	http.SetCookie(r.W, c)
}
