package browsertest

import (
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"slices"
	"sync/atomic"
	"testing"
)

// A proxy is the only network that Firefox and WebKit have. It leads to the test's own servers and
// refuses everything else, as Chromium's host rules do.
type proxy struct {
	address string
	watcher atomic.Pointer[func(address string)]
}

func startProxy(t testing.TB) *proxy {
	p := &proxy{}
	transport := &http.Transport{
		DisableCompression: true,
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			_, port, _ := net.SplitHostPort(address) // the transport always supplies a port
			return new(net.Dialer).DialContext(ctx, network, net.JoinHostPort("127.0.0.1", port))
		},
	}
	forward := &httputil.ReverseProxy{
		Rewrite:   func(*httputil.ProxyRequest) {},
		Transport: transport,
		ErrorLog:  log.New(io.Discard, "", 0),
		// A server that is down must look like a broken connection, and not like an error page.
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) },
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodConnect || !slices.Contains([]string{schoolHost, "localhost", "127.0.0.1"}, r.URL.Hostname()) {
			http.Error(w, "tests cannot reach "+r.Host, http.StatusForbidden)
			return
		}
		if report := p.watcher.Load(); report != nil {
			(*report)(r.URL.String())
		}
		forward.ServeHTTP(w, r)
	}))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
		transport.CloseIdleConnections()
	})
	p.address = server.Listener.Addr().String()
	return p
}
