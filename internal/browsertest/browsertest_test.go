package browsertest

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestMain(m *testing.M) { Main(m) }

// A recorder keeps the failures that a test is meant to provoke.
type recorder struct {
	testing.TB
	failures []string
}

func (r *recorder) Errorf(format string, args ...any) {
	r.failures = append(r.failures, fmt.Sprintf(format, args...))
}

// serve starts a server with one page, and returns its address.
func serve(t *testing.T, html string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><meta name=viewport content="width=device-width"><link rel=icon href="data:,">`+html)
	}))
	t.Cleanup(server.Close)
	return OnHost(server.URL) + "/"
}

const faultyPage = `<p onclick="console.error('oops'); undefinedName()">off</p><input style="width:2000px">
	<script>document.querySelector("p").textContent = "on"</script>`

func TestFaultsAreReported(t *testing.T) {
	InEachEngine(t, func(t *testing.T, engine Engine) {
		r := &recorder{TB: t}
		t.Cleanup(func() {
			for _, want := range []string{"oops", "undefinedName", "px wide", "label at input"} {
				if got := strings.Join(r.failures, "\n"); !t.Skipped() && !strings.Contains(got, want) {
					t.Errorf("no failure with %q in:\n%s", want, got)
				}
			}
		})
		p := New(r, Options{Engine: engine})
		p.Open(serve(t, faultyPage))
		p.WaitText("p", "on")
		p.Click("p")
		p.FitsWidth()
		p.Axe()
	})
}

func TestScriptsOffOnAPlainHost(t *testing.T) {
	InEachEngine(t, func(t *testing.T, engine Engine) {
		p := New(t, Options{Engine: engine, NoScripts: true})
		p.Open(serve(t, faultyPage))
		p.Click("p")
		if got := p.Text("p"); got != "off" {
			t.Errorf("the script ran: %q", got)
		}
		if Eval[bool](p, "window.isSecureContext") {
			t.Errorf("%s is a secure context", schoolHost)
		}
		if p.CanPrint() && !bytes.HasPrefix(p.PDF(), []byte("%PDF")) {
			t.Error("printing gave no PDF")
		}
	})
}

func TestAVisitorHasTheScreenKeysAndTabsAskedFor(t *testing.T) {
	InEachEngine(t, func(t *testing.T, engine Engine) {
		p := New(t, Options{Engine: engine, Size: Phone, Dark: true})
		requests := p.WatchRequests()
		address := serve(t, `<button hidden>Save</button><button>Save all</button><label>Name <input></label>
			<div style="height:2000px"></div><button onclick="document.cookie = 'name=' + document.querySelector('input').value">Save</button>`)
		p.Open(address)
		if got := Eval[[2]int64](p, "[innerWidth, innerHeight]"); got[1] != Phone.Height || got[0] != Phone.Width && engine != WebKit {
			t.Errorf("the screen is %v", got)
		}
		for _, query := range []string{"(prefers-color-scheme: dark)", "(prefers-reduced-motion: reduce)"} {
			if !Eval[bool](p, "matchMedia("+Quote(query)+").matches") {
				t.Errorf("the visitor does not match %s", query)
			}
		}
		p.Click(Labelled("Name"))
		p.Press("Anx" + kb.Backspace + "n")
		p.Click(Labelled("Save"))
		p.WaitUntil("document.cookie")
		p.Shot("visitor")
		p.FullShot("visitor-whole")
		if got := requests(); !slices.Equal(got, []string{address}) {
			t.Errorf("the requests were %q", got)
		}
		other := p.Tab()
		other.Open(address)
		if got := Eval[string](other, "Promise.resolve(document.cookie)"); got != "name=Ann" {
			t.Errorf("another tab has the cookie %q", got)
		}
		p.WaitUntil(`document.querySelector("input").value === "Ann"`)
	})
}
