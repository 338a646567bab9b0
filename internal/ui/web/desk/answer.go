package desk

import (
	"errors"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
)

// handleCommand does a command, and shows the desk with what came of it.
func (d *Desk) handleCommand(do command) classroom.Handler {
	return func(r *classroom.Request) error {
		e, err := d.config.Venue.Event(r.Code)
		if err != nil {
			return err
		}
		if r.ParseForm() != nil {
			return event.Errorf(event.ErrRefused, "the form could not be read; go back and try again")
		}
		result, refused := do(r, e)
		if refused != nil {
			// What got in ahead of the command may be why it was refused.
			if now, err := d.config.Venue.Event(r.Code); err == nil {
				e = now
			}
			d.newView(r, e).showRefusal(r, refused)
			return nil
		}
		d.newView(r, result.Event).render(r, result.overlay(r.P), nil)
		return nil
	}
}

func (result outcome) overlay(p *lang.Printer) overlay {
	var o overlay
	if result.Before != nil {
		o.notes, o.newPairs = result.Say(p, result.Event.Settings.Names), len(result.Repaired()) > 0
	}
	if cleared := len(result.Cleared); cleared > 0 {
		o.notes = append(o.notes, p.Plural(cleared, "Cleared %d match.", "Cleared %d matches.", cleared))
	}
	if result.note != "" {
		o.notes = append(o.notes, result.note)
	}
	return o
}

// showRefusal keeps the desk up whatever went wrong, so that the command can be given again: mended,
// agreed to, or once the disk has room.
func (v *view) showRefusal(r *classroom.Request, refused error) {
	if c := v.confirmation(r, refused); c != nil {
		v.render(r, overlay{confirm: c}, nil)
		return
	}
	fields, _ := errors.AsType[fieldErrors](refused)
	say := func(err error) string { return classroom.Refusal(v.w, err) }
	v.form = newForm(r.PostForm, fields, say)
	var o overlay
	if strings.HasSuffix(r.URL.Path, "/result") && classroom.Status(refused) != http.StatusInternalServerError {
		o.sheet = v.newResultSheet(r)
	}
	if fields == nil {
		o.problem = say(refused)
	} else if o.sheet == nil && v.tab != tabOf(r) {
		// A program's request may name no tab, and then the field is not on the page.
		o.problem = say(fields.Unwrap()[0])
	}
	v.render(r, o, refused)
}

// tabOf is the tab that has the fields of a request's command.
func tabOf(r *classroom.Request) tab {
	switch r.URL.Path[strings.LastIndex(r.URL.Path, "/")+1:] {
	case "add", "rename":
		return peopleTab
	case "hands", "tally":
		return oddsTab
	}
	return settingsTab
}

// A confirmation asks before a command is sent again with the fields that give consent.
type confirmation struct {
	title, yes, action string
	lines              []string
	fields             url.Values
}

// confirmation is nil unless a refusal is one that the organiser may overrule.
func (v *view) confirmation(r *classroom.Request, refused error) *confirmation {
	const maxListed = 12
	p, c := v.p, &confirmation{action: r.URL.RequestURI(), fields: maps.Clone(r.PostForm)}
	if errors.Is(refused, event.ErrPoolsFull) {
		c.title, c.yes = p.Sprintf("The pools are full"), p.Sprintf("Make a pool larger")
		c.lines = []string{p.Sprintf("One pool can take an extra player, who plays everyone in it.")}
		c.fields.Set("squeeze", "on")
		return c
	}
	needed, asks := errors.AsType[*event.ConsentError](refused)
	if !asks {
		return nil
	}
	c.title, c.yes, c.lines = needed.Title(p), needed.Yes(p), needed.Lines(p, v.e.Settings.Names)
	if more := len(c.lines) - maxListed; more > 0 {
		c.lines = append(c.lines[:maxListed], p.Plural(more, "And %d more", "And %d more", more))
	}
	// Consent may be asked for in steps, and what was agreed to before still holds.
	agreed := strings.Fields(c.fields.Get("clear"))
	for _, loss := range needed.Losses {
		agreed = append(agreed, loss.Match.String())
	}
	c.fields.Set("clear", strings.Join(agreed, " "))
	if len(needed.Medals) > 0 {
		c.fields.Set("medals", "on")
	}
	return c
}

func readConsent(r *classroom.Request) event.Consent {
	c := event.Consent{Medals: r.FormValue("medals") != ""}
	for id := range strings.FieldsSeq(r.FormValue("clear")) {
		c.Matches = append(c.Matches, event.ParseMatchID(id))
	}
	return c
}
