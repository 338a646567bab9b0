// Package app is the web app as the single file runs it: with no server, no network and one visitor.
package app

import (
	"net/http"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/paper"
	"github.com/dicebout/dicebout/internal/ui/web/casual"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// StorageHeader is where a request has the shell's description of the browser's storage, as JSON.
const StorageHeader = "Dicebout-Storage"

// Site is what the single file's pages share.
func Site(p *lang.Printer) components.Site {
	return components.Site{Catalogue: sport.NewCatalogue(analysis.New()), Lang: p}
}

// New is the handler of every page.
func New(site components.Site) http.Handler {
	pages := casual.NewSingleThreaded()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		pages.ServeHTTP(w, r.WithContext(paper.WithFrame(r.Context(), paperFrame)))
	})
}
