package casual

import (
	"net/url"
	"strings"

	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// matchUnderWay is the address in a query's field "back", or empty unless that is one of this site's
// own play or replay pages. It is built again from its parts, so it cannot lead anywhere else.
func (a app) matchUnderWay(query url.Values) string {
	path, rest, _ := strings.Cut(query.Get("back"), "?")
	fields, err := url.ParseQuery(rest)
	if err != nil {
		return ""
	}
	section, name, _ := strings.Cut(strings.TrimPrefix(path, "/"), "/")
	if _, err := a.Catalogue.Open(name, fields); err != nil || section != "play" && section != "replay" {
		return ""
	}
	return components.Address("/"+section+"/"+url.PathEscape(name), fields)
}
