package classroom

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/a-h/templ"
)

// openFeed reads a stream as far as its first message.
func openFeed(serving context.Context, t *testing.T, changed <-chan struct{}) io.Reader {
	t.Helper()
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		(&Request{Request: r, W: w}).Stream(Feed{Changed: changed, Draw: func() ([]templ.Component, error) {
			return []templ.Component{templ.Raw("<p>")}, nil
		}})
	}))
	server.Config.BaseContext = func(net.Listener) context.Context { return serving }
	server.Start()
	t.Cleanup(server.Close)
	answer, err := server.Client().Get(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { answer.Body.Close() })
	const opening = "retry: 1000\n\ndata: <p>\n\n"
	got := make([]byte, len(opening))
	if _, err := io.ReadFull(answer.Body, got); err != nil || string(got) != opening {
		t.Fatalf("the stream opened with %q: %v", got, err)
	}
	return answer.Body
}

func TestATakenConnectionTellsWhenItsVisitorLeaves(t *testing.T) {
	left := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusOK)
		if conn := takeConnection(w, func() { close(left) }); conn != nil {
			<-left
			conn.Close()
		}
	}))
	defer server.Close()
	answer, err := server.Client().Get(server.URL)
	if err != nil {
		t.Fatal(err)
	}
	answer.Body.Close()
	select {
	case <-left:
	case <-time.After(time.Minute):
		t.Fatal("nothing was told")
	}
}

func TestOnlyAServerThatIsRunningTellsAPageToFetchItself(t *testing.T) {
	for running, want := range map[bool]string{true: "event: refresh\ndata:\n\n", false: ""} {
		serving, stop := context.WithCancel(t.Context())
		changed := make(chan struct{})
		rest := openFeed(serving, t, changed)
		if !running {
			stop()
		}
		close(changed)
		if got, err := io.ReadAll(rest); err != nil || string(got) != want {
			t.Errorf("running is %t, and the stream ended with %q: %v", running, got, err)
		}
		stop()
	}
}
