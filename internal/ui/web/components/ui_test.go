package components

import (
	"fmt"
	"html/template"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/sport"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func TestEveryPictureHasItsPoses(t *testing.T) {
	for _, name := range append(sport.Names(), "a sport with no look") {
		l := must(readLook(name))
		for call, p := range l.Pictures {
			if l.figures[p.Actor] == "" || l.figures[p.Other] == "" {
				t.Errorf("%s: %s lacks the pose %q or %q", name, call, p.Actor, p.Other)
			}
		}
		if !strings.Contains(string(l.pick(game.Second, game.First, []string{"an unknown call"})), "limbs") {
			t.Errorf("%s has no picture to fall back on", name)
		}
	}
}

// The match is kept on the server: a move is posted, and another screen follows it live.
func TestAMatchKeptElsewhere(t *testing.T) {
	browsertest.Need(t)
	rules, moved := sport.All()[0].Standard(), make(chan struct{}, 1)
	var thrown atomic.Bool
	screen := func(waiting string) template.HTML {
		m := game.NewMatch(rules.Game)
		if thrown.Load() {
			m = must(m.Play(game.Faces(5, 5)))
		}
		p := Play{Rules: rules, Match: m, Form: Form{Method: "post", Action: "/move"}, Waiting: waiting}
		parts := p.Stage().Parts(p)
		return parts[0] + parts[1] + parts[2]
	}
	pages := NewTemplates(fstest.MapFS{"p": {Data: []byte(`{{define "play"}}{{.}}{{end}}{{define "judge"}}<div data-live="/live">{{.}}</div>{{end}}`)}}, "p")
	site, mux := Site{}, http.NewServeMux()
	for _, asset := range site.Assets() {
		mux.Handle(asset.Path, asset)
	}
	mux.HandleFunc("/seat", func(w http.ResponseWriter, _ *http.Request) { site.Render(w, Page{}, pages, "play", screen("")) })
	mux.HandleFunc("/judge", func(w http.ResponseWriter, _ *http.Request) {
		site.Render(w, Page{}, pages, "judge", screen("Watching"))
	})
	mux.HandleFunc("POST /move", func(w http.ResponseWriter, r *http.Request) {
		_ = r.ParseForm()
		if action, err := ReadAction(r.PostForm); err == nil && action == (Action{Do: DoThrow}) {
			thrown.Store(true)
			moved <- struct{}{}
		}
		http.Redirect(w, r, "/seat", http.StatusSeeOther)
	})
	mux.HandleFunc("/live", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		select {
		case <-moved:
			fmt.Fprintf(w, "data: %s\n\n", strings.ReplaceAll(string(screen("Watching")), "\n", " "))
		case <-r.Context().Done():
		}
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)

	judge, player := browsertest.New(t, browsertest.Options{}), browsertest.New(t, browsertest.Options{})
	judge.Open(server.URL + "/judge")
	player.Open(server.URL + "/seat")
	player.Click("#go")
	player.WaitText(".words", "Waza-ari!")
	judge.WaitText("#announcer", "Waza-ari!")
	judge.Wait("#go[aria-disabled]")
}
