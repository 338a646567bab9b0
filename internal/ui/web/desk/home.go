package desk

import (
	"cmp"
	"net/http"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
)

// A listedEvent is a line in the list of events.
type listedEvent struct {
	code, title, about string
	damaged            bool
}

// home is the page that lists the events.
type home struct {
	note       string
	events     []listedEvent
	restore    restoreForm
	connection *Connection
	storage    *StorageReport
}

// ListEvents shows the list of events, under a note if there is one.
func (d *Desk) ListEvents(r *classroom.Request, note string) error {
	return d.showHome(r, home{note: note}, http.StatusOK)
}

func (d *Desk) showHome(r *classroom.Request, h home, status int) error {
	summaries, err := d.config.Venue.List()
	if err != nil {
		return err
	}
	p, events := r.P, make([]listedEvent, len(summaries))
	for i, s := range summaries {
		events[i] = d.listed(p, s)
	}
	page := components.Page{Title: p.Sprintf("Events"), Section: components.SectionEvents, URL: "/events", Status: status, Class: "pages"}
	h.events, h.connection, h.storage = events, d.connection(r, ""), d.storage(r)
	r.Render(page, d.homePage(p, h))
	return nil
}

func (d *Desk) listed(p *lang.Printer, s venue.Summary) listedEvent {
	if s.Format.Game == "" {
		return listedEvent{code: s.Code, title: cmp.Or(s.Settings.Title, s.Code), about: damagedTitle(p), damaged: true}
	}
	done, matches, game := s.Done, s.Matches, d.gameTitle(p, s)
	about := classroom.JoinLabels(scheduleLabel(p, s.Format.Schedule), playerCount(p, s.Players),
		p.DateTime(s.Created), p.Sprintf("%d of %d played", done, matches), s.Code)
	if s.Settings.Title != "" {
		about = classroom.JoinLabels(game, about)
	}
	return listedEvent{code: s.Code, title: cmp.Or(s.Settings.Title, game), about: about}
}

func damagedTitle(p *lang.Printer) string { return p.Sprintf("This event is damaged") }

// showDamaged stands in for the desk of an event that cannot be opened, so that it can still be deleted.
func showDamaged(r *classroom.Request, damage error) {
	page := components.Page{Title: damagedTitle(r.P), Section: components.SectionEvents, Status: classroom.Status(damage), Class: "pages"}
	r.Render(page, damagedPage(r.P, r.Code, components.Refusal(r.P, damage)))
}

func (d *Desk) gameTitle(p *lang.Printer, s venue.Summary) string {
	rules, err := d.config.Catalogue.Restore(s.Format.Game, s.Format.Opening)
	if err != nil {
		return s.Format.Game // the event is still listed, so that it can be deleted
	}
	return rules.Words(p).About().Title
}

func (d *Desk) delete(r *classroom.Request) error {
	if r.PostFormValue("sure") == "" {
		return event.Errorf(event.ErrRefused, "deleting cannot be undone, so tick the box to say that you are sure")
	}
	code := r.Code
	err := d.config.Venue.Delete(code)
	// An error may mean only that traces remain on the disk, so the names must leave memory either way.
	if d.config.Deleted != nil {
		d.config.Deleted(code)
	}
	if err != nil {
		return err
	}
	return d.ListEvents(r, r.P.Sprintf("Event %s has been erased, with all its names.", code))
}
