// Package singlefile builds the web app as one HTML file: the home page, the styles and scripts, and
// the handler of every other page as compressed WebAssembly.
package singlefile

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"text/template"

	"github.com/dicebout/dicebout/internal/ui/web/casual"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

var (
	//go:embed shell
	shell embed.FS
	//go:embed page.html
	pageTemplate string
	//go:embed page.css
	pageStyles string
	//go:embed check.js
	checkScript string
	//go:embed worker.js
	workerScript string
)

// A page is what page.html is filled with. All of it is the project's own text or the Go toolchain's.
type page struct {
	Policy, Head, Home    string
	Styles, AppStyles     string
	Check, Shell, App     string
	Worker, EncodedEngine string
}

// Build makes the file. It runs the go command, in a directory that must be inside the module.
func Build(ctx context.Context) ([]byte, error) {
	engine, err := compileEngine(ctx)
	if err != nil {
		return nil, err
	}
	support, err := runtimeSupport(ctx)
	if err != nil {
		return nil, err
	}
	p := page{
		Styles: pageStyles, AppStyles: components.Styles().Text,
		Check: unixLines(checkScript), Shell: unixLines(components.NewAsset("shell.js", shell, "shell/*.js").Text), App: unixLines(components.Script().Text),
		Worker: support + workerScript, EncodedEngine: base64.StdEncoding.EncodeToString(engine),
	}
	p.Policy = policy(p.Check, p.Shell, p.App)
	if p.Head, p.Home, err = home(); err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = template.Must(template.New("").Parse(pageTemplate)).Execute(&file, p)
	return file.Bytes(), err
}

// unixLines is text as a browser hashes it, even if it was checked out on Windows.
func unixLines(text string) string { return strings.ReplaceAll(text, "\r\n", "\n") }

// policy allows these scripts and their workers, and no request of any kind. Styles are inline
// because each page for paper brings its own.
func policy(scripts ...string) string {
	var hashes strings.Builder
	for _, script := range scripts {
		sum := sha256.Sum256([]byte(script))
		fmt.Fprintf(&hashes, " 'sha256-%s'", base64.StdEncoding.EncodeToString(sum[:]))
	}
	return "default-src 'none'; script-src 'wasm-unsafe-eval'" + hashes.String() +
		"; worker-src blob:; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"
}

// home is the home page's head, less the files that it loads, and its body with links for the shell.
func home() (head, body string, err error) {
	w := httptest.NewRecorder()
	casual.New(casual.Config{}).ServeHTTP(w, httptest.NewRequest(http.MethodGet, "/", nil))
	html := w.Body.String()
	head = between(html, `<meta charset="utf-8">`, `<link rel="stylesheet"`)
	body = strings.ReplaceAll(between(html, "<body>", "</body>"), ` href="/`, ` href="#/`)
	if head == "" || body == "" {
		return "", "", errors.New("the home page does not have the frame that the single file expects")
	}
	return head, body, nil
}

func between(text, from, to string) string {
	_, rest, _ := strings.Cut(text, from)
	if inside, _, found := strings.Cut(rest, to); found {
		return inside
	}
	return ""
}
