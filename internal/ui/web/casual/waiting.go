package casual

import (
	"context"
	"errors"
	"net/http"

	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A wait is a page's figures being held up, as by other people's work. The page says so, and asks again.
type wait struct {
	message string
	// address is the page to ask for again.
	address string
}

// impatient is the request's context for work that must not queue in silence.
func (r request) impatient() context.Context {
	return analysis.WithPatience(r.ctx, components.QueuePatience)
}

// waitFor returns a wait if err means that the work is still queued, and otherwise nil.
func waitFor(p *lang.Printer, err error, page *components.Page, address string) *wait {
	waiting, ok := errors.AsType[*analysis.Waiting](err)
	if !ok {
		return nil
	}
	return askAgainSoon(page, waiting.Say(p), address)
}

// askAgainSoon gives a page the status 202, and has a browser without scripts go on to an address by itself.
func askAgainSoon(page *components.Page, message, address string) *wait {
	page.Status, page.Next = http.StatusAccepted, address
	return &wait{message, address}
}
