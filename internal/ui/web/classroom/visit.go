package classroom

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A visit is one request. Code is the event that its path names, if any.
type visit struct {
	*App
	w    http.ResponseWriter
	r    *http.Request
	code string
	// seat is the key of the device's seat, and sitter whose it was, once they have been worked out.
	seat   string
	sitter event.PersonID
}

func (v *visit) field(name string) string { return v.r.FormValue(name) }

// id reads a field that only the pages fill in. Anything but a number is 0, which names nothing.
func (v *visit) id(name string) int {
	n, _ := strconv.Atoi(v.field(name))
	return n
}

// number reads a typed whole number. Left empty, it is 0.
func number(label, typed string) (int, error) {
	n, err := strconv.Atoi(cmp.Or(strings.TrimSpace(typed), "0"))
	if err != nil || n < 0 {
		return 0, refuse("%s cannot be %.20q: it must be a whole number, 0 or more", label, typed)
	}
	return n, nil
}

func refuse(format string, args ...any) error { return event.Errorf(event.ErrRefused, format, args...) }

func (v *visit) render(p components.Page, name string, data any) {
	v.site.Render(v.w, p, pages, name, data)
}

func (v *visit) redirect(address string) { http.Redirect(v.w, v.r, address, http.StatusSeeOther) }

func (v *visit) fail(err error) {
	switch status := statusOf(err); {
	case status == http.StatusNotFound && v.wantsStream():
		v.openStream().refresh()
	case status == http.StatusNotFound && !v.isOrganiser():
		v.askForCode(status, "There is no event with that code. Check it against the projector.")
	case status == http.StatusInternalServerError:
		v.site.Fail(v.w, status, "That did not work", err)
	default:
		v.site.Fail(v.w, status, "That cannot be done", err, components.Link{Label: "Back to the events", URL: "/events", Main: true})
	}
}

func statusOf(err error) int {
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

// secure reports whether the browser is using TLS, here or at a proxy. Lying about it harms only the liar.
func (v *visit) secure() bool {
	h := v.r.Header
	return v.r.TLS != nil || strings.HasPrefix(h.Get("X-Forwarded-Proto"), "https") || strings.HasPrefix(h.Get("Origin"), "https:")
}

func (v *visit) cookie(name string) string {
	if c, err := v.r.Cookie(name); err == nil {
		return c.Value
	}
	return ""
}

// setCookie keeps a value for some days. An empty one is removed.
func (v *visit) setCookie(name, value, path string, days int) {
	c := &http.Cookie{
		Name: name, Value: value, Path: path, MaxAge: days * 24 * 60 * 60,
		HttpOnly: true, Secure: v.secure(), SameSite: http.SameSiteLaxMode,
	}
	if value == "" {
		c.MaxAge = -1
	}
	http.SetCookie(v.w, c)
}
