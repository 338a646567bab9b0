package projector

import (
	"errors"
	"net/url"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// chosenField, in a stream's address, has the organiser's choice of language as it was when the page was
// drawn. So a change is noticed even if it came while the stream was closed.
const chosenField = "chosen"

// errLanguageChanged ends a stream, which makes its page fetch itself again.
var errLanguageChanged = errors.New("the projector's language has changed")

// useChosenLanguage answers in the language that the organiser chose, unless the address names one.
func useChosenLanguage(r *classroom.Request, e *event.Event) {
	_, named := r.Languages().Find(r.FormValue("lang"))
	if p, chosen := r.Languages().Find(e.Settings.ProjectorLanguage); chosen && !named {
		r.P = p
		components.DeclareLanguage(r.W.Header(), p)
	}
}

func streamAddress(e *event.Event) string {
	query := url.Values{}
	if chosen := e.Settings.ProjectorLanguage; chosen != "" {
		query.Set(chosenField, chosen)
	}
	return components.Address(classroom.ProjectorPath(e.Code)+"/live", query)
}
