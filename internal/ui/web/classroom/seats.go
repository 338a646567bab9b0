package classroom

import (
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/internal/venue"
)

const (
	seatCookie = "dicebout-seat"
	seatDays   = 30
)

type seatChoice struct {
	ID    event.PersonID
	Name  name
	Group string
	Taken bool
}

func seatChoices(e *event.Event) []seatChoice {
	var choices []seatChoice
	order := map[event.PersonID]string{}
	for _, p := range e.People {
		if _, taken := e.Seats[p.ID]; !p.Left && !e.Entrant(p.Entrant).Withdrawn {
			choices, order[p.ID] = append(choices, seatChoice{p.ID, name(e.Names[p.Name]), e.Names[p.Group], taken}), text.Fold(e.Names[p.Name])
		}
	}
	slices.SortStableFunc(choices, func(a, b seatChoice) int { return strings.Compare(order[a.ID], order[b.ID]) })
	return choices
}

// seated is whose seat the device has, or the zero Person.
func (v *visit) seated(e *event.Event) event.Person {
	if v.seat == "" {
		v.seat = venue.SeatKey(v.cookie(seatCookie))
	}
	// A stream asks at every result in the room, and must not search all the seats each time.
	if e.Seats[v.sitter].Key != v.seat {
		who, _ := e.Seated(v.seat) // without a seat, the page offers the names
		v.sitter = who.ID
	}
	return e.Person(v.sitter)
}

func (v *visit) takeSeat() error {
	e, err := v.venue.Event(v.code)
	if err != nil {
		return err
	}
	// One device has one seat, however often it asks.
	if v.seated(e).ID == 0 {
		token, err := v.venue.TakeSeat(v.code, event.PersonID(v.id("person")))
		if err != nil {
			return v.answer(nil, err)
		}
		v.setCookie(seatCookie, token, pupilPath(v.code), seatDays)
		v.rememberPort()
	}
	v.redirect(pupilPath(v.code))
	return nil
}

func (v *visit) leaveSeat() error {
	e, err := v.venue.LeaveSeat(v.code, v.cookie(seatCookie))
	if err == nil {
		v.setCookie(seatCookie, "", pupilPath(v.code), 0)
	}
	return v.answer(e, err)
}
