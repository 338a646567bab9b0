package pupil

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/venue"
)

const (
	seatCookie = "dicebout-seat"
	seatDays   = 30
)

// A seatPicker is the page for a device with no seat. Anyone with the code can see it, so its names are
// in the projector's style, and it has none while nobody may join.
type seatPicker struct {
	p     *lang.Printer
	e     *event.Event
	seats []seatChoice
}

type seatChoice struct {
	id                   event.PersonID
	name, group, sortKey string
	taken                bool
}

func newSeatPicker(p *lang.Printer, e *event.Event) *seatPicker {
	s, w := &seatPicker{p: p, e: e}, e.Words(p, e.Settings.Names)
	if e.CanJoin() != nil {
		return s
	}
	for _, person := range e.People {
		if _, taken := e.Seats[person.ID]; !e.IsOut(person) {
			name := w.Person(person.ID)
			s.seats = append(s.seats, seatChoice{person.ID, name, e.Names[person.Group], text.SortKey(p, name), taken})
		}
	}
	if e.Settings.Names != event.Numbers {
		slices.SortStableFunc(s.seats, func(a, b seatChoice) int { return strings.Compare(a.sortKey, b.sortKey) })
	}
	return s
}

func idText[ID event.EntrantID | event.PersonID](id ID) string { return strconv.Itoa(int(id)) }

// seated is whose seat the device has, or the zero Person.
func (d *device) seated(e *event.Event) event.Person {
	if d.seatKey == "" {
		d.seatKey = venue.SeatKey(d.token)
	}
	if e.Seats[d.sitter].Key != d.seatKey {
		who, _ := e.Seated(d.seatKey) // without a seat, the page offers the names
		d.sitter = who.ID
	}
	return e.Person(d.sitter)
}

func (d *device) takeSeat() error {
	e, err := d.config.Venue.Event(d.Code)
	if err != nil {
		return err
	}
	// A second tap, or a second tab, finds the seat that the device has already.
	if d.seated(e).ID == 0 {
		token, err := d.config.Venue.Join(d.Code, d.token, event.PersonID(d.Int("person")))
		if err != nil {
			return d.answer(nil, err)
		}
		d.SetCookie(seatCookie, token, classroom.PupilPath(d.Code), seatDays)
		d.config.Seated()
	}
	d.Redirect(classroom.PupilPath(d.Code))
	return nil
}

func (d *device) leaveSeat() error {
	e, err := d.config.Venue.LeaveSeat(d.Code, d.token)
	if err == nil {
		d.SetCookie(seatCookie, "", classroom.PupilPath(d.Code), 0)
	}
	return d.answer(e, err)
}
