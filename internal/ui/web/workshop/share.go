package workshop

import (
	"cmp"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A sharePage offers a finished game as a link and a QR code, or as a file.
type sharePage struct {
	*editor
	// path is the game's rules page, from which it can be played. Link is the same with the site's
	// own address in front.
	path, link string
	// local is set if the link works only on the device that made it.
	local bool
}

func (s workshop) share(w http.ResponseWriter, r *http.Request) {
	response := s.Respond(w, r)
	e := s.finished(response, r)
	if e == nil {
		return
	}
	view := sharePage{editor: e, path: components.RulesAddress("/rules", e.rules)}
	base := siteAddress(r)
	view.link, view.local = strings.TrimSuffix(base, "/")+view.path, isLocal(base)
	title := e.rules.Words(e.p).About().Title
	response.Render(components.Page{Title: e.p.Sprintf("Share: %s", title), Section: components.SectionOdds, Class: "pages"}, view.draw())
}

// siteAddress is the address of the site's first page. The script sends it in the field "base". A server
// believes that only of its own host, but the single file, whose requests come from no network, cannot know better.
func siteAddress(r *http.Request) string {
	base := r.URL.Query().Get("base")
	if told, err := url.Parse(base); err == nil && (told.Host == r.Host || r.RemoteAddr == "") && base != "" {
		return base
	}
	return "http://" + cmp.Or(r.Host, "localhost")
}

// isLocal reports whether an address means nothing on another device.
func isLocal(address string) bool {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" {
		return true
	}
	ip, _ := netip.ParseAddr(u.Hostname()) // a name is no loopback address
	return u.Hostname() == "localhost" || ip.IsLoopback()
}
