package eventpaper

import (
	"net/http"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

// MenuFor lists the kinds that an event has something for now.
func MenuFor(_ *lang.Printer, e *event.Event) []paper.Kind { return Available(e) }

// ServeKind answers a request for one kind of paper.
func ServeKind(w http.ResponseWriter, r *http.Request, _ *lang.Printer, e *event.Event, kind string) {
	Serve(w, r, e, kind)
}
