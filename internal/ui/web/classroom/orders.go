package classroom

import (
	"errors"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/venue"
)

// mostListed is how many of the results that a change would clear are spelt out.
const mostListed = 12

// An order is one of the desk's buttons.
type order func(*visit, *event.Event) (event.Change, error)

// deskOrders has each order under the last part of its path.
func deskOrders() map[string]order {
	return map[string]order{
		"result":    act((*visit).readRecord),
		"reopen":    simply(func(v *visit) event.Action { return event.Reopen{Match: v.match()} }),
		"autoplay":  act((*visit).readAutoplay),
		"finish":    simply(func(*visit) event.Action { return event.Finish{} }),
		"add-round": once(simply(func(*visit) event.Action { return event.AddRound{} })),
		"play-off":  once(simply(func(v *visit) event.Action { return event.PlayOff{Entrant: v.someone().Entrant} })),
		"add":       once(simply((*visit).readArrival)),
		"withdraw":  simply(func(v *visit) event.Action { return v.someone() }),
		"rejoin":    simply(func(v *visit) event.Action { return event.Rejoin(v.someone()) }),
		"rename":    simply((*visit).readRename),
		"hold":      simply(func(v *visit) event.Action { return event.Hold{On: v.field("hold") == "on"} }),
		"start":     simply((*visit).readStart),
		"tally":     act((*visit).readTally),
		"undo":      (*visit).undo,
		"free-seat": (*visit).freeSeat,
		"settings":  (*visit).configure,
		"hands":     (*visit).countHands,
		"network":   (*visit).deskNetwork,
	}
}

func act(read func(*visit, *event.Event) (event.Action, error)) order {
	return func(v *visit, e *event.Event) (event.Change, error) {
		action, err := read(v, e)
		if err != nil {
			return event.Change{}, err
		}
		return v.venue.Do(v.code, action, v.consent())
	}
}

func simply(read func(*visit) event.Action) order {
	return act(func(v *visit, _ *event.Event) (event.Action, error) { return read(v), nil })
}

// once keeps a second press, or a reload, from doing an order twice: its form says which of the
// organiser's actions was the last.
func once(do order) order {
	return func(v *visit, e *event.Event) (event.Change, error) {
		if v.field("after") != "" && v.id("after") != e.Progress.Last.Number {
			return event.Change{}, event.Errorf(event.ErrStale, "the event had just changed, so nothing more was done; check it, and press again if need be")
		}
		return do(v, e)
	}
}

// A confirmation asks before an order is sent again with more fields.
type confirmation struct {
	Title, Yes, Action string
	Lines              []string
	Fields             url.Values
}

// obey does an order, and shows the desk with what came of it.
func (v *visit) obey(do order) error {
	e, err := v.venue.Event(v.code)
	if err != nil {
		return err
	}
	if err := v.r.ParseForm(); err != nil {
		return refuse("the form could not be read; go back and try again")
	}
	change, err := do(v, e)
	page := deskPage{Confirm: v.confirmation(e, err)}
	switch {
	case err == nil:
		e, page.Notes = change.Event, notesOf(e, change)
	case page.Confirm != nil:
		err = nil
	case statusOf(err) == http.StatusInternalServerError:
		// The desk stays up, so that the order can be given again once the disk has room.
	case strings.HasSuffix(v.r.URL.Path, "/result"):
		page.Sheet = v.newResultSheet(e)
	}
	return v.showDesk(e, page, err)
}

func notesOf(before *event.Event, change event.Change) []string {
	var notes []string
	for _, note := range change.Notes {
		// An undone arrival's name is only in the event as it was.
		if len(change.Event.People) < len(before.People) {
			notes = append(notes, discreet(before, note))
		} else {
			notes = append(notes, discreet(change.Event, note))
		}
	}
	if n := len(change.Cleared); n > 0 {
		notes = append(notes, "Cleared "+figure.Count(n, "match", "matches")+".")
	}
	return notes
}

func (v *visit) confirmation(e *event.Event, refused error) *confirmation {
	c := &confirmation{Action: v.r.URL.RequestURI(), Fields: maps.Clone(v.r.PostForm)}
	if errors.Is(refused, event.ErrPoolsFull) {
		c.Title, c.Yes, c.Lines = "The pools are full", "Make a pool larger", []string{"One pool can take an extra player, who plays everyone in it."}
		c.Fields.Set("squeeze", "on")
		return c
	}
	clears, asks := errors.AsType[*event.ClearsError](refused)
	if !asks {
		return nil
	}
	c.Title, c.Yes = "This will clear "+figure.Count(len(clears.Losses), "match", "matches"), "Clear and carry on"
	var agreed []string
	for i, loss := range clears.Losses {
		if agreed = append(agreed, loss.Match.String()); i < mostListed {
			c.Lines = append(c.Lines, figure.Capital(discreet(e, loss.Text)))
		}
	}
	if more := len(agreed) - mostListed; more > 0 {
		c.Lines = append(c.Lines, "And "+figure.Grouped(int64(more))+" more")
	}
	c.Fields.Set("clear", strings.Join(agreed, " "))
	return c
}

func (v *visit) consent() event.Consent {
	var c event.Consent
	for id := range strings.FieldsSeq(v.field("clear")) {
		c.Matches = append(c.Matches, event.ParseMatchID(id))
	}
	return c
}

func (v *visit) someone() event.Withdraw {
	return event.Withdraw{Entrant: event.EntrantID(v.id("entrant")), Person: event.PersonID(v.id("person"))}
}

// readAutoplay takes "all" for every match, so that a garbled number cannot play out the event.
func (v *visit) readAutoplay(*event.Event) (event.Action, error) {
	if v.match() == 0 && v.field("match") != "all" {
		return nil, refuse("%.20q is not a match", v.field("match"))
	}
	return event.Autoplay{Match: v.match(), Random: venue.Random()}, nil
}

func (v *visit) readArrival() event.Action {
	return event.Arrive{Name: v.field("name"), Group: v.field("group"), Squeeze: v.field("squeeze") != ""}
}

func (v *visit) readRename() event.Action {
	return event.Rename{Entrant: v.someone().Entrant, Person: v.someone().Person, Name: v.field("name")}
}

func (v *visit) readStart() event.Action {
	return event.Start{Round: event.Round{Stage: event.Stage(v.field("stage")), Number: v.id("number")}}
}

func (v *visit) readTally(e *event.Event) (event.Action, error) {
	tally, rules := event.Tally{Knockout: v.field("knockout") != ""}, e.Rules()
	if tally.Knockout {
		rules = e.RulesIn(event.KnockoutStage)
	}
	if v.field("remove") != "" {
		return tally, nil
	}
	var err error
	tally.Counts, err = v.readCounts(rules)
	return tally, err
}

func (v *visit) undo(*event.Event) (event.Change, error) {
	return v.venue.Undo(v.code, v.id("after"), v.consent())
}

func (v *visit) freeSeat(*event.Event) (event.Change, error) {
	e, err := v.venue.FreeSeat(v.code, v.someone().Person)
	return event.Change{Event: e, Notes: []string{"That name is free for another device."}}, err
}

// configure changes the settings that the form has a field for. Of a repeated field the last counts,
// so that a tick box can follow a hidden "off".
func (v *visit) configure(before *event.Event) (event.Change, error) {
	e, err := v.venue.Configure(v.code, func(s *event.Settings) {
		for field, values := range v.r.PostForm {
			switch value := values[len(values)-1]; field {
			case "title":
				s.Title = value
			case "room":
				s.Room = event.Room(value)
			case "name-style":
				s.Names = event.NameStyle(value)
			case "you-call-it":
				s.YouCallIt = value == "on"
			case "screen":
				s.Screen = value
			case "odds":
				s.Odds = event.Reveal(value)
			}
		}
	})
	change := event.Change{Event: e}
	if err == nil && e.Settings.Room != before.Settings.Room {
		room := strings.ToLower(labelOf(roomTerms[:], string(e.Settings.Room)))
		change.Notes = []string{"The lesson has moved to the " + room + " room, with its names, draw and results."}
	}
	return change, err
}

func (v *visit) countHands(e *event.Event) (event.Change, error) {
	hands, err := v.readCounts(e.Rules())
	if err != nil {
		return event.Change{}, err
	}
	e, err = v.venue.Configure(v.code, func(s *event.Settings) { s.Predictions = hands })
	return event.Change{Event: e}, err
}

func (v *visit) deskNetwork(e *event.Event) (event.Change, error) {
	return event.Change{Event: e}, v.applyNetwork(v.field("network"))
}
