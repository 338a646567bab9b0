// Package pupil is the page on a pupil's device: the names to pick from, the lobby between matches, and
// the table at which a match is played. What a device may do is decided by package event; this draws it.
package pupil

import (
	"errors"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
)

// Config is what the page runs on.
type Config struct {
	Venue *venue.Venue
	// Arrived is told of each request for the page, and Seated each time that a device takes a seat.
	Arrived func(*classroom.Request)
	Seated  func()
}

// Pupils serves pupils' devices.
type Pupils struct {
	config   Config
	memories memories
	workers  workers
}

// New makes the page.
func New(c Config) *Pupils { return &Pupils{config: c} }

// Routes lists the page, its stream and its forms.
func (ps *Pupils) Routes() []classroom.Route {
	route := func(pattern string, handle func(*device) error) classroom.Route {
		return classroom.Route{Pattern: pattern, Handle: func(r *classroom.Request) error {
			return handle(&device{Request: r, Pupils: ps, token: r.CookieValue(seatCookie)})
		}}
	}
	return []classroom.Route{
		route("GET /e/{code}", (*device).show),
		route("GET /e/{code}/live", (*device).stream),
		route("POST /e/{code}/seat", (*device).takeSeat),
		route("POST /e/{code}/leave", (*device).leaveSeat),
		route("POST /e/{code}/play", (*device).play),
	}
}

// A device is a request from a pupil's browser.
type device struct {
	*classroom.Request
	*Pupils
	// token is the proof of its seat, if it has one.
	token string
	// seatKey and sitter save a stream from working the seat out again at every change in the room.
	seatKey string
	sitter  event.PersonID
	// drawn is the table that a stream last sent, if it is showing one.
	drawn *tableState
	// finished is the last finished match that [device.replay] was asked for, and finishedMoves its answer.
	finished      *event.Match
	finishedMoves game.Match
}

// screen is the part of the page that is kept up to date. t is nil unless a table is on show.
func (d *device) screen(e *event.Event, who event.Person, t *table) templ.Component {
	// The stream's address changes with the seat, so that it starts again with the new cookie. It names
	// the match on show, so that the end of that match stays on the screen.
	live := classroom.PupilPath(e.Code) + "/live"
	switch {
	case who.ID == 0:
		return liveRegion(live, newSeatPicker(d.P, e).draw())
	case t != nil:
		return liveRegion(live+"?seat="+idText(who.ID)+"&match="+t.match.ID.String(), t.draw(&d.workers))
	}
	lobby := d.newLobby(e, who).draw()
	d.workers.run(func() { lobby = components.Prerender(lobby) })
	return liveRegion(live+"?seat="+idText(who.ID), lobby)
}

func (d *device) show() error {
	e, err := d.config.Venue.Event(d.Code)
	if err != nil {
		return err
	}
	d.config.Arrived(d.Request)
	return d.answer(e, nil)
}

// answer shows the device the event as it now is or, after a refusal, still is.
func (d *device) answer(e *event.Event, refused error) error {
	if refused != nil {
		var err error
		if e, err = d.config.Venue.Event(d.Code); err != nil {
			return err
		}
	}
	problem, path, who := "", classroom.PupilPath(e.Code), d.seated(e)
	// A stale press needs no remark: the page now shows what got in ahead of it.
	if refused != nil && !errors.Is(refused, event.ErrStale) {
		problem = classroom.Refusal(e.Words(d.P, e.Settings.Names), refused)
	}
	frame := components.Page{Title: classroom.Title(d.P, e), Rules: e.Rules(), URL: path, Status: classroom.Status(refused), Bare: true, Class: "pupil"}
	d.Render(frame, page(d.P, path, d.screen(e, who, d.table(e, who)), problem))
	return nil
}

func (d *device) stream() error {
	e, err := d.config.Venue.Event(d.Code)
	if err != nil {
		return err
	}
	watcher, err := d.config.Venue.Watch(d.Code, d.seated(e).Entrant)
	if err != nil {
		return err
	}
	defer watcher.Stop()

	sumAnswered := func() <-chan struct{} {
		if e := watcher.Event(); e.Settings.YouCallIt {
			return d.memories.of(e).nextAnswer()
		}
		return nil
	}
	d.Stream(classroom.Feed{Changed: watcher.Changed, Woken: sumAnswered, Draw: func() ([]templ.Component, error) {
		e := watcher.Event()
		who := d.seated(e)
		t := d.table(e, who)
		switch {
		case t == nil:
			d.drawn = nil
		case d.drawn != nil && t.tableState == *d.drawn:
			return nil, nil
		default:
			d.drawn = new(t.tableState)
		}
		return []templ.Component{d.screen(e, who, t)}, nil
	}})
	return nil
}
