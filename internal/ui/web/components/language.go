package components

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
)

const (
	// LanguageCookie holds the language that was last chosen on a device.
	LanguageCookie = "dicebout-lang"
	// PrintInField is the part of a page's address that has the language of the paper that it offers.
	PrintInField = "print-in"
)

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
// from there keeps it. It reports whether there was one.
func (s Site) saveLanguage(w http.ResponseWriter, r *http.Request) bool {
	const year = 365 * 24 * 60 * 60
	p, ok := s.askedFor(r)
	if ok {
		http.SetCookie(w, &http.Cookie{Name: LanguageCookie, Value: p.Code(), Path: "/", MaxAge: year, HttpOnly: true, SameSite: http.SameSiteLaxMode})
	}
	return ok
}

// locate fills in the page's addresses for the language switch.
func (r Response) locate(page Page) Page {
	switch {
	case page.URL != "":
		page.here = page.URL
	case r.request.Method == http.MethodPost:
		// The address that a form was posted to may have no page of its own.
		if from, err := url.Parse(r.request.Referer()); err == nil {
			page.here = "/" + strings.TrimLeft(from.RequestURI(), `/\`)
		}
	default:
		// A language that the device has saved leaves the address, or going Back would choose it again.
		if page.here = r.request.URL.RequestURI(); r.saved {
			page.URL = lang.WithoutLanguage(page.here)
		}
	}
	return page
}

// DeclareLanguage tells browsers and caches which language an answer is in, and what that depends on.
func DeclareLanguage(h http.Header, p *lang.Printer) {
	h.Set("Content-Language", p.Tag())
	h.Set("Vary", "Accept-Language, Cookie")
}
