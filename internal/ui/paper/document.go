package paper

import (
	"bytes"
	"context"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"unicode"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/lang"
)

var (
	//go:embed paper.css
	styles string
	//go:embed fit.js
	fitScript string
	//go:embed print.js
	printScript string
)

// FitScript defines the function fitPaper, which another [Frame] must call once it shows a document.
func FitScript() string { return unixLines(fitScript) }

func ownScript() string { return FitScript() + unixLines(printScript) }

// A Document is one self-contained HTML page that prints as several.
type Document struct {
	Title string
	Size  Size
	// Links stand beside the Print button, on screen only.
	Links []Link
	// CSS is added to the styles that all paper has. It must be ASCII, like them.
	CSS string

	p     *lang.Printer
	pages []templ.Component
	// rowRules has the style of each class that [Document.fillingRows] has given out.
	rowRules map[string]string
	// refusal says why there is nothing to print.
	refusal string
	// languages are those in which the document can also be had, at its address.
	languages lang.Languages
	address   string
}

// A Link leads to related paper.
type Link struct{ Label, URL string }

// NewDocument starts a document with no pages. Subject names the rules or the event that it is for.
func NewDocument(p *lang.Printer, kind Kind, subject string, size Size) *Document {
	return &Document{Title: p.Sprintf("%s: %s", kind.Title, subject), Size: size, p: p, rowRules: map[string]string{}}
}

// Add appends a page.
func (d *Document) Add(page templ.Component) { d.pages = append(d.pages, page) }

// Pages is the number of pages that the document prints on.
func (d *Document) Pages() int { return len(d.pages) }

// Refused reports whether the document only says why there is nothing to print.
func (d *Document) Refused() bool { return d.refusal != "" }

// StyleSheet is all the document's styles. They expect its size as the class of the html element.
func (d *Document) StyleSheet() string {
	rows := strings.Join(slices.Sorted(maps.Values(d.rowRules)), "")
	return unixLines(fmt.Sprintf("@page { size: %s; margin: 12mm }\n%s%s%s", d.Size, styles, rows, d.CSS))
}

// unixLines is text as a browser reads and hashes it, even if it was checked out with Windows line endings.
func unixLines(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// A Frame makes a whole HTML page around [Document.Body].
type Frame func(*lang.Printer, *Document) templ.Component

type frameKey struct{}

// WithFrame has documents drawn in another frame than their own. The single file uses it to show
// paper in the same tab as the app.
func WithFrame(ctx context.Context, frame Frame) context.Context {
	return context.WithValue(ctx, frameKey{}, frame)
}

// Write writes the whole document, or nothing if it cannot be made. It writes only ASCII, so the file
// survives a shell or an editor that assumes another encoding.
func (d *Document) Write(ctx context.Context, w io.Writer) error {
	frame, ok := ctx.Value(frameKey{}).(Frame)
	if !ok {
		frame = ownFrame
	}
	var html strings.Builder
	if err := frame(d.p, d).Render(ctx, &html); err != nil {
		return err
	}
	_, err := w.Write(append(encodeASCII(html.String()), '\n'))
	return err
}

// encodeASCII writes every other character as a character reference.
func encodeASCII(html string) []byte {
	ascii := make([]byte, 0, len(html)+len(html)/8)
	for _, r := range html {
		if r <= unicode.MaxASCII {
			ascii = append(ascii, byte(r))
		} else {
			ascii = fmt.Appendf(ascii, "&#%d;", r)
		}
	}
	return ascii
}

// Serve sends the document, under a policy that allows its own style and script and nothing else.
func (d *Document) Serve(w http.ResponseWriter, r *http.Request) { d.serve(w, r, http.StatusOK) }

func (d *Document) serve(w http.ResponseWriter, r *http.Request, status int) {
	d.linkLanguages(r)
	var html bytes.Buffer
	if err := d.Write(r.Context(), &html); err != nil {
		reason := d.p.Error(err)
		http.Error(w, d.p.Sprintf("This page could not be made: %s", reason), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Security-Policy", fmt.Sprintf("default-src 'none'; style-src %s; script-src %s; img-src data:; "+
		"base-uri 'none'; form-action 'none'; frame-ancestors 'self'", hash(d.StyleSheet()), hash(ownScript())))
	w.WriteHeader(status)
	_, _ = html.WriteTo(w) // the browser has gone if this fails
}

func hash(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
