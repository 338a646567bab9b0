package server

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base32"
	"net/http"
	"strings"

	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
)

const (
	secretSetting = "pass-secret"
	organiserDays = 30
)

// keys makes and checks the proofs that browsers hold. It keeps no copy of the organiser's key, which
// another server on the same store may replace at any moment.
type keys struct {
	venue  *venue.Venue
	secret string
	// cookie is named for the store, because a browser shares its cookies among all of a host's ports.
	cookie string
}

func loadKeys(v *venue.Venue) (*keys, error) {
	if _, err := v.OrganiserKey(); err != nil {
		return nil, err
	}
	secret, err := v.Setting(secretSetting)
	if err == nil && secret == "" {
		secret = rand.Text()
		err = v.SetSetting(secretSetting, secret)
	}
	return &keys{venue: v, secret: secret, cookie: "dicebout-" + sign(secret, "cookie")[:6]}, err
}

func sign(secret, message string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(message))
	return base32.StdEncoding.EncodeToString(mac.Sum(nil)[:20])
}

func equal(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

// organiserToken is what the organiser's browser keeps in place of the key.
func organiserToken(key string) string { return sign(key, "organiser") }

// pass proves that a code was given and not guessed. It is short enough for a coarse QR code.
func (k *keys) pass(code string) string { return sign(k.secret, "pass "+code)[:10] }

func (k *keys) isOrganiser(r *classroom.Request) bool {
	token := r.CookieValue(k.cookie)
	if token == "" {
		return false
	}
	key, err := k.venue.OrganiserKey()
	return err == nil && equal(token, organiserToken(key))
}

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
