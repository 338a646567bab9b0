package paper

import (
	"context"
	"net/http"

	"github.com/dicebout/dicebout/internal/lang"
)

type languagesKey struct{}

// WithLanguages has the paper that answers a request link to itself in each of these languages.
func WithLanguages(r *http.Request, languages lang.Languages) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), languagesKey{}, languages))
}

// linkLanguages adds those links. A language that the request named holds for related paper too.
func (d *Document) linkLanguages(r *http.Request) {
	if r.URL.Query().Has("lang") && !d.Refused() {
		for i, link := range d.Links {
			d.Links[i].URL = lang.WithLanguage(link.URL, d.p)
		}
	}
	d.languages, _ = r.Context().Value(languagesKey{}).(lang.Languages) // without any, there is no choice
	d.address = r.URL.RequestURI()
}
