package server

import (
	"net/http"

	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/ui/web/desk"
	"github.com/dicebout/dicebout/internal/venue"
)

const (
	// formRoom is for the form around an uploaded file.
	formRoom = 1 << 20
	// maxBody is the size of the largest usual request, which has a class list of 5 MB.
	maxBody = 5<<20 + formRoom
	// maxRestoreBody is for a backup. Nothing of it is read unless the organiser sent it.
	maxRestoreBody = venue.MaxBackup + formRoom
)

// policy allows the site's own files and nothing else: no inline script or style, and no framing.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Guard adds protective headers, which a handler may replace, and refuses requests that are too
// large or that would change something on behalf of another site.
func Guard(site components.Site, next http.Handler) http.Handler {
	protection := http.NewCrossOriginProtection()
	protection.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p := site.RespondApart(w, r).P
		http.Error(w, p.Sprintf("That form came from another site, so it was refused. Open dicebout’s own page, and try again."), http.StatusForbidden)
	}))
	next = protection.Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		limit := int64(maxBody)
		if r.URL.Path == desk.RestorePath {
			limit = maxRestoreBody
		}
		if r.ContentLength > limit {
			refuseSize(&site, w, r, int(limit-formRoom)>>20)
			return
		}
		http.MaxBytesHandler(next, limit).ServeHTTP(w, r)
	})
}

func refuseSize(site *components.Site, w http.ResponseWriter, r *http.Request, megabytes int) {
	p := site.RespondApart(w, r).P
	http.Error(w, p.Sprintf("That is larger than the limit of %d MB. Go back, and choose a smaller file.", megabytes), http.StatusRequestEntityTooLarge)
}
