package eventpaper

import (
	"net/http"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

func Available(e *event.Event) []paper.Kind { return MenuFor(lang.English, e) }

func Serve(w http.ResponseWriter, r *http.Request, e *event.Event, kind string) {
	ServeKind(w, r, lang.English, e, kind)
}
