package desk

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/dicebout/dicebout/game"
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
		"add-round":  once(plain(func(request) event.Action { return event.AddRound{} })),
		"play-off":   once(plain(func(r request) event.Action { return event.PlayOff{Entrant: readWithdrawal(r).Entrant} })),
		"add":        beside(func(request) string { return arrivalKey }, once(plain(readArrival))),
		"withdraw":   plain(func(r request) event.Action { return readWithdrawal(r) }),
		"rejoin":     plain(func(r request) event.Action { return event.Rejoin(readWithdrawal(r)) }),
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
func once(do command) command {
	return func(r *classroom.Request, e *event.Event) (outcome, error) {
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

func readWithdrawal(r *classroom.Request) event.Withdraw {
	return event.Withdraw{Entrant: event.EntrantID(r.Int("entrant")), Person: event.PersonID(r.Int("person"))}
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
	who := readWithdrawal(r)
	return event.Rename{Entrant: who.Entrant, Person: who.Person, Name: r.FormValue("name")}
}

func renameField(r *classroom.Request) string {
	if who := readWithdrawal(r); who.Person != 0 {
		return renameKey("person", idText(who.Person))
	}
	return renameKey("entrant", idText(readWithdrawal(r).Entrant))
}

func readStart(r *classroom.Request) event.Action {
	return event.Start{Round: event.Round{Stage: event.Stage(r.FormValue("stage")), Number: r.Int("number")}}
}

func tallyFormOf(r *classroom.Request) string {
	if r.FormValue("knockout") != "" {
		return knockoutTallyForm
	}
	return tallyForm
}

func readTally(r *classroom.Request, e *event.Event) (event.Action, error) {
	name, rules, refused := tallyFormOf(r), e.Rules(), fieldErrors{}
	tally := event.Tally{Knockout: name == knockoutTallyForm}
	if tally.Knockout {
		rules = e.RulesIn(event.KnockoutStage)
	}
	if r.FormValue("remove") == "" {
		tally.Counts = readCounts(r, refused, name, rules)
		for side := range tally.Winners {
			tally.Winners[side] = refused.number(name+"-"+winsField(side), r.FormValue(winsField(side)))
		}
	}
	return tally, refused.err()
}

func (d *Desk) countHands(r *classroom.Request, e *event.Event) (outcome, error) {
	refused := fieldErrors{}
	hands := readCounts(r, refused, handsForm, e.Rules())
	if len(refused) > 0 {
		return outcome{}, refused
	}
	e, err := d.config.Venue.Configure(r.Code, func(s *event.Settings) { s.Predictions = hands })
	return changedTo(e, ""), err
}

func (d *Desk) undo(r *classroom.Request, _ *event.Event) (outcome, error) {
	change, err := d.config.Venue.Undo(r.Code, r.Int("after"), readConsent(r))
	return outcome{Change: change}, err
}

func (d *Desk) freeSeat(r *classroom.Request, _ *event.Event) (outcome, error) {
	e, err := d.config.Venue.FreeSeat(r.Code, readWithdrawal(r).Person)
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

// configure changes the settings that the form has a field for. Of a repeated field the last counts.
func (d *Desk) configure(r *classroom.Request, before *event.Event) (outcome, error) {
	e, err := d.config.Venue.Configure(r.Code, func(s *event.Settings) {
		for field, values := range r.PostForm {
			switch value := values[len(values)-1]; field {
			case "title":
				s.Title = value
			case "room":
				s.Room = event.Room(value)
			case "name-style":
				s.Names = event.NameStyle(value)
			case "you-call-it":
				s.YouCallIt = value == "on"
			case "real-dice":
				s.RealDice = value == "on"
			case "joining":
				s.JoiningClosed = value == "closed"
			case "odds":
				s.Odds = event.Reveal(value)
			case "screen", "follow":
				s.Screen = readScreen(r).String()
			}
		}
	})
	switch {
	case event.FieldOf(err) == event.FieldTitle:
		return outcome{}, fieldErrors{"title": err}
	case err == nil && e.Settings.Room != before.Settings.Room:
		return changedTo(e, movedNote(r.P, e.Settings.Room)), nil
	}
	return changedTo(e, ""), err
}

// readScreen gives the running share new dice at every press, unless the field "run" names a seed to repeat.
func readScreen(r *classroom.Request) classroom.Choice {
	choice := classroom.Choice{Screen: classroom.Screen(r.PostFormValue("screen")), Followed: r.PostFormValue("follow")}
	if r.PostForm.Has("follow") {
		choice.Screen = classroom.RunningScreen
	}
	choice.Seed = game.Seed(cmp.Or(uint64(r.Int("run")), uint64(venue.Random().Uint32())))
	return choice
}
