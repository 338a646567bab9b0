// Package casual is the pages that need no store: play, the rules, the odds lab, the table tools and
// the quick lesson. All that a page shows is in its address, so the same handler can run on a
// server or inside a browser.
package casual

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/paper"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// patience is the longest that a page works on its figures.
const patience = 30 * time.Second

//go:embed pages
var files embed.FS

var pages = components.NewTemplates(files, "pages/*.html")

// Config says what else the site has.
type Config = components.Site

type app struct {
	components.Site
	// notes is set only where there is a single thread.
	notes *notes
}

// A request is for a page about one sport.
type request struct {
	ctx   context.Context
	query url.Values
	rules *sport.Rules
	// refused is why the query's rules cannot be played. Then rules are the nearest that can.
	refused error
}

// New is the handler of all the pages and their assets.
func New(c Config) http.Handler { return app{Site: c}.routes() }

// NewSingleThreaded is [New] for one visitor whose requests come one at a time, where nothing can
// interrupt a solve, as in WebAssembly. So a roll never starts one for its chances.
func NewSingleThreaded() http.Handler { return app{notes: &notes{}}.routes() }

func (a app) routes() http.Handler {
	mux := http.NewServeMux()
	for _, asset := range a.Assets() {
		mux.Handle("GET "+asset.Path, asset)
	}
	for section, page := range map[string]func(http.ResponseWriter, request){
		"/setup": a.setup, "/play": a.play, "/replay": a.replay, "/rules": a.rules, "/dice": a.dice,
		"/lab": a.lab, "/lesson": a.lesson, "/teachers": a.teachers,
	} {
		mux.Handle("GET "+section, a.aboutSport(page))
		mux.Handle("GET "+section+"/{game}", a.aboutSport(page))
	}
	mux.Handle("GET /lab/{game}/rules.toml", a.aboutSport(a.rulesFile))
	mux.Handle("GET /lab/{game}/odds.csv", a.aboutSport(a.oddsFile))
	mux.HandleFunc("GET /{$}", a.home)
	mux.HandleFunc("GET /tools", a.roller)
	mux.HandleFunc("GET /tools/coin", a.coin)
	mux.HandleFunc("GET /tools/names", a.picker)
	mux.HandleFunc("POST /tools/names", a.picker)
	mux.Handle("GET /print/", paper.Handler())
	mux.HandleFunc("/", a.notFound)
	return mux
}

// aboutSport reads the sport and its rules. A path that names none gets the first.
func (a app) aboutSport(page func(http.ResponseWriter, request)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s := sport.All()[0]
		if name := r.PathValue("game"); name != "" {
			var err error
			if s, err = sport.Find(name); err != nil {
				a.Fail(w, http.StatusNotFound, "No such game", err)
				return
			}
		}
		query, err := url.ParseQuery(r.URL.RawQuery)
		if err != nil {
			a.badLink(w, errors.New("part of it is garbled; copy the whole link and try again"))
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), patience)
		defer cancel()
		rules, refused := components.ReadRules(s, query)
		page(w, request{ctx, query, rules, refused})
	}
}

func (a app) notFound(w http.ResponseWriter, r *http.Request) {
	a.Fail(w, http.StatusNotFound, "No such page", fmt.Errorf("there is nothing at %.60q", r.URL.Path))
}

func (a app) badLink(w http.ResponseWriter, err error, ways ...components.Link) {
	a.Fail(w, http.StatusBadRequest, "That link does not work", err, ways...)
}

// playable reports whether the request's rules work, and answers it if they do not.
func (a app) playable(w http.ResponseWriter, r request) bool {
	if r.refused != nil {
		a.badLink(w, r.refused, components.Link{Label: "Use the nearest rules that work", URL: components.RulesAddress("/lab", r.rules), Main: true})
	}
	return r.refused == nil
}

// options is the options form, with what was typed if that was refused.
func (r request) options() components.Options {
	if r.refused != nil {
		return components.NewOptions(r.rules, r.query)
	}
	return components.NewOptions(r.rules, nil)
}

// tabs lead to a section's page for each sport.
func tabs(section string, current *sport.Rules) []components.Link {
	var links []components.Link
	for _, s := range sport.All() {
		link := components.Link{Label: figure.Capital(s.Name), URL: section + "/" + s.Name, Current: s == current.Sport}
		if link.Current {
			link.URL = components.RulesAddress(section, current)
		}
		links = append(links, link)
	}
	return links
}

// newSeed is short enough to read out, and too long to meet again by chance.
func newSeed() game.Seed { return game.Seed(rand.Uint64N(1e12)) }

// readSeed is the query's seed, or a new one if it has none.
func readSeed(query url.Values) (game.Seed, error) {
	if query.Get("seed") == "" {
		return newSeed(), nil
	}
	seed, err := strconv.ParseUint(query.Get("seed"), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("the seed cannot be %.40q: it must be a whole number, 0 or more", query.Get("seed"))
	}
	return game.Seed(seed), nil
}

// readNumber reads a field that may be left out.
func readNumber(query url.Values, name string, usual, least, most int) (int, error) {
	if query.Get(name) == "" {
		return usual, nil
	}
	n, err := strconv.Atoi(query.Get(name))
	if err != nil || n < least || n > most {
		return usual, fmt.Errorf("%s cannot be %.20q: it must be a whole number from %d to %s",
			name, query.Get(name), least, figure.Grouped(int64(most)))
	}
	return n, nil
}

// with is a copy of a query with some fields set, given as name and value. An empty value removes one.
func with(query url.Values, fields ...string) url.Values {
	changed := url.Values{}
	for name, values := range query {
		changed[name] = values
	}
	for i := 0; i < len(fields); i += 2 {
		if changed.Del(fields[i]); fields[i+1] != "" {
			changed.Set(fields[i], fields[i+1])
		}
	}
	return changed
}

func on(set bool) string {
	if set {
		return "on"
	}
	return ""
}

func statusOf(refused error) int {
	if refused != nil {
		return http.StatusBadRequest
	}
	return http.StatusOK
}
