package components

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/browsertest"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/play"
	"github.com/dicebout/dicebout/internal/sport"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func TestEveryPictureHasItsPoses(t *testing.T) {
	for name, drawn := range galleries {
		l := must(readLook(name))
		for call, p := range l.Pictures {
			if l.Poses[p.Actor] == "" || l.Poses[p.Other] == "" {
				t.Fatalf("%s: %s lacks the pose %q or %q", name, call, p.Actor, p.Other)
			}
		}
		if !strings.Contains(drawnText(drawn().pick(game.Second, game.First, []string{"an unknown call"})), "limbs") {
			t.Errorf("%s has no picture to fall back on", name)
		}
	}
}

func drawnText(c templ.Component) string {
	return string(must(templ.ToGoHTML(context.Background(), c)))
}

// The match is kept on the server: a move is posted, and another screen follows it live.
func TestAMatchKeptElsewhere(t *testing.T) {
	browsertest.Need(t)
	rules, moved := sport.NewCatalogue(analysis.New()).All()[0].Standard(), make(chan struct{}, 1)
	var thrown atomic.Bool
	screen := func(waiting string) string {
		m := game.NewMatch(rules.Game)
		if thrown.Load() {
			m = must(m.Play(game.Faces(5, 5)))
		}
		s := NewPlayScreen(play.Resume(play.Setup{Rules: rules, Lang: lang.English}, m, play.Quiz{}))
		inside := templ.Join(Arena(s), Dock(s, Controls{Form: Form{Method: "post", Action: "/move"}, Waiting: waiting}))
		return string(must(templ.ToGoHTML(templ.WithChildren(context.Background(), inside), Board(s))))
	}
	site, mux := Site{Languages: lang.Languages{lang.English}}, http.NewServeMux()
	for _, asset := range site.Assets() {
		mux.Handle(asset.Path, asset)
	}
	mux.HandleFunc("/seat", func(w http.ResponseWriter, r *http.Request) { site.Respond(w, r).Render(Page{}, templ.Raw(screen(""))) })
	mux.HandleFunc("/judge", func(w http.ResponseWriter, r *http.Request) {
		site.Respond(w, r).Render(Page{}, templ.Raw(`<div data-live="/live">`+screen("Watching")+"</div>"))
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
			fmt.Fprintf(w, "data: %s\n\n", strings.ReplaceAll(screen("Watching"), "\n", " "))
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
