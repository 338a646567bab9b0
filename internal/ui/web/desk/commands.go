package desk

import (
	"errors"
	"net/http"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/venue"
)

// A command is what one of the desk's forms does to an event.
type command func(*classroom.Request, *event.Event) (outcome, error)

// An outcome is what came of a command: the event's change, and any note of the desk's own.
type outcome struct {
	event.Change
	note string
}

// commands has each command under the last part of its path.
func (d *Desk) commands() map[string]command {
	type request = *classroom.Request
	plain := func(read func(request) event.Action) command {
		return d.apply(func(r request, _ *event.Event) (event.Action, error) { return read(r), nil })
	}
	return map[string]command{
		"result":     beside(recordField, d.apply(readRecord)),
		"accept":     plain(func(r request) event.Action { return event.Accept{Match: r.MatchID(), Seen: r.FormValue("seen")} }),
		"reopen":     plain(func(r request) event.Action { return event.Reopen{Match: r.MatchID(), Seen: r.FormValue("seen")} }),
		"autoplay":   d.apply(readAutoplay),
		"finish":     plain(func(request) event.Action { return event.Finish{} }),
		"add-round":  d.once(plain(func(request) event.Action { return event.AddRound{} })),
		"play-off":   d.once(plain(func(r request) event.Action { return event.PlayOff{Entrant: readSubject(r).Entrant} })),
		"add":        beside(func(request) string { return arrivalKey }, d.once(plain(readArrival))),
		"withdraw":   plain(func(r request) event.Action { return event.Withdraw(readSubject(r)) }),
		"rejoin":     plain(func(r request) event.Action { return event.Rejoin(readSubject(r)) }),
		"rename":     beside(renameField, plain(readRename)),
		"hold":       plain(func(r request) event.Action { return event.Hold{On: r.FormValue("hold") == "on"} }),
		"start":      plain(readStart),
		"tally":      beside(func(r request) string { return tallyFormOf(r) + "-all" }, d.apply(readTally)),
		"hands":      beside(func(request) string { return handsForm + "-all" }, d.countHands),
		"settings":   d.configure,
		"undo":       d.undo,
		"free-seat":  d.freeSeat,
		"free-seats": d.freeSeats,
		"network": func(r request, e *event.Event) (outcome, error) {
			return changedTo(e, ""), d.changeNetwork(r, r.FormValue("network"))
		},
	}
}

func changedTo(e *event.Event, note string) outcome { return outcome{event.Change{Event: e}, note} }

// apply is the command for an action that undo can take back.
func (d *Desk) apply(read func(*classroom.Request, *event.Event) (event.Action, error)) command {
	return func(r *classroom.Request, e *event.Event) (outcome, error) {
		action, err := read(r, e)
		if err != nil {
			return outcome{}, err
		}
		change, err := d.config.Venue.Apply(r.Context(), r.Code, action, readConsent(r))
		return outcome{Change: change}, err
	}
}

// once keeps a second press, or a reload, from doing a command twice: its form says which of the
// organiser's actions was the last.
func (d *Desk) once(do command) command {
	return func(r *classroom.Request, _ *event.Event) (outcome, error) {
		// The event is read again in turn, because the other press may be under way too.
		d.onceTurn.Lock()
		defer d.onceTurn.Unlock()
		e, err := d.config.Venue.Event(r.Code)
		if err != nil {
			return outcome{}, err
		}
		if r.FormValue("after") != "" && r.Int("after") != e.Progress.Last.Number {
			return outcome{}, event.Errorf(event.ErrStale, "the event had just changed, so nothing more was done; check it, and press again if need be")
		}
		return do(r, e)
	}
}

// beside puts a command's refusal beside the field with a key, unless the key is empty.
func beside(key func(*classroom.Request) string, do command) command {
	return func(r *classroom.Request, e *event.Event) (outcome, error) {
		result, err := do(r, e)
		_, placed := errors.AsType[fieldErrors](err)
		if field := key(r); field != "" && !placed && classroom.Status(err) == http.StatusUnprocessableEntity {
			err = fieldErrors{field: err}
		}
		return result, err
	}
}

// A subject is whom a command is about: an entrant, who may be a team, or one person.
type subject struct {
	Entrant event.EntrantID
	Person  event.PersonID
}

func readSubject(r *classroom.Request) subject {
	return subject{event.EntrantID(r.Int("entrant")), event.PersonID(r.Int("person"))}
}

// readAutoplay takes "all" for every match, so that a garbled number cannot play out the event.
func readAutoplay(r *classroom.Request, _ *event.Event) (event.Action, error) {
	if typed := r.FormValue("match"); r.MatchID() == 0 && typed != "all" {
		return nil, event.Errorf(event.ErrRefused, "%.20q is not a match", typed)
	}
	return event.Autoplay{Match: r.MatchID(), Random: venue.Random()}, nil
}

func readArrival(r *classroom.Request) event.Action {
	return event.Arrive{Name: r.FormValue("name"), Group: r.FormValue("group"), Squeeze: r.FormValue("squeeze") != ""}
}

func readRename(r *classroom.Request) event.Action {
	who := readSubject(r)
	return event.Rename{Entrant: who.Entrant, Person: who.Person, Name: r.FormValue("name")}
}

func renameField(r *classroom.Request) string {
	who := readSubject(r)
	if who.Person != 0 {
		return renameKey("person", idText(who.Person))
	}
	return renameKey("entrant", idText(who.Entrant))
}

func readStart(r *classroom.Request) event.Action {
	return event.Start{Round: event.Round{Stage: event.Stage(r.FormValue("stage")), Number: r.Int("number")}}
}

func (d *Desk) undo(r *classroom.Request, _ *event.Event) (outcome, error) {
	change, err := d.config.Venue.Undo(r.Code, r.Int("after"), readConsent(r))
	return outcome{Change: change}, err
}

func (d *Desk) freeSeat(r *classroom.Request, _ *event.Event) (outcome, error) {
	e, err := d.config.Venue.FreeSeat(r.Code, readSubject(r).Person)
	if err == nil && e.Settings.JoiningClosed {
		return changedTo(e, r.P.Sprintf("That name is free. Open joining to let another device take it.")), nil
	}
	return changedTo(e, r.P.Sprintf("That name is free for another device.")), err
}

func (d *Desk) freeSeats(r *classroom.Request, _ *event.Event) (outcome, error) {
	e, err := d.config.Venue.FreeSeats(r.Code)
	if err == nil && e.Settings.JoiningClosed {
		return changedTo(e, r.P.Sprintf("Every name is free. Open joining to let devices take them.")), nil
	}
	return changedTo(e, r.P.Sprintf("Every name is free for a device to take.")), err
}
