package desk

import (
	"context"
	"errors"
	"time"

	"github.com/a-h/templ"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A view is the desk of one event at one place. The desk may be mirrored on the projector, so w gives
// names in the projector's style. It has what all the tabs share, and each tab has a type that embeds it.
type view struct {
	place
	p    *lang.Printer
	e    *event.Event
	w    event.Words
	form form
	// languages are those that the projector and the paper can be in.
	languages lang.Languages
	// connection is nil for a host without a network.
	connection *Connection
	storage    *StorageReport
	idleFor    func(*event.Event, event.MatchID) time.Duration
}

func (d *Desk) newView(r *classroom.Request, e *event.Event) *view {
	return &view{
		place: readPlace(r), p: r.P, e: e, w: e.Words(r.P, e.Settings.Names), languages: r.Languages(),
		connection: d.connection(r, e.Code), storage: d.storage(r), idleFor: d.config.IdleFor,
	}
}

// tabRegions are the parts of the tab that are kept up to date, each by itself. So a form is left alone,
// with what was typed in it and any message, while results arrive around it.
func (v *view) tabRegions(ctx context.Context) []templ.Component {
	switch v.tab {
	case standingsTab:
		return standingsView{v}.regions()
	case peopleTab:
		return peopleView{v}.regions()
	case oddsTab:
		return oddsView{v}.regions(ctx)
	case printTab:
		return printView{v}.regions()
	case settingsTab:
		return settingsView{v}.regions()
	default:
		return tablesView{v}.regions()
	}
}

// about is the line under the title.
func (v *view) about() string {
	rules := v.e.Rules().Words(v.p).Summary()
	if later := v.e.RulesIn(event.KnockoutStage); v.e.Format.Schedule == event.PoolsKnockout && later.String() != v.e.Rules().String() {
		poolRules, knockoutRules := rules, later.Words(v.p).Summary()
		rules = v.p.Sprintf("%s, then %s", poolRules, knockoutRules)
	}
	return classroom.JoinLabels(scheduleLabel(v.p, v.e.Format.Schedule), playerCount(v.p, len(v.e.People)), rules)
}

// paper is the address of some paper, in the language chosen for it.
func (v *view) paper(address string) string {
	if p, chosen := v.languages.Find(v.e.Settings.PaperLanguage); chosen {
		return lang.WithLanguage(address, p)
	}
	return address
}

// languageOf is the language that a setting names or, without one, the desk's own.
func (v *view) languageOf(setting string) *lang.Printer {
	if p, chosen := v.languages.Find(setting); chosen {
		return p
	}
	return v.p
}

// An overlay is what lies on top of the desk after a press. Updates leave it alone.
type overlay struct {
	notes []string
	// newPairs means that the notes name pairs that have changed, and so must stay until they are read.
	newPairs bool
	problem  string
	sheet    *resultSheet
	confirm  *confirmation
}

func (d *Desk) show(r *classroom.Request) error {
	e, err := d.config.Venue.Event(r.Code)
	if errors.Is(err, event.ErrDamaged) {
		showDamaged(r, err)
		return nil
	} else if err != nil {
		return err
	}
	v := d.newView(r, e)
	v.render(r, overlay{sheet: v.newResultSheet(r)}, nil)
	return nil
}

func (v *view) render(r *classroom.Request, o overlay, refused error) {
	title := classroom.JoinLabels(classroom.Title(v.p, v.e), v.p.Sprintf("desk"))
	page := components.Page{Title: title, Rules: v.e.Rules(), URL: v.here(), Status: classroom.Status(refused), Bare: true, Class: "desk"}
	r.Render(page, v.page(v.tabRegions(r.Context()), o))
}

func (d *Desk) stream(r *classroom.Request) error {
	watcher, err := d.config.Venue.Watch(r.Code, 0)
	if err != nil {
		return err
	}
	defer watcher.Stop()
	var drawn *view
	var rolls classroom.RollThrottle
	r.Stream(classroom.Feed{Changed: watcher.Changed, Every: time.Second, Overview: true, Draw: func() ([]templ.Component, error) {
		e := watcher.Event()
		if rolls.Skip(e) {
			return nil, nil
		}
		v := d.newView(r, e)
		if drawn != nil && !v.mayDifferFrom(drawn) {
			return nil, nil
		}
		drawn = v
		return append([]templ.Component{v.top(), v.remote()}, v.tabRegions(r.Context())...), nil
	}})
	return nil
}

// mayDifferFrom saves drawing a tab on which neither rolls nor the passing of time can show.
func (v *view) mayDifferFrom(drawn *view) bool {
	onTables := v.tab == tablesTab && v.e.DevicesOn()
	return !v.e.OnlyRolledSince(drawn.e) || onTables || v.tab == settingsTab
}
