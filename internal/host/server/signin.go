package server

import (
	"net/http"
	"strings"

	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

const organiserDays = 30

// KeyLink is the link that makes a browser the organiser's. The key is in the fragment, which a
// browser sends to no server, proxy or other site; the script posts it and wipes it from the address.
func (a *App) KeyLink(base string) (string, error) {
	key, err := a.venue.OrganiserKey()
	return base + "/#key=" + key, err
}

// signIn takes the key, or the whole link that has it. It reads only the body, because addresses get logged.
func (a *App) signIn(r *classroom.Request) error {
	key, err := a.venue.OrganiserKey()
	if err != nil {
		return err
	}
	typed := strings.TrimSpace(r.PostFormValue("key"))
	if !equal(typed[strings.LastIndex(typed, "=")+1:], key) {
		askForKey(r, http.StatusForbidden, r.P.Sprintf("That is not this server’s key. Copy the whole link that dicebout printed when it started."))
		return nil
	}
	r.SetCookie(a.keys.cookie, organiserToken(key), "/", organiserDays)
	r.Redirect("/events")
	return nil
}

func (a *App) signOut(r *classroom.Request) error {
	r.SetCookie(a.keys.cookie, "", "/", 0)
	r.Redirect("/events")
	return nil
}

// replaceKey signs out every browser but this one.
func (a *App) replaceKey(r *classroom.Request) error {
	key, err := a.venue.NewOrganiserKey()
	if err != nil {
		return err
	}
	r.SetCookie(a.keys.cookie, organiserToken(key), "/", organiserDays)
	return a.desk.ListEvents(r, r.P.Sprintf("The old key no longer works, and only this browser is signed in. dicebout prints the new link when it next starts."))
}

func askForKey(r *classroom.Request, status int, problem string) {
	page := components.Page{Title: r.P.Sprintf("Events"), Section: components.SectionEvents, Status: status, Class: "pages door"}
	r.Render(page, signInPage(r.P, problem))
}
