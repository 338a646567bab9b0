// Package eventpaper prints an event as it stands: pairings, pool sheets, the bracket, score sheets
// with names on, results and certificates.
package eventpaper

import (
	"context"
	_ "embed"
	"net/http"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

//go:embed event.css
var styles string

// Menu lists what can be printed for an event.
func Menu(p *lang.Printer) []paper.Kind {
	return []paper.Kind{
		{Name: "pairings", Title: p.Sprintf("Pairings"), Help: p.Sprintf("who plays whom, and at which table, for each round")},
		{Name: "pools", Title: p.Sprintf("Pool sheets"), Help: p.Sprintf("a grid for each pool, with its order of play")},
		{Name: "bracket", Title: p.Sprintf("Bracket"), Help: p.Sprintf("the knockout, filled in as far as it has gone")},
		{Name: "sheets", Title: p.Sprintf("Score sheets"), Help: p.Sprintf("one for each match that is left, with the names on")},
		{Name: "tally", Title: p.Sprintf("Class tally"), Help: p.Sprintf("to count how the matches ended")},
		{Name: "results", Title: p.Sprintf("Results"), Help: p.Sprintf("the standings, and the class against the odds")},
		{Name: "certificates", Title: p.Sprintf("Certificates"), Help: p.Sprintf("one for each pupil with a medal")},
	}
}

// MenuFor lists the kinds that an event has something for now.
func MenuFor(p *lang.Printer, e *event.Event) []paper.Kind {
	return slices.DeleteFunc(Menu(p), func(kind paper.Kind) bool { return checkPrintable(e, kind) != nil })
}

func checkPrintable(e *event.Event, kind paper.Kind) error {
	has := func(stage event.Stage) bool {
		return slices.ContainsFunc(e.Matches, func(m *event.Match) bool { return m.Stage == stage })
	}
	switch {
	case kind.Name == "pools" && !has(event.PoolStage):
		return event.Errorf(event.ErrRefused, "this event has no pools: print its pairings instead")
	case kind.Name == "bracket" && !has(event.KnockoutStage) && !has(event.PlayOffStage):
		return event.Errorf(event.ErrRefused, "this event has no knockout: print its pairings instead")
	case kind.Name == "sheets" && e.Over():
		return event.Errorf(event.ErrRefused, "no match is left to print a score sheet for")
	case kind.Name == "certificates" && !slices.ContainsFunc(e.Standings(), func(s event.Standing) bool { return s.Medal != "" }):
		return event.Errorf(event.ErrRefused, "there are no medals yet: enter the last results, or finish the event")
	}
	return nil
}

// An Order says what to print.
type Order struct {
	Kind paper.Kind
	Size paper.Size
	// Round keeps pairings and score sheets to one of the event's rounds, counted from 1 through all
	// its stages. Zero is every round.
	Round int
}

// A builder adds an event's pages to a document.
type builder struct {
	e   *event.Event
	p   *lang.Printer
	w   event.Words
	doc *paper.Document
}

// Make makes the paper, with names in full.
func Make(ctx context.Context, p *lang.Printer, e *event.Event, o Order) (*paper.Document, error) {
	if err := checkPrintable(e, o.Kind); err != nil {
		return nil, err
	}
	subject := e.Settings.Title
	if subject == "" {
		subject = e.Rules().Words(p).About().Title + " " + e.Code
	}
	b := builder{e, p, e.Words(p, event.FullNames), paper.NewDocument(p, o.Kind, subject, o.Size)}
	b.doc.CSS = styles
	rounds, err := b.rounds(o.Round)
	if err != nil {
		return nil, err
	}
	switch o.Kind.Name {
	case "pairings":
		b.addPairings(rounds)
	case "pools":
		b.addPools()
	case "bracket":
		b.addBrackets()
	case "sheets":
		b.addSheets(rounds)
	case "tally":
		b.addTallies()
	case "results":
		b.addStandings()
		err = b.addComparisons(ctx)
	case "certificates":
		b.addCertificates()
	}
	if err == nil && b.doc.Pages() == 0 {
		err = event.Errorf(event.ErrRefused, "no match is left to print there: choose another round")
	}
	return b.doc, err
}

// ServeKind answers a request for one kind of paper, whose query may have paper and round. The caller
// decides who may see the event.
func ServeKind(w http.ResponseWriter, r *http.Request, p *lang.Printer, e *event.Event, kind string) {
	o, q := Order{}, r.URL.Query()
	var err error
	if o.Kind, err = paper.FindKind(Menu(p), kind); err != nil {
		paper.Refuse(w, r, p, http.StatusNotFound, err)
		return
	}
	if o.Size, err = paper.ParseSize(q.Get("paper")); err != nil {
		paper.Refuse(w, r, p, http.StatusBadRequest, err)
		return
	}
	if round := q.Get("round"); round != "" {
		if o.Round, err = strconv.Atoi(round); err != nil {
			paper.Refuse(w, r, p, http.StatusBadRequest, lang.Errorf("round cannot be %.40q: it must be a number, such as 2", round))
			return
		}
	}
	d, err := Make(r.Context(), p, e, o)
	if err != nil {
		paper.Refuse(w, r, p, http.StatusUnprocessableEntity, err)
		return
	}
	q.Set("paper", string(o.Size.Other()))
	d.Links = []paper.Link{o.Size.Other().Link(p, r.URL.Path+"?"+q.Encode())}
	w.Header().Set("Cache-Control", "no-store") // it has children's names
	d.Serve(w, r)
}
