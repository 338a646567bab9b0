package components

import (
	"net/http"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
)

// LanguageCookie holds the language that was last chosen on a device.
const LanguageCookie = "dicebout-lang"

// Printer is the language to answer a request in: the one in its address, or else the device's saved
// choice, or else the browser's.
func (s Site) Printer(r *http.Request) *lang.Printer {
	if p, ok := s.askedFor(r); ok {
		return p
	}
	if saved, err := r.Cookie(LanguageCookie); err == nil {
		if p, ok := s.Languages.Find(saved.Value); ok {
			return p
		}
	}
	return s.Languages.Preferred(r.Header.Get("Accept-Language"))
}

func (s Site) askedFor(r *http.Request) (*lang.Printer, bool) {
	if !strings.Contains(r.URL.RawQuery, "lang=") {
		return nil, false // a roll need not parse its query twice
	}
	return s.Languages.Find(r.URL.Query().Get("lang"))
}

// saveLanguage makes the language in a request's address the device's, so that every link and form
// from there keeps it.
func (s Site) saveLanguage(w http.ResponseWriter, r *http.Request) {
	const year = 365 * 24 * 60 * 60
	if p, ok := s.askedFor(r); ok {
		http.SetCookie(w, &http.Cookie{Name: LanguageCookie, Value: p.Code(), Path: "/", MaxAge: year, HttpOnly: true, SameSite: http.SameSiteLaxMode})
	}
}

// DeclareLanguage tells browsers and caches which language an answer is in, and what that depends on.
func DeclareLanguage(h http.Header, p *lang.Printer) {
	h.Set("Content-Language", p.Tag())
	h.Set("Vary", "Accept-Language, Cookie")
}
