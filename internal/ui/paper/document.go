package paper

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"net/http"
	"strings"
	"sync"

	"github.com/dicebout/dicebout/internal/figure"
)

var (
	//go:embed templates/*.html
	files embed.FS
	//go:embed paper.css
	styles string
	//go:embed print.js
	script string
)

// A Size is a size of paper.
type Size string

// The sizes. Pages are laid out to fit A4's width and Letter's height, so both have the same count.
const (
	A4     Size = "a4"
	Letter Size = "letter"
)

// ParseSize reads a size of paper. Nothing means A4.
func ParseSize(name string) (Size, error) {
	switch size := Size(strings.ToLower(strings.TrimSpace(name))); size {
	case "":
		return A4, nil
	case A4, Letter:
		return size, nil
	}
	return "", fmt.Errorf("paper cannot be %.40q: use a4 or letter", name)
}

// Label is the size's name for people.
func (s Size) Label() string { return figure.Capital(string(s)) }

// Other is the size that this one is not.
func (s Size) Other() Size {
	if s == Letter {
		return A4
	}
	return Letter
}

// A Document is one self-contained HTML page that prints as several.
type Document struct {
	Title string
	Size  Size
	// Links stand beside the Print button, on screen only.
	Links []Link
	// CSS is added to the styles that all paper has.
	CSS string
	// refused marks a page that says why there is nothing to print.
	refused bool
	pages   []template.HTML
	err     error
}

// A Link leads to related paper.
type Link struct{ Label, URL string }

// Templates parses page templates, which may use those that all paper shares.
func Templates(more fs.FS, pattern string) *template.Template {
	return template.Must(parse().ParseFS(more, pattern))
}

func parse() *template.Template {
	funcs := template.FuncMap{"capital": figure.Capital, "fit": Fit, "inc": func(i int) int { return i + 1 }}
	return template.Must(template.New("").Funcs(funcs).ParseFS(files, "templates/*.html"))
}

var templates = sync.OnceValue(parse)

// Add appends the page that a template makes of some data. An error waits for [Document.Write].
func Add[T any](d *Document, page *template.Template, data T) {
	var html strings.Builder
	if err := page.Execute(&html, data); err != nil && d.err == nil {
		d.err = err
	}
	d.pages = append(d.pages, template.HTML(html.String()))
}

func add[T any](d *Document, name string, data T) { Add(d, templates().Lookup(name), data) }

// Pages is the number of pages that the document prints on.
func (d *Document) Pages() int { return len(d.pages) }

func (d *Document) css() string {
	return fmt.Sprintf("@page { size: %s; margin: 12mm }\n%s%s", d.Size, styles, d.CSS)
}

// Write writes the whole document, or nothing if it cannot be made.
func (d *Document) Write(w io.Writer) error {
	if d.err != nil {
		return d.err
	}
	var html bytes.Buffer
	err := templates().ExecuteTemplate(&html, "document", struct {
		*Document
		Refused bool
		Styles  template.CSS
		Script  template.HTML
		Body    []template.HTML
	}{d, d.refused, template.CSS(d.css()), template.HTML("<script>" + script + "</script>"), d.pages})
	if err != nil {
		return err
	}
	_, err = html.WriteTo(w)
	return err
}

// Serve sends the document, under a policy that allows its own style and script and nothing else.
func (d *Document) Serve(w http.ResponseWriter) { d.serve(w, http.StatusOK) }

func (d *Document) serve(w http.ResponseWriter, status int) {
	var html bytes.Buffer
	if err := d.Write(&html); err != nil {
		http.Error(w, "This page could not be made: "+err.Error(), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Security-Policy", fmt.Sprintf("default-src 'none'; style-src %s; script-src %s; img-src data:; "+
		"base-uri 'none'; form-action 'none'; frame-ancestors 'self'", hash(d.css()), hash(script)))
	w.WriteHeader(status)
	_, _ = html.WriteTo(w) // nobody is left to tell
}

func hash(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
