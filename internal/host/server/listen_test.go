package server

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func mustOpen(t *testing.T, o Options) *Server {
	t.Helper()
	s, err := Open(o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.listener.Close() })
	return s
}

func TestABusyPortMovesOnlyIfItWasNotAskedFor(t *testing.T) {
	busy := mustOpen(t, Options{Addr: ":0"})
	if moved := mustOpen(t, Options{Port: busy.Port()}); moved.Port() == busy.Port() || moved.LAN() || busy.LAN() {
		t.Errorf("listening at %s and %s", busy.address(), moved.address())
	}
	for addr, want := range map[string]string{
		fmt.Sprintf("127.0.0.1:%d", busy.Port()): "try another port",
		"0.0.0.0:0":                              "add --lan",
		"8080":                                   "a host and a port",
		"localhost:99999":                        "a host and a port",
	} {
		if _, err := Open(Options{Addr: addr}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", addr, err, want)
		}
	}
}

func TestAStreamOutlivesAChangeOfNetworkAndEndsAtShutdown(t *testing.T) {
	s := mustOpen(t, Options{Addr: ":0"})
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	served := make(chan error)
	go func() {
		served <- s.Serve(ctx, testSite, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
			fmt.Fprint(w, "goodbye")
		}))
	}()
	var streams []io.Reader
	for _, lan := range []bool{false, true, false} {
		if err := s.SetLAN(lan); err != nil || s.LAN() != lan {
			t.Fatalf("SetLAN(%t): %v, at %s", lan, err, s.address())
		}
		response, err := http.Get(s.URL())
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		streams = append(streams, response.Body)
	}
	stop()
	for _, stream := range streams {
		if body, err := io.ReadAll(stream); string(body) != "goodbye" || err != nil {
			t.Errorf("a stream ended with %q, %v", body, err)
		}
	}
	if err := <-served; err != nil {
		t.Error(err)
	}
}

func TestGuard(t *testing.T) {
	for _, c := range []struct {
		site         string
		size, status int
	}{{"same-origin", 10, http.StatusNotFound}, {"cross-site", 10, http.StatusForbidden}, {"same-origin", maxBody + 1, http.StatusRequestEntityTooLarge}} {
		w, r := httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/", strings.NewReader(strings.Repeat("a", c.size)))
		r.Header.Set("Sec-Fetch-Site", c.site)
		Guard(testSite, http.NotFoundHandler()).ServeHTTP(w, r)
		if w.Code != c.status || !strings.Contains(w.Header().Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%+v: status %d, headers %v", c, w.Code, w.Header())
		}
	}
}

func TestNoBrowserOpensWithoutADisplay(t *testing.T) {
	for _, c := range []struct{ system, set, want string }{
		{"linux", "", "[]"}, {"linux", "DISPLAY", "[xdg-open]"}, {"darwin", "", "[open]"}, {"darwin", "SSH_CONNECTION", "[]"},
	} {
		got := opener(c.system, func(name string) string { return map[string]string{c.set: "1"}[name] })
		if fmt.Sprint(got) != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
