// Package projector is the page that a whole class watches. It only reads, and is drawn the same for
// everyone, so it can never show what is the organiser's alone.
package projector

import (
	"time"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
)

// pageTime is how long each page stays, of a screen that needs several.
const pageTime = 10 * time.Second

// Config is what the page runs on.
type Config struct {
	Venue *venue.Venue
	Now   func() time.Time
	// Invite says where pupils' devices can join an event. It is nil for a host that they cannot reach.
	Invite func(r *classroom.Request, code string) classroom.Invitation
}

// A Projector serves the page and its updates.
type Projector struct{ config Config }

// New makes the page.
func New(c Config) *Projector { return &Projector{c} }

// Routes lists the page and its stream.
func (pr *Projector) Routes() []classroom.Route {
	return []classroom.Route{
		{Pattern: "GET /e/{code}/projector", Handle: pr.show, Apart: true},
		{Pattern: "GET /e/{code}/projector/live", Handle: pr.stream},
	}
}

// A moment is all that a slide depends on.
type moment struct {
	event *event.Event
	// turn counts the pages that have been shown. It goes by the clock, so a reload does not start again.
	turn int
	// reachable means that the host is one that devices could join.
	reachable  bool
	invitation classroom.Invitation
}

func (pr *Projector) moment(r *classroom.Request, e *event.Event) moment {
	m := moment{event: e, reachable: pr.config.Invite != nil, turn: int(pr.config.Now().Unix() / int64(pageTime.Seconds()))}
	if m.reachable && e.CanJoin() == nil {
		m.invitation = pr.config.Invite(r, e.Code)
	}
	return m
}

func (pr *Projector) show(r *classroom.Request) error {
	e, err := pr.config.Venue.Event(r.Code)
	if err != nil {
		return err
	}
	useChosenLanguage(r, e)
	s := newSlide(r.Context(), r.P, pr.moment(r, e))
	r.Render(components.Page{Title: r.P.Sprintf("Projector"), Rules: e.Rules(), Bare: true, Class: "projector"}, s.page())
	return nil
}

func (pr *Projector) stream(r *classroom.Request) error {
	watcher, err := pr.config.Venue.Watch(r.Code, 0)
	if err != nil {
		return err
	}
	defer watcher.Stop()
	var drawn moment
	var rolls classroom.RollThrottle
	r.Stream(classroom.Feed{Changed: watcher.Changed, Every: time.Second, Overview: true, Draw: func() ([]templ.Component, error) {
		now := pr.moment(r, watcher.Event())
		if now.event.Settings.ProjectorLanguage != r.FormValue(chosenField) {
			return nil, errLanguageChanged
		}
		if rolls.Skip(now.event) || now == drawn {
			return nil, nil
		}
		drawn = now
		return []templ.Component{newSlide(r.Context(), r.P, now).draw()}, nil
	}})
	return nil
}
