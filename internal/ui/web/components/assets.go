package components

import (
	"embed"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
)

//go:embed looks styles script
var files embed.FS

// browserIsSupported is JavaScript that is true from Safari 15, Chrome 90 and Firefox 91, each of
// which added one of these features. An older browser runs no script, and so gets plain forms.
const browserIsSupported = `window.CSS && CSS.supports("aspect-ratio", "1") && window.AbstractRange && Intl.DateTimeFormat.prototype.formatRange`

// An Asset is a style sheet or a script. It refers to no other file, so it can also be inlined.
type Asset struct {
	// Path changes with the text, so browsers may keep it for ever.
	Path, Text string
}

// NewAsset joins the files that match some patterns under a name such as "events.css".
func NewAsset(name string, fsys fs.FS, patterns ...string) *Asset {
	text := Join(fsys, patterns...)
	if path.Ext(name) == ".js" {
		text = "if (" + browserIsSupported + ") (() => {\n\"use strict\";\n" + text + "})();\n"
	}
	return &Asset{Path: fmt.Sprintf("/assets/%08x-%s", crc32.ChecksumIEEE([]byte(text)), name), Text: text}
}

var (
	styles = sync.OnceValue(func() *Asset { return NewAsset("app.css", files, "styles/*.css", "looks/*.css") })
	script = sync.OnceValue(func() *Asset { return NewAsset("app.js", files, "script/*.js") })
)

// Styles is the app's style sheet.
func Styles() *Asset { return styles() }

// Script is the app's script.
func Script() *Asset { return script() }

// IsScript tells a script from a style sheet.
func (a *Asset) IsScript() bool { return strings.HasSuffix(a.Path, ".js") }

func (a *Asset) ServeHTTP(w http.ResponseWriter, _ *http.Request) {
	// Not the system's table of types, which on Windows can call a script plain text.
	kind := "text/css"
	if a.IsScript() {
		kind = "text/javascript"
	}
	w.Header().Set("Content-Type", mime.FormatMediaType(kind, map[string]string{"charset": "utf-8"}))
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	_, _ = io.WriteString(w, a.Text) // a visitor who has left needs no answer
}

// Join is the text of the embedded styles or scripts that match, in order. It leaves out indentation,
// Windows line endings, and comments that have their lines to themselves.
func Join(fsys fs.FS, patterns ...string) string {
	var all strings.Builder
	for _, pattern := range patterns {
		for _, name := range must(fs.Glob(fsys, pattern)) {
			for line := range strings.Lines(wholeLineComment.ReplaceAllString(string(must(fs.ReadFile(fsys, name))), "")) {
				if line = strings.TrimSpace(line); line != "" {
					all.WriteString(line + "\n")
				}
			}
		}
	}
	return all.String()
}

var wholeLineComment = regexp.MustCompile(`(?m)^[ \t]*(//.*|/\*([^*]|\*+[^*/])*\*+/[ \t\r]*)$`)

// must is for embedded files, whose faults are the program's.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
