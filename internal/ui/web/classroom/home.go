package classroom

import (
	"cmp"
	"net/http"
	"strings"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
)

var scheduleTerms = [...]style.Term{
	{Key: string(event.Rotation), Label: "Rotation", Meaning: "Everyone plays in every round, against someone new."},
	{Key: string(event.Pools), Label: "Pools", Meaning: "All play all, in small groups."},
	{Key: string(event.Knockout), Label: "Knockout", Meaning: "Winners go on until one is left."},
	{Key: string(event.PoolsKnockout), Label: "Pools, then knockout", Meaning: "The pools seed a knockout for everyone."},
}

var roomTerms = [...]style.Term{
	{Key: string(event.Projector), Label: "Projector", Meaning: "Real dice. You tap in each table’s result."},
	{Key: string(event.Devices), Label: "Devices", Meaning: "The app rolls, on a device for each pupil or pair."},
	{Key: string(event.Paper), Label: "Paper", Meaning: "Real dice and printed sheets. You type in the results later."},
}

func labelOf(terms []style.Term, key string) string {
	for _, term := range terms {
		if term.Key == key {
			return term.Label
		}
	}
	return key
}

func titleOf(e *event.Event) string { return cmp.Or(e.Settings.Title, e.Rules().About().Title) }

type homePage struct {
	Note       string
	Events     []listed
	Connection connection
}

type listed struct {
	venue.Summary
	Title, About string
}

func (v *visit) home() error {
	if !v.isOrganiser() {
		v.askForKey(http.StatusOK, "")
		return nil
	}
	return v.listEvents("")
}

func (v *visit) listEvents(note string) error {
	summaries, err := v.venue.List()
	if err != nil {
		return err
	}
	v.code = "" // the connection check here is for no one event
	page := homePage{Note: note, Connection: v.connection()}
	for _, s := range summaries {
		about := []string{
			figure.Capital(s.Format.Game), strings.ToLower(labelOf(scheduleTerms[:], string(s.Format.Schedule))),
			figure.Count(s.Players, "player", "players"),
		}
		page.Events = append(page.Events, listed{s, cmp.Or(s.Settings.Title, "Dice "+s.Format.Game), strings.Join(about, ", ")})
	}
	v.render(components.Page{Title: "Events", Section: "Events", URL: "/events", Class: "pages"}, "events", page)
	return nil
}

func (v *visit) delete() error {
	if v.r.PostFormValue("sure") == "" {
		return refuse("deleting cannot be undone, so tick the box to say that you are sure")
	}
	v.rooms.forget(v.code)
	if err := v.venue.Delete(v.code); err != nil {
		return err
	}
	return v.listEvents("Event " + v.code + " has been erased, with all its names.")
}
