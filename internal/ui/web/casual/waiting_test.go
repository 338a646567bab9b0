package casual_test

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/host/server"
	"github.com/dicebout/dicebout/internal/lang/translations"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
)

// slowFigures is a site that holds up each request for slow figures until it is released.
type slowFigures struct {
	released chan struct{}
	// held has the requests that are being held up, as its keys.
	held sync.Map
}

func (s *slowFigures) arrive(t *testing.T, o browsertest.Options) visitor {
	s.released = make(chan struct{})
	config := casual.Config{Catalogue: newConfig().Catalogue, Languages: translations.All()}
	// With a single thread, a match's first chances always come later.
	pages := server.Guard(config, casual.NewSingleThreaded(config))
	var oneAtATime sync.Mutex
	return site{start: func(t testing.TB) string {
		return serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Query().Has("wait") && !s.hold(r) {
				return
			}
			oneAtATime.Lock()
			defer oneAtATime.Unlock()
			pages.ServeHTTP(w, r)
		}))
	}}.arrive(t, o)
}

// hold reports whether the request is still wanted once it is released.
func (s *slowFigures) hold(r *http.Request) bool {
	s.held.Store(r, true)
	defer s.held.Delete(r)
	select {
	case <-s.released:
		return true
	case <-r.Context().Done():
		return false
	}
}

// waitUntilHolding waits until the only requests held up are those with these parts in their queries.
func (s *slowFigures) waitUntilHolding(t *testing.T, parts ...string) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		var queries []string
		for r := range s.held.Range {
			queries = append(queries, r.(*http.Request).URL.RawQuery)
		}
		if slices.EqualFunc(queries, parts, strings.Contains) {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("the requests under way are %q, want %q", queries, parts)
		}
	}
}

func TestSlowChancesDoNotUndoAChangeOfLanguage(t *testing.T) {
	t.Parallel()
	var slow slowFigures
	v := slow.arrive(t, browsertest.Options{})
	v.visit("/play/judo?chances=on&opens=1&seed=1")
	v.tap("#languages [lang=fr]")
	close(slow.released)
	v.Wait(".chances")
	if got := v.Attribute("html", "lang"); got != "fr" {
		t.Errorf("with its chances, the page is in %s", got)
	}
}
