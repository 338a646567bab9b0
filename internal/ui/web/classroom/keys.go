package classroom

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base32"
	"net/http"
	"strings"
	"sync/atomic"

	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
)

const (
	secretSetting = "pass-secret"
	organiserDays = 30
)

// keys are the server's secrets, and the proofs that are made from them.
type keys struct {
	key    atomic.Pointer[string]
	secret string
	// cookie is named for the store, because a browser shares its cookies among all of a host's ports.
	cookie string
}

func loadKeys(v *venue.Venue) (*keys, error) {
	key, err := v.OrganiserKey()
	if err != nil {
		return nil, err
	}
	secret, err := v.Setting(secretSetting)
	if err == nil && secret == "" {
		secret = rand.Text()
		err = v.SetSetting(secretSetting, secret)
	}
	k := &keys{secret: secret, cookie: "dicebout-" + sign(secret, "cookie")[:6]}
	k.key.Store(&key)
	return k, err
}

func sign(secret, message string) string {
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(message))
	return base32.StdEncoding.EncodeToString(mac.Sum(nil)[:20])
}

func same(a, b string) bool { return subtle.ConstantTimeCompare([]byte(a), []byte(b)) == 1 }

func (k *keys) organiser() string { return *k.key.Load() }

// badge is what the organiser's browser keeps in place of the key.
func (k *keys) badge() string { return sign(k.organiser(), "organiser") }

// pass proves that a code was given and not guessed. It is short enough for a coarse QR code.
func (k *keys) pass(code string) string { return sign(k.secret, "pass "+code)[:10] }

func (v *visit) isOrganiser() bool { return same(v.cookie(v.keys.cookie), v.keys.badge()) }

func (v *visit) giveBadge() { v.setCookie(v.keys.cookie, v.keys.badge(), "/", organiserDays) }

// signIn takes the key, or the whole link that has it, from the body alone: addresses get logged.
func (v *visit) signIn() error {
	typed := strings.TrimSpace(v.r.PostFormValue("key"))
	if !same(typed[strings.LastIndex(typed, "=")+1:], v.keys.organiser()) {
		v.askForKey(http.StatusForbidden, "That is not this server’s key. Copy the whole link that dicebout printed when it started.")
		return nil
	}
	v.giveBadge()
	v.redirect("/events")
	return nil
}

func (v *visit) signOut() error {
	v.setCookie(v.keys.cookie, "", "/", 0)
	v.redirect("/events")
	return nil
}

// replaceKey shuts out every browser but this one.
func (v *visit) replaceKey() error {
	key, err := v.venue.NewOrganiserKey()
	if err != nil {
		return err
	}
	v.keys.key.Store(&key)
	v.giveBadge()
	return v.listEvents("The old key no longer works, and only this browser is signed in. dicebout prints the new link when it next starts.")
}

// A door is the page for those without the key: a place for a code and, unless ForPupils, for the key.
type door struct {
	ForPupils   bool
	CodeProblem string
	KeyProblem  string
}

func (v *visit) askForKey(status int, problem string) {
	v.render(components.Page{Title: "Events", Section: "Events", Status: status, Class: "pages door"}, "door", door{KeyProblem: problem})
}

func (v *visit) askForCode(status int, problem string) {
	v.render(components.Page{Title: "Join", Status: status, Bare: true, Class: "pages door"}, "door", door{ForPupils: true, CodeProblem: problem})
}
