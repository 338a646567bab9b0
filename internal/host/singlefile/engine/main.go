//go:build js && wasm

// Engine is the web app's handler as a WebAssembly program. It runs in a worker, which hands it one
// request at a time.
package main

import (
	"bytes"
	"io"
	"net/http"
	"net/url"
	"runtime/debug"
	"strings"
	"syscall/js"

	"github.com/dicebout/dicebout/internal/ui/web/casual"
)

func main() {
	// With one thread, every collection is a pause in somebody's roll.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(512 << 20)

	handler := casual.NewSingleThreaded()
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, event []js.Value) any {
		question := event[0].Get("data")
		// A call from JavaScript must not block.
		go func() { js.Global().Call("postMessage", serve(handler, question).message()) }()
		return nil
	}))
	select {}
}

// serve answers a Question, as shell/1-engines.js describes it.
func serve(handler http.Handler, question js.Value) *answer {
	// A garbled path is taken as written, so that it gets the page that says so.
	path, query, _ := strings.Cut(question.Get("address").String(), "?")
	if plain, err := url.PathUnescape(path); err == nil {
		path = plain
	}
	r := &http.Request{Method: http.MethodGet, URL: &url.URL{Path: path, RawQuery: query}, Header: http.Header{}}
	if form := question.Get("form"); !form.IsUndefined() {
		r.Method, r.Body = http.MethodPost, io.NopCloser(strings.NewReader(form.String()))
		r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	a := &answer{header: http.Header{}}
	handler.ServeHTTP(a, r)
	return a
}

// An answer collects a response.
type answer struct {
	bytes.Buffer
	header http.Header
}

func (a *answer) Header() http.Header { return a.header }

// WriteHeader drops the status: a page is shown whatever it is.
func (*answer) WriteHeader(int) {}

func (a *answer) message() js.Value {
	body := js.Global().Get("Uint8Array").New(a.Len())
	js.CopyBytesToJS(body, a.Bytes())
	return js.ValueOf(map[string]any{
		"body": body, "type": a.header.Get("Content-Type"),
		"location": a.header.Get("Location"), "disposition": a.header.Get("Content-Disposition"),
	})
}
