package browsertest

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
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

func serve(t *testing.T) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><link rel=icon href="data:,"><p>off</p><input style="width:2000px">
			<script>document.querySelector("p").textContent = "on"; console.error("oops")</script>`)
	}))
	t.Cleanup(server.Close)
	return OnHost(server.URL)
}

func TestFaultsAreReported(t *testing.T) {
	r := &recorder{TB: t}
	t.Cleanup(func() {
		for _, want := range []string{"console error: oops", "px wide", "label at input"} {
			if got := strings.Join(r.failures, "\n"); !t.Skipped() && !strings.Contains(got, want) {
				t.Errorf("no failure with %q in:\n%s", want, got)
			}
		}
	})
	p := New(r, Options{})
	p.Open(serve(t))
	p.WaitText("p", "on")
	p.FitsWidth()
	p.Axe()
}

func TestScriptsOffOnAPlainHost(t *testing.T) {
	p := New(t, Options{NoScripts: true})
	p.Open(serve(t))
	p.Click("p")
	if got := p.Text("p"); got != "off" {
		t.Errorf("the script ran: %q", got)
	}
	if Eval[bool](p, "isSecureContext") {
		t.Errorf("%s is a secure context", schoolHost)
	}
	if !bytes.HasPrefix(p.PDF(), []byte("%PDF")) {
		t.Error("printing gave no PDF")
	}
}
