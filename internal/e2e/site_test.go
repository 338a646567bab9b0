package e2e

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"maps"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/host/singlefile"
)

var buildSite = sync.OnceValues(func() (map[string][]byte, error) { return singlefile.BuildSite(context.Background()) })

// A staticHost has the site in a folder. It is on loopback, which browsers trust as they do HTTPS.
type staticHost struct {
	*httptest.Server
	address string
	files   atomic.Pointer[map[string][]byte]
}

func hostSite(t testing.TB) *staticHost {
	t.Helper()
	site, err := buildSite()
	if err != nil {
		t.Fatal(err)
	}
	h := &staticHost{}
	h.files.Store(&site)
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		folder := fstest.MapFS{}
		for name, content := range *h.files.Load() {
			folder["games/"+name] = &fstest.MapFile{Data: content}
		}
		w.Header().Set("Cache-Control", "no-store") // so only the service worker can have kept anything
		http.FileServerFS(folder).ServeHTTP(w, r)
	}))
	t.Cleanup(h.Close)
	h.address = h.URL + "/games/"
	return h
}

// publishUpdate changes the page, and its hash in the service worker, as a new build would.
func (h *staticHost) publishUpdate() {
	hash := func(content []byte) []byte {
		sum := sha256.Sum256(content)
		return base64.StdEncoding.AppendEncode(nil, sum[:])
	}
	site := maps.Clone(*h.files.Load())
	old := site["index.html"]
	site["index.html"] = bytes.Replace(old, []byte("<body>"), []byte("<body data-updated>"), 1)
	site["service-worker.js"] = bytes.Replace(site["service-worker.js"], hash(old), hash(site["index.html"]), 1)
	h.files.Store(&site)
}

const siteRegistration = `navigator.serviceWorker.getRegistration()`

func TestTheInstalledAppPlaysOfflineAndUpdatesBetweenVisits(t *testing.T) {
	t.Parallel()
	browsertest.InEachEngine(t, func(t *testing.T, engine browsertest.Engine) {
		host := hostSite(t)
		u := newUser(t, browsertest.Options{Engine: engine, Size: browsertest.Phone})
		u.Expect("net::ERR_")
		u.open(host.address)
		u.WaitUntil(siteRegistration + `.then((r) => r?.active?.state === "activated")`)

		u.Open("about:blank")
		u.open(host.address + "#/play/fencing?seed=1&opens=1")
		u.tapOn("#go")
		u.Exec(`localStorage.setItem("kept", "yes")`)
		host.publishUpdate()
		u.Exec(`document.dispatchEvent(new Event("visibilitychange"))`)
		u.WaitUntil(siteRegistration + `.then((r) => r.waiting)`)
		u.tapOn("#go")
		if u.Has("[data-updated]") || u.Attribute("#board", "data-moves") != "2" {
			t.Error("the update interrupted the match")
		}

		host.CloseClientConnections()
		host.Close()
		// The new version takes over a moment after the last window of the old one has gone.
		for visits := 0; !u.Has("[data-updated]"); visits++ {
			if visits == 10 {
				t.Fatal("the update never took over")
			}
			u.Open("about:blank")
			u.Exec(`window.waited = false; setTimeout(() => { window.waited = true }, 1000)`)
			u.WaitUntil("window.waited")
			u.open(host.address)
		}
		u.tap("Play judo")
		u.playOut()
		if browsertest.Eval[string](u.Page, `localStorage.getItem("kept")`) != "yes" {
			t.Error("the update lost what was stored")
		}
	})
}
