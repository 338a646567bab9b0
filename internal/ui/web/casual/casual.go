// Package casual is the pages that need no store: play, the rules, the odds lab, the table tools and
// the quick lesson. All that a page shows is in its address, so the same handler can run on a
// server or inside a browser.
package casual

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"net/url"
	"slices"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/paper"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/ui/web/workshop"
)

// Config says what else the site has.
type Config = components.Site

type app struct {
	components.Site
	// chances is set only where there is a single thread.
	chances *chanceCache
}

// A request is for a page about one sport.
type request struct {
	components.Response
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
func NewSingleThreaded(c Config) http.Handler { return app{Site: c, chances: &chanceCache{}}.routes() }

func (a app) routes() http.Handler {
	mux := http.NewServeMux()
	for _, asset := range a.Assets() {
		mux.Handle("GET "+asset.Path, asset)
	}
	for section, page := range map[string]func(http.ResponseWriter, request){
		"/setup": a.setup, "/play": a.play, "/replay": a.replay, "/rules": a.rules, "/dice": a.dice,
		"/lab": a.lab, "/tune": a.tuner, "/lesson": a.lesson, "/teachers": a.teachers,
	} {
		mux.Handle("GET "+section, a.aboutSport(page))
		mux.Handle("GET "+section+"/{game}", a.aboutSport(page))
	}
	mux.Handle("GET /lab/{game}/rules.toml", a.aboutSport(a.rulesFile))
	mux.Handle("GET /lab/{game}/odds.csv", a.aboutSport(a.oddsFile))
	mux.Handle("GET /lab/{game}/odds.xlsx", a.aboutSport(a.oddsWorkbook))
	mux.HandleFunc("POST /lab/{game}", a.openInLab)
	mux.HandleFunc("GET /{$}", a.home)
	mux.HandleFunc("GET "+recordsPath, a.records)
	mux.HandleFunc("POST "+recordsPath, a.records)
	mux.HandleFunc("GET /tools", a.roller)
	mux.HandleFunc("GET /tools/coin", a.coin)
	mux.HandleFunc("GET /tools/names", a.picker)
	mux.HandleFunc("POST /tools/names", a.picker)
	mux.HandleFunc("GET /print/", a.print)
	workshop.Mount(mux, a.Site)
	mux.HandleFunc("/", a.notFound)
	return mux
}

// aboutSport reads the sport and its rules. A path that names none gets the first.
func (a app) aboutSport(page func(http.ResponseWriter, request)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		response := a.Respond(w, r)
		query, err := url.ParseQuery(r.URL.RawQuery)
		if err != nil {
			badLink(response, lang.Errorf("part of it is garbled; copy the whole link and try again"))
			return
		}
		s, err := a.Catalogue.Open(cmp.Or(r.PathValue("game"), a.Catalogue.Names()[0]), query)
		if _, unknown := errors.AsType[*sport.UnknownGameError](err); unknown {
			response.Fail(http.StatusNotFound, response.P.Sprintf("No such game"), err)
			return
		} else if err != nil {
			badLink(response, err)
			return
		}
		ctx, cancel := context.WithTimeout(r.Context(), components.WorkPatience)
		defer cancel()
		rules, refused := components.ReadRules(s, query)
		page(w, request{response, ctx, query, rules, refused})
	}
}

func (a app) print(w http.ResponseWriter, r *http.Request) {
	components.DeclareLanguage(w.Header(), a.Printer(r))
	paper.NewHandler(a.Catalogue, a.Printer).ServeHTTP(w, paper.WithLanguages(r, a.Languages))
}

func (a app) notFound(w http.ResponseWriter, r *http.Request) {
	response := a.Respond(w, r)
	response.Fail(http.StatusNotFound, response.P.Sprintf("No such page"), lang.Errorf("there is nothing at %.60q", r.URL.Path))
}

// playable reports whether the request's rules work, and answers it if they do not.
func (r request) playable() bool {
	if r.refused != nil {
		badLink(r.Response, r.refused, components.Link{Label: r.P.Sprintf("Use the nearest rules that work"), URL: components.RulesAddress("/lab", r.rules), Main: true})
	}
	return r.refused == nil
}

func badLink(r components.Response, err error, ways ...components.Link) {
	r.Fail(http.StatusBadRequest, r.P.Sprintf("That link does not work"), err, ways...)
}

func (r request) words() *sport.Words { return r.rules.Words(r.P) }

// optionsForm is the fields for the rules, with what was typed if that was refused.
func (r request) optionsForm() components.OptionsForm {
	return components.NewOptionsForm(r.P, r.rules, r.query, r.refused)
}

// gameTabs lead to a section's page for each built-in sport, and for the game on show. Each address has the fields to keep, which may be nil.
func (a app) gameTabs(r request, section string, keep url.Values) []components.Link {
	var links []components.Link
	sports := a.Catalogue.All()
	if !slices.Contains(sports, r.rules.Sport) {
		sports = append(sports, r.rules.Sport)
	}
	for _, s := range sports {
		rules, current := s.Standard(), s == r.rules.Sport
		if current {
			rules = r.rules
		}
		query := rules.Query()
		maps.Copy(query, keep)
		links = append(links, components.Link{Label: lang.Capital(rules.Words(r.P).Name()), URL: components.Address(section+"/"+s.Name, query), Current: current})
	}
	return links
}
