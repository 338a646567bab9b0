// Package classroom is what an event's three kinds of page share: the organiser's desk, the projector
// and the pupils' devices. Each of those is a package of its own that offers [Route] values, and a
// host decides who may use them. Nothing here knows of a listener, a key or a database.
package classroom

import (
	"cmp"
	"embed"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

//go:embed styles script
var files embed.FS

// WithEvents is a site with a link to the events, and their styles and script.
func WithEvents(site components.Site) components.Site {
	site.Events = "/events"
	site.Extra = []*components.Asset{
		components.NewAsset("events.css", files, "styles/*.css"),
		components.NewAsset("events.js", files, "script/*.js"),
	}
	return site
}

// A Handler answers a request. If it returns an error, it has written nothing.
type Handler func(*Request) error

// A Route is a handler and its [net/http.ServeMux] pattern.
type Route struct {
	Pattern string
	Handle  Handler
	// Apart marks a page whose language is not the device's. See [components.Site.RespondApart].
	Apart bool
}

// DeskPath is the address of an event's desk.
func DeskPath(code string) string { return "/events/" + code }

// PupilPath is the address at which pupils join and play.
func PupilPath(code string) string { return "/e/" + code }

// ProjectorPath is the address of an event's projector.
func ProjectorPath(code string) string { return PupilPath(code) + "/projector" }

// Title is the organiser's title for an event or, without one, its game's.
func Title(p *lang.Printer, e *event.Event) string {
	return cmp.Or(e.Settings.Title, e.Rules().Words(p).About().Title)
}

// JoinLabels sets labels side by side, leaving out those that are empty.
func JoinLabels(labels ...string) string {
	labels = slices.Clone(labels)
	return strings.Join(slices.DeleteFunc(labels, func(label string) bool { return label == "" }), " · ")
}

// TableName says where a match is played.
func TableName(p *lang.Printer, m *event.Match) string {
	if m.Stage == event.FriendlyStage {
		return p.Sprintf("Friendly")
	}
	table := m.Table
	return p.Sprintf("Table %d", table)
}

// Joined says how many of the class have taken a seat.
func Joined(p *lang.Printer, e *event.Event) string {
	seated, players := e.Attendance()
	return p.Plural(seated, "%d of %d has joined", "%d of %d have joined", seated, players)
}
