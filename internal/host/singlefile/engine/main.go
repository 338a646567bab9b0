//go:build js && wasm

// Engine is the web app's handler as a WebAssembly program. It runs in a worker, and takes the
// requests that shell/1-engine.js describes.
package main

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/url"
	"runtime/debug"
	"strings"
	"syscall/js"

	"github.com/dicebout/dicebout/internal/host/singlefile/app"
	"github.com/dicebout/dicebout/internal/lang/translations"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue/browser"
)

func main() {
	// With one thread, every collection is a pause in somebody's roll.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(512 << 20)

	handler := app.New(app.Site(translations.All()), browser.Open)
	cancels := map[int]func(){} // there is one thread, so this needs no lock
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, event []js.Value) any {
		message := event[0].Get("data")
		id := message.Get("id").Int()
		if message.Get("cancel").Truthy() {
			if cancel := cancels[id]; cancel != nil {
				cancel()
			}
			return nil
		}
		ctx, cancel := context.WithCancel(context.Background())
		cancels[id] = cancel
		go func() { // a call from JavaScript must not block
			defer cancel()
			w := &response{id: id, header: http.Header{}, stream: message.Get("stream").Truthy()}
			handler.ServeHTTP(w, newRequest(message).WithContext(ctx))
			delete(cancels, id)
			w.post(false)
		}()
		return nil
	}))
	select {}
}

func newRequest(message js.Value) *http.Request {
	// A garbled path is taken as written, so that it gets the page that says so.
	path, query, _ := strings.Cut(message.Get("address").String(), "?")
	if plain, err := url.PathUnescape(path); err == nil {
		path = plain
	}
	r := &http.Request{Method: http.MethodGet, URL: &url.URL{Path: path, RawQuery: query}, Header: http.Header{}, Body: http.NoBody}
	if body := message.Get("body"); !body.IsUndefined() {
		content := make([]byte, body.Length())
		js.CopyBytesToGo(content, body)
		r.Method, r.Body, r.ContentLength = http.MethodPost, io.NopCloser(bytes.NewReader(content)), int64(len(content))
		r.Header.Set("Content-Type", message.Get("type").String())
	}
	if message.Get("stream").Truthy() {
		r.Header.Set("Accept", "text/event-stream")
	}
	// The shell has settled on the device's language already.
	r.Header.Set("Accept-Language", message.Get("language").String())
	if storage := message.Get("storage"); storage.Truthy() {
		r.Header.Set(app.StorageHeader, storage.String())
	}
	return r
}

// A response collects what a handler writes, and posts it to the page.
type response struct {
	bytes.Buffer
	id     int
	header http.Header
	stream bool
}

func (w *response) Header() http.Header { return w.header }

// WriteHeader drops the status: a page is shown whatever it is.
func (*response) WriteHeader(int) {}

func (w *response) Flush() {
	if w.stream {
		w.post(true)
	}
}

func (w *response) post(more bool) {
	body := js.Global().Get("Uint8Array").New(w.Len())
	js.CopyBytesToJS(body, w.Bytes())
	w.Reset()
	js.Global().Call("postMessage", map[string]any{
		"id": w.id, "more": more, "body": body, "type": w.header.Get("Content-Type"),
		"location": w.header.Get("Location"), "disposition": w.header.Get("Content-Disposition"),
		"language": w.savedLanguage(),
	})
}

// savedLanguage is the language that a server would have left in a cookie, if any.
func (w *response) savedLanguage() string {
	if c, err := http.ParseSetCookie(w.header.Get("Set-Cookie")); err == nil && c.Name == components.LanguageCookie {
		return c.Value
	}
	return ""
}
