// Package app is the web app as the single file runs it: with no server, no network and one visitor.
package app

import (
	"net/http"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/paper"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
)

// Site is what the single file's pages share.
func Site(languages lang.Languages) components.Site {
	return classroom.WithEvents(components.Site{Catalogue: sport.NewCatalogue(analysis.New()), Languages: languages})
}

// New is the handler of every page. It calls openStore when the first event page is asked for.
func New(site components.Site, openStore func() (venue.Store, error)) http.Handler {
	mux, eventPages := http.NewServeMux(), &events{site: site, openStore: openStore}
	for _, path := range eventPaths {
		mux.Handle(path, eventPages)
	}
	mux.Handle("/", casual.NewSingleThreaded(site))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mux.ServeHTTP(w, r.WithContext(paper.WithFrame(r.Context(), paperFrame)))
	})
}
