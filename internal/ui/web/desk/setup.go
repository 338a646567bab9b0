package desk

import (
	"cmp"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/roster"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
)

const (
	// maxFields has room for the longest class list, which has four fields for each pupil.
	maxFields = 4*roster.MaxPlayers + 500
	// maxEarlier is how many earlier events' classes are offered.
	maxEarlier = 6
)

// A setup is the form that makes an event. It is sent whole at every change, and the server keeps none of it.
type setup struct {
	p       *lang.Printer
	form    form
	refused fieldErrors
	class   classList
	// earlier are the latest events, the newest first.
	earlier []venue.Summary

	games, starters []*sport.Sport
	// ownGame is from a game file, if one has been chosen, and gameFile is a digest of that file.
	ownGame  *sport.Sport
	gameFile string
	rules    *sport.Rules
	// rulesFile is a digest of the file of house rules that has been applied.
	rulesFile string
	options   components.OptionsForm
	// shortPools is how pools before a knockout are played, where that differs.
	shortPools string

	room       event.Room
	schedule   event.Schedule
	connection *Connection
	storage    *StorageReport

	// plan and warning describe the draw that would be made, or problem says why there is none.
	plan, warning, problem string
	rounds                 int
}

func (d *Desk) newSetup(r *classroom.Request) error {
	return d.showSetup(r, r.URL.Query(), nil, false)
}

func (d *Desk) postSetup(r *classroom.Request) error {
	sent, err := readForm(r.Request)
	if err != nil {
		return event.Errorf(event.ErrRefused, "the form could not be read (%v); go back, and send a list of at most 2,000 names and 5 MB", err)
	}
	return d.showSetup(r, sent, d.changeNetwork(r, sent.Get("network")), sent.Get("do") == "draw")
}

// readForm reads files as fields. The standard reader stops at 1,000 fields, and may leave a
// class list in a temporary file.
func readForm(r *http.Request) (url.Values, error) {
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		err := r.ParseForm()
		return r.PostForm, err
	}
	parts, err := r.MultipartReader()
	if err != nil {
		return nil, err
	}
	sent := url.Values{}
	for range maxFields {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return sent, nil
		} else if err != nil {
			return nil, err
		}
		value, err := io.ReadAll(part)
		if err != nil {
			return nil, err
		}
		sent.Add(part.FormName(), string(value))
	}
	return nil, lang.Errorf("it has too many fields")
}

// earlierClass is the class of the event that the form names, if any. That event's game and room
// become the form's, unless it has its own.
func (d *Desk) earlierClass(sent url.Values) ([]event.Player, error) {
	if sent.Get("class") == "" {
		return nil, nil
	}
	e, err := d.config.Venue.Event(sent.Get("class"))
	if err != nil {
		return nil, err
	}
	if game := e.Rules().Sport; sent.Get("game") == "" {
		sent.Set("game", game.Name)
		maps.Copy(sent, game.Standard().Query())
	}
	sent.Set("room", cmp.Or(sent.Get("room"), string(e.Settings.Room)))
	return e.Roster(), nil
}

func (d *Desk) showSetup(r *classroom.Request, sent url.Values, refused error, draw bool) error {
	events, err := d.config.Venue.List()
	if err != nil {
		return err
	}
	s := &setup{
		p: r.P, form: form{sent: sent}, refused: fieldErrors{}, earlier: events[:min(len(events), maxEarlier)],
		connection: d.connection(r, ""), storage: d.storage(r),
	}
	reused, err := d.earlierClass(sent)
	s.class = readClassList(sent, reused)
	s.readRoomAndSchedule()
	refused = cmp.Or(refused, err, s.readRules(d.config.Catalogue))
	spec, random := s.spec()
	switch refused = cmp.Or(refused, s.refused.err()); {
	case refused != nil:
	case draw && s.class.unread():
		refused = event.Errorf(event.ErrRefused, "some of the names have not been read yet; see the message under the list")
	case draw && len(spec.Roster) == 0:
		refused = event.Errorf(event.ErrRefused, "there is nobody to draw yet; paste the names, or choose a file")
	case draw:
		e, err := d.config.Venue.Create(spec, random)
		if refused = err; err == nil {
			r.Redirect(classroom.DeskPath(e.Code))
			return nil
		}
	case len(spec.Roster) > 0:
		refused = s.preview(spec, random)
	}
	s.explain(refused)
	page := components.Page{Title: r.P.Sprintf("New event"), Section: components.SectionEvents, Rules: s.rules, Class: "pages setup"}
	page.Redraw = components.Redraw{ID: "setup", PostTo: "/events/new"}
	if draw {
		page.Status = classroom.Status(refused)
	}
	r.Render(page, s.page())
	return nil
}

// explain puts a refusal beside its field and also beside the draw's button, from which the field may
// be out of sight.
func (s *setup) explain(refused error) {
	say := func(err error) string { return components.Refusal(s.p, err) }
	switch field := event.FieldOf(refused); field {
	case "":
	case event.FieldRounds:
		s.refused["matches-each"] = refused
	case event.FieldGroups:
		s.refused["players"] = refused
	default:
		s.refused[string(field)] = refused
	}
	if all, ok := errors.AsType[fieldErrors](refused); ok {
		refused = all.Unwrap()[0]
	}
	s.form, s.problem = newForm(s.form.sent, s.refused, say), say(refused)
}
