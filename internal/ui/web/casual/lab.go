package casual

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

// A labPage is the odds lab: a form for the rules, and what follows from them.
type labPage struct {
	p       *lang.Printer
	rules   *sport.Rules
	tabs    []components.Link
	options components.OptionsForm
	// asked is the query that the page answers, and back the address of a match under way.
	asked, back string
	fractions   bool
	// pinned is the rules to compare with in place of the standard, or nil.
	pinned *sport.Rules

	// refused is set if the rules or the link were refused, and problem says why there are no odds.
	refused bool
	problem string
	wait    *wait
	// fileProblem says why an uploaded file was refused.
	fileProblem string

	odds       *labOdds
	simulation labSimulation
	sweep      labSweep
}

func (a app) lab(_ http.ResponseWriter, r request) { a.showLab(r, nil) }

func (a app) showLab(r request, badFile error) {
	back, name := a.matchUnderWay(r.query), r.words().Name()
	view := &labPage{
		p: r.P, rules: r.rules, tabs: a.gameTabs(r, "/lab", with(nil, "back", back)), options: r.optionsForm(),
		asked: with(r.query, "draw", "").Encode(), back: back, fractions: r.query.Has("fractions"), sweep: readSweep(r.P, r.rules, r.query),
	}
	view.options.Open, view.fileProblem = true, components.Refusal(r.P, badFile)
	var badPin, badRun error
	view.pinned, badPin = readPinned(r)
	view.simulation, badRun = readSimulation(r.query)
	refused := cmp.Or(badPin, badRun, r.refused)
	page := components.Page{
		Title: r.P.Sprintf("Odds lab: %s", name), Section: components.SectionOdds, Rules: r.rules, Back: back, Class: "pages", Status: statusOf(refused),
		Redraw: components.Redraw{ID: "settings"},
	}
	if refused != nil {
		// The form has a refusal of the rules beside its field.
		view.refused, view.problem = true, components.Refusal(r.P, cmp.Or(badPin, badRun))
	} else {
		page.URL = view.address()
		view.work(r, &page)
	}
	r.Render(page, view.draw())
}

// work fills in the page's parts in turn. Each part that fails says why, and the rest are still shown.
// Once one has to queue, those after it wait for the next request.
func (v *labPage) work(r request, page *components.Page) {
	ctx := r.impatient()
	again := page.URL
	if v.simulation.matches == 0 {
		again = components.Address(v.path(), r.query) // the script knows an answer by the query that it was asked
	}
	var err error
	v.odds, err = newLabOdds(ctx, v)
	err = v.rules.Odds().Explain(ctx, err)
	if v.wait = waitFor(r.P, err, page, again); v.wait != nil {
		return
	}
	v.problem = components.Refusal(v.p, err)

	err = v.simulation.play(ctx, v.p, v.rules)
	if v.simulation.wait = waitFor(r.P, err, page, again); v.simulation.wait != nil {
		return
	}
	v.simulation.problem = components.Refusal(v.p, err)

	if v.odds != nil {
		err = v.sweep.work(ctx, v.p, v.rules)
		if v.sweep.wait = waitFor(r.P, err, page, again); v.sweep.wait == nil {
			v.sweep.problem = components.Refusal(v.p, err)
		}
	}
}

// readPinned reads the field "against", which holds the query of other rules for the same sport.
func readPinned(r request) (*sport.Rules, error) {
	if r.query.Get("against") == "" || r.rules.Sport.File() != nil {
		return nil, nil
	}
	query, err := url.ParseQuery(r.query.Get("against"))
	if err != nil {
		return nil, lang.Errorf("the pinned rules in this link are garbled")
	}
	pinned, err := components.ReadRules(r.rules.Sport, query)
	if err != nil {
		return nil, lang.Errorf("the pinned rules do not work: %v", err)
	}
	return pinned, nil
}

// baseline is the rules to set some beside: those pinned, or else the standard. It is nil if they are
// the same rules.
func baseline(r, pinned *sport.Rules) (base *sport.Rules, err error) {
	switch base = r.Sport.Standard(); {
	case pinned != nil:
		base = pinned
	case r.HasBouts():
		// A team match is set beside a standard team match, whose figures mean the same.
		base, err = base.With(teamSwitches(r)...)
	}
	if err != nil || base.String() == r.String() {
		return nil, err
	}
	return base, nil
}

// teamSwitches are the changes that turn the standard rules into a series of bouts.
func teamSwitches(r *sport.Rules) []sport.Setting {
	return slices.DeleteFunc(r.Changes(), func(s sport.Setting) bool {
		changed, err := r.Sport.Rules(s)
		return err != nil || !changed.HasBouts()
	})
}

func (v *labPage) path() string { return "/lab/" + v.rules.Sport.Name }

// against is the field that pins the pinned rules.
func (v *labPage) against() string {
	if v.pinned == nil {
		return ""
	}
	return v.pinned.Query().Encode()
}

// kept is the fields that outlast a change of rules.
func (v *labPage) kept() url.Values {
	return with(v.sweep.fields(), "against", v.against(), "back", v.back)
}

// fields is all that the page shows besides its rules.
func (v *labPage) fields() url.Values {
	fields := with(v.kept(), "fractions", on(v.fractions))
	if s := v.simulation; s.matches > 0 {
		fields = with(fields, "matches", strconv.Itoa(s.matches), "seed", fmt.Sprint(s.seed), "follow", s.follow)
	}
	return fields
}

// address is this page with some fields changed, as in [with].
func (v *labPage) address(changes ...string) string {
	return addressWith("/lab", v.rules, with(v.fields(), changes...))
}

// download is the address of one of the page's files.
func (v *labPage) download(name string) string {
	return components.Address(v.path()+"/"+name, with(v.rules.Query(), "against", v.against()))
}

// besidesSweep is what the sweep's form passes on.
func (v *labPage) besidesSweep() url.Values {
	fields := v.rules.Query()
	for name, values := range v.fields() {
		if !v.sweep.fields().Has(name) {
			fields[name] = values
		}
	}
	return fields
}
