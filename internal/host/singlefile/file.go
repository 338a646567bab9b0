// Package singlefile builds the web app as one HTML file: the home page, the styles and scripts, and
// the handler of every other page as compressed WebAssembly, which is called the engine.
package singlefile

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"strings"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/host/licences"
	"github.com/dicebout/dicebout/internal/host/singlefile/app"
	"github.com/dicebout/dicebout/internal/host/toolchain"
	"github.com/dicebout/dicebout/internal/lang/translations"
	"github.com/dicebout/dicebout/internal/ui/paper"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue/browser"
)

//go:embed shell site page.css check.js worker.js
var files embed.FS

// contents is all that goes into the file.
type contents struct {
	site components.Site
	// check runs in any browser, and scripts, in order, only in one that is new enough.
	check   string
	scripts []string
	// worker is the script that runs an engine, and engine is gzipped and in base64.
	worker, engine string
	licences       string
	// installable links the page to the other files of a site.
	installable bool
}

// Build makes the file. It runs the go command, in a directory that must be inside the module.
func Build(ctx context.Context) ([]byte, error) {
	c, err := gather(ctx)
	if err != nil {
		return nil, err
	}
	return c.render(ctx)
}

func gather(ctx context.Context) (*contents, error) {
	engine, err := compileEngine(ctx)
	if err != nil {
		return nil, err
	}
	support, err := runtimeSupport(ctx)
	if err != nil {
		return nil, err
	}
	notices, err := licences.Collect(ctx, enginePackage, toolchain.Browser)
	if err != nil {
		return nil, err
	}
	c := &contents{
		site:  app.Site(translations.All()),
		check: components.Join(files, "check.js"), worker: support + components.Join(files, "worker.js"),
		engine: base64.StdEncoding.EncodeToString(engine), licences: licences.Text(notices),
	}
	c.scripts = []string{browser.Script, paper.FitScript(), components.NewAsset("shell.js", files, "shell/*.js").Text}
	for _, asset := range c.site.Assets() {
		if asset.IsScript() {
			c.scripts = append(c.scripts, asset.Text)
		}
	}
	return c, nil
}

func (c *contents) render(ctx context.Context) ([]byte, error) {
	var file bytes.Buffer
	err := c.page().Render(ctx, &file)
	return file.Bytes(), err
}

func (c *contents) appStyles() string {
	var all strings.Builder
	for _, asset := range c.site.Assets() {
		if !asset.IsScript() {
			all.WriteString(asset.Text)
		}
	}
	return all.String()
}

// policy allows the file's own scripts and their workers, and no request beyond a site's own few
// files. Styles may be inline because each page for paper brings its own.
func (c *contents) policy() string {
	var hashes strings.Builder
	for _, script := range append([]string{c.check}, c.scripts...) {
		fmt.Fprintf(&hashes, " '%s'", integrity([]byte(script)))
	}
	sources := "worker-src blob:; img-src data:"
	if c.installable {
		sources = "worker-src blob: 'self'; img-src data: 'self'; manifest-src 'self'"
	}
	return "default-src 'none'; script-src 'wasm-unsafe-eval'" + hashes.String() + "; " + sources +
		"; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'"
}

// integrity is a hash as browsers write it.
func integrity(content []byte) string {
	sum := sha256.Sum256(content)
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}

// inline is a script or style element. Its text cannot be escaped, so it must not hold the closing tag.
func inline(element, attributes, text string) templ.Component {
	var err error
	if strings.Contains(strings.ToLower(text), "</"+element) {
		err = fmt.Errorf("a %s cannot go into the file, because it contains its own closing tag", element)
	}
	return templ.Raw("<"+strings.TrimSpace(element+" "+attributes)+">"+text+"</"+element+">", err)
}
