package server

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/base32"

	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/venue"
)

const secretSetting = "pass-secret"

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
