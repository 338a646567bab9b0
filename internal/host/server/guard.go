package server

import "net/http"

// maxBody is the size of the largest request: a class list of 5 MB, and the form around it.
const maxBody = 6 << 20

// policy allows the site's own files and nothing else: no inline script or style, and no framing.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// Guard adds protective headers, which a handler may replace, and refuses requests that are too
// large or that would change something on behalf of another site.
func Guard(next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(http.MaxBytesHandler(next, maxBody))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		h := w.Header()
		h.Set("Content-Security-Policy", policy)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Set("Referrer-Policy", "same-origin")
		if r.ContentLength > maxBody {
			http.Error(w, "That is larger than the limit of 5 MB. Go back, and send only the part that you need.", http.StatusRequestEntityTooLarge)
			return
		}
		next.ServeHTTP(w, r)
	})
}
