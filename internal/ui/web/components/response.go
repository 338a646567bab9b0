package components

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/lang"
)

// A Response answers one request with a page, in the visitor's language.
type Response struct {
	P       *lang.Printer
	site    Site
	w       http.ResponseWriter
	request *http.Request
	// saved is set if the request's address chose the device's language.
	saved bool
}

// Respond prepares the answer to a request. A language in its address becomes the device's.
func (s Site) Respond(w http.ResponseWriter, r *http.Request) Response {
	response := s.RespondApart(w, r)
	response.saved = s.saveLanguage(w, r)
	return response
}

// RespondApart is [Site.Respond] for a page that others will read, such as the projector or paper.
// A language in its address is that page's alone.
func (s Site) RespondApart(w http.ResponseWriter, r *http.Request) Response {
	p := s.Printer(r)
	DeclareLanguage(w.Header(), p)
	return Response{P: p, site: s, w: w, request: r}
}

// Languages are those that the site offers.
func (r Response) Languages() lang.Languages { return r.site.Languages }

// buffers spare every roll the growth of a new one.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Render writes a whole page. Nothing is sent until all of it is drawn.
func (r Response) Render(page Page, content templ.Component) {
	html := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(html)
	html.Reset()
	if err := document(r.P, r.site, r.locate(page), content).Render(context.Background(), html); err != nil {
		http.Error(r.w, r.P.Sprintf("This page could not be drawn: %s", r.P.Error(err)), http.StatusInternalServerError)
		return
	}
	r.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	r.w.Header().Set("Cache-Control", "no-store")
	// Without chunks, a page takes one write to the network fewer.
	r.w.Header().Set("Content-Length", strconv.Itoa(html.Len()))
	r.w.WriteHeader(cmp.Or(page.Status, http.StatusOK))
	_, _ = r.w.Write(html.Bytes()) // a visitor who has left needs no answer
}

// Fail writes a page that says what went wrong, and offers ways on.
func (r Response) Fail(status int, title string, err error, ways ...Link) {
	ways = append(ways, Link{Label: r.P.Sprintf("Back to the games"), URL: "/", Main: len(ways) == 0})
	r.Render(Page{Title: title, Status: status}, failure(title, Refusal(r.P, err), ways))
}

// Refusal words an error as a sentence for a page. It is empty for nil.
func Refusal(p *lang.Printer, err error) string {
	switch {
	case err == nil:
		return ""
	case errors.Is(err, context.DeadlineExceeded):
		return p.Sprintf("That is taking too long to work out. Try a shorter match, or try again in a moment.")
	}
	return lang.Sentence(p.Error(err))
}

// Prerender draws a component now, for one that is shown many times over.
func Prerender(c templ.Component) templ.Component {
	html := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(html)
	html.Reset()
	err := c.Render(context.Background(), html)
	drawn := html.String()
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		_, written := io.WriteString(w, drawn)
		return cmp.Or(err, written)
	})
}

// Unbroken keeps each score or range in a text on one line.
func Unbroken(text string) string { return strings.ReplaceAll(text, "–", "–\u2060") }
