package workshop_test

import (
	"bytes"
	"cmp"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/golden"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/ui/web/workshop"
)

// A pupil uses the workshop as a browser without scripts would.
type pupil struct {
	t         *testing.T
	catalogue *sport.Catalogue
	pages     http.Handler
	// language is the one that the browser asks for, if any.
	language string

	status int
	page   string
	// form is what the page's controls would send, and attributes those of each element with an id.
	form       url.Values
	attributes map[string]map[string]string
	// left is where the last request led, if that is outside the workshop.
	left string
}

func newPupil(t *testing.T, languages ...*lang.Printer) *pupil {
	mux, catalogue := http.NewServeMux(), sport.NewCatalogue(analysis.New())
	workshop.Mount(mux, components.Site{Catalogue: catalogue, Languages: languages})
	return &pupil{t: t, catalogue: catalogue, pages: mux}
}

func onBlank(t *testing.T) *pupil { return newPupil(t, lang.English).visit("/workshop/edit") }

func (u *pupil) visit(address string) *pupil {
	return u.send(httptest.NewRequest(http.MethodGet, address, nil))
}

// change sets fields, given as name and value, and sends the form.
func (u *pupil) change(fields ...string) *pupil {
	u.t.Helper()
	for pair := range slices.Chunk(fields, 2) {
		if u.attributes[pair[0]] == nil && pair[0] != "do" && !strings.HasSuffix(pair[0], "-pick") && pair[0] != "base" {
			u.t.Fatalf("the page has no control %s:\n%s", pair[0], u.text())
		}
		u.form[pair[0]] = strings.Split(pair[1], "|")
	}
	r := httptest.NewRequest(http.MethodPost, "/workshop/edit", strings.NewReader(u.form.Encode()))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return u.send(r)
}

func (u *pupil) press(command string) *pupil {
	u.t.Helper()
	if !strings.Contains(u.page, `name="do" value="`+command+`"`) {
		u.t.Fatalf("the page has no button %q:\n%s", command, u.text())
	}
	return u.change("do", command)
}

func (u *pupil) upload(file string) *pupil {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	part, _ := form.CreateFormFile("file", "game.toml")
	_, _ = part.Write([]byte(file))
	_ = form.Close()
	r := httptest.NewRequest(http.MethodPost, "/workshop/open", &body)
	r.Header.Set("Content-Type", form.FormDataContentType())
	return u.send(r)
}

func (u *pupil) send(r *http.Request) *pupil {
	w := httptest.NewRecorder()
	r.Header.Set("Accept-Language", u.language)
	u.pages.ServeHTTP(w, r)
	if to := w.Header().Get("Location"); strings.HasPrefix(to, workshop.Path) {
		return u.visit(to)
	} else if u.left = to; to != "" {
		return u
	}
	u.status, u.page, u.form, u.attributes = w.Code, w.Body.String(), url.Values{}, map[string]map[string]string{}
	root, err := html.Parse(w.Body)
	if err != nil {
		u.t.Fatal(err)
	}
	for n := range root.Descendants() {
		u.read(n)
	}
	return u
}

func attributesOf(n *html.Node) map[string]string {
	all := map[string]string{}
	for _, a := range n.Attr {
		all[a.Key] = a.Val
	}
	return all
}

func (u *pupil) read(n *html.Node) {
	a := attributesOf(n)
	if id := a["id"]; id != "" {
		if u.attributes[id] != nil {
			u.t.Errorf("two elements have the id %s", id)
		}
		u.attributes[id] = a
	}
	_, checked := a["checked"]
	_, selected := a["selected"]
	switch {
	case n.Type != html.ElementNode:
	case n.Data == "input" && a["type"] != "checkbox":
		u.form.Add(a["name"], a["value"])
	case n.Data == "input" && checked:
		u.form.Add(a["name"], cmp.Or(a["value"], "on"))
	case n.Data == "option":
		if name := attributesOf(n.Parent)["name"]; selected || !u.form.Has(name) {
			u.form.Set(name, a["value"])
		}
	}
}

func (u *pupil) text() string {
	_, content, _ := strings.Cut(u.page, "<main")
	content, _, _ = strings.Cut(content, "</main>")
	return golden.Text("<main" + content)
}

func (u *pupil) sees(pieces ...string) *pupil {
	u.t.Helper()
	for _, piece := range pieces {
		if !strings.Contains(u.text(), piece) {
			u.t.Errorf("the page lacks %q:\n%s", piece, u.text())
		}
	}
	return u
}

// file is what the page's download gives.
func (u *pupil) file() string {
	u.t.Helper()
	if u.attributes["download"] == nil {
		u.t.Fatalf("the page offers no file:\n%s", u.text())
	}
	other := *u
	return other.visit(u.attributes["download"]["href"]).page
}

func (u *pupil) address() string { return u.attributes["app"]["data-address"] }
