// Package eventpaper prints an event as it stands: pairings, pool sheets, the bracket, score sheets
// with names on, results and certificates.
package eventpaper

import (
	"context"
	"embed"
	"fmt"
	"html/template"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/paper"
)

var (
	//go:embed templates/*.html
	files embed.FS
	//go:embed event.css
	styles string

	templates = sync.OnceValue(func() *template.Template { return paper.Templates(files, "templates/*.html") })
)

// Kinds lists what can be printed for an event.
func Kinds() []paper.Kind {
	return []paper.Kind{
		{Name: "pairings", Title: "Pairings", Help: "who plays whom, and at which table, for each round"},
		{Name: "pools", Title: "Pool sheets", Help: "a grid for each pool, with its order of play"},
		{Name: "bracket", Title: "Bracket", Help: "the knockout, filled in as far as it has gone"},
		{Name: "sheets", Title: "Score sheets", Help: "one for each match that is left, with the names on"},
		{Name: "tally", Title: "Class tally", Help: "to count how the matches ended"},
		{Name: "results", Title: "Results", Help: "the standings, and the class against the odds"},
		{Name: "certificates", Title: "Certificates", Help: "one for each pupil with a medal"},
	}
}

// Available lists the kinds that an event has something for now.
func Available(e *event.Event) []paper.Kind {
	return slices.DeleteFunc(Kinds(), func(kind paper.Kind) bool { return lacks(e, kind) != nil })
}

func lacks(e *event.Event, kind paper.Kind) error {
	has := func(stage event.Stage) bool {
		return slices.ContainsFunc(e.Matches, func(m *event.Match) bool { return m.Stage == stage })
	}
	switch {
	case kind.Name == "pools" && !has(event.PoolStage):
		return refuse("this event has no pools: print its pairings instead")
	case kind.Name == "bracket" && !has(event.KnockoutStage):
		return refuse("this event has no knockout: print its pairings instead")
	case kind.Name == "sheets" && e.Over():
		return refuse("no match is left to print a score sheet for")
	case kind.Name == "certificates" && !slices.ContainsFunc(e.Standings(), func(s event.Standing) bool { return s.Medal != "" }):
		return refuse("there are no medals yet: enter the last results, or finish the event")
	}
	return nil
}

func refuse(format string, args ...any) error { return event.Errorf(event.ErrRefused, format, args...) }

// An Order says what to print.
type Order struct {
	Kind paper.Kind
	Size paper.Size
	// Round keeps pairings and score sheets to one of the event's rounds, counted from 1 through all
	// its stages. Zero is every round.
	Round int
}

// Make makes the paper, with names in full.
func Make(ctx context.Context, e *event.Event, o Order) (*paper.Document, error) {
	if err := lacks(e, o.Kind); err != nil {
		return nil, err
	}
	p := printer{e, &paper.Document{Title: o.Kind.Title + ": " + title(e), Size: o.Size, CSS: styles}}
	rounds, err := p.rounds(o.Round)
	if err != nil {
		return nil, err
	}
	switch o.Kind.Name {
	case "pairings":
		p.addPairings(rounds)
	case "pools":
		p.addPools()
	case "bracket":
		p.addBrackets()
	case "sheets":
		p.addSheets(rounds)
	case "tally":
		p.addTallies()
	case "results":
		p.addStandings()
		err = p.addComparisons(ctx)
	case "certificates":
		p.addCertificates()
	}
	if err == nil && p.doc.Pages() == 0 {
		err = refuse("no match is left to print there: choose another round")
	}
	return p.doc, err
}

// Serve answers a request for one kind of paper, whose query may have paper and round. The caller
// decides who may see the event.
func Serve(w http.ResponseWriter, r *http.Request, e *event.Event, kind string) {
	o, q := Order{}, r.URL.Query()
	var err error
	if o.Kind, err = paper.FindKind(Kinds(), kind); err != nil {
		paper.Refuse(w, http.StatusNotFound, err)
		return
	}
	if o.Size, err = paper.ParseSize(q.Get("paper")); err != nil {
		paper.Refuse(w, http.StatusBadRequest, err)
		return
	}
	if round := q.Get("round"); round != "" {
		if o.Round, err = strconv.Atoi(round); err != nil {
			paper.Refuse(w, http.StatusBadRequest, fmt.Errorf("round cannot be %.40q: it must be a number, such as 2", round))
			return
		}
	}
	d, err := Make(r.Context(), e, o)
	if err != nil {
		paper.Refuse(w, http.StatusUnprocessableEntity, err)
		return
	}
	q.Set("paper", string(o.Size.Other()))
	d.Links = []paper.Link{{Label: "Use " + o.Size.Other().Label() + " paper", URL: "?" + q.Encode()}}
	w.Header().Set("Cache-Control", "no-store") // it has children's names
	d.Serve(w)
}

type printer struct {
	*event.Event
	doc *paper.Document
}

func add[T any](p printer, name string, data T) { paper.Add(p.doc, templates().Lookup(name), data) }

func title(e *event.Event) string {
	if e.Settings.Title != "" {
		return e.Settings.Title
	}
	return e.Rules().About().Title + " " + e.Code
}

// A head is what stands at the top and the foot of a page.
type head struct {
	Kicker, Heading string
	// Event and Class are the organiser's own words.
	Event, Class  string
	Caption, Foot string
}

func (p printer) head(kind, heading string, stage event.Stage, class event.NameID) head {
	rules := p.RulesIn(stage)
	return head{Kicker: rules.About().Title + " · " + kind, Heading: heading, Event: p.Settings.Title, Class: p.Names[class],
		Caption: rules.Caption(), Foot: strings.TrimSpace("Event " + p.Code)}
}

// part is the head of page i of a list that takes several.
func (h head) part(i, of int) head {
	if of > 1 {
		h.Heading += fmt.Sprintf(" (%d of %d)", i+1, of)
	}
	return h
}

// room is the millimetres of a page that are left for rows, under the longest of headings.
const room = 208.0

// paginate shares rows out between as few pages as hold them.
func paginate[T any](rows []T, height func(T) float64) [][]T {
	var pages [][]T
	left := 0.0
	for _, row := range rows {
		if height(row) > left {
			pages, left = append(pages, nil), room
		}
		pages[len(pages)-1], left = append(pages[len(pages)-1], row), left-height(row)
	}
	return pages
}
