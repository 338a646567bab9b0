package casual

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

const (
	mostSimulated = 1_000_000
	// mostBars keeps a table of hundreds of final scores readable. The CSV has them all.
	mostBars = 24
)

type labPage struct {
	Rules     *sport.Rules
	Tabs      []components.Link
	Options   components.Options
	Fractions bool
	Problem   string
	Refused   bool
	Glance    []components.Bar
	Fairness  fairness
	Charts    []components.Bars

	Runs       []components.Link
	Closing    *components.Closing
	RunProblem string
	TOML, CSV  string
}

// Lead is the charts that come before the simulation, and Rest those after it.
func (p labPage) Lead() []components.Bars { return p.Charts[:min(len(p.Charts), 3)] }

func (p labPage) Rest() []components.Bars { return p.Charts[len(p.Lead()):] }

func (a app) lab(w http.ResponseWriter, r request) {
	rules, path := r.rules, "/lab/"+r.rules.Sport.Name
	data := labPage{
		Rules: rules, Tabs: tabs("/lab", rules), Options: r.options(), Fractions: r.query.Has("fractions"),
		TOML: components.Address(path+"/rules.toml", rules.Query()), CSV: components.Address(path+"/odds.csv", rules.Query()),
	}
	data.Options.Open = true
	matches, badMatches := readNumber(r.query, "matches", 0, 1, mostSimulated)
	seed, badSeed := readSeed(r.query)
	refused := cmp.Or(r.refused, badMatches, badSeed)
	page := components.Page{Title: "Odds lab: " + rules.Sport.Name, Section: "Odds", Rules: rules, Class: "pages", Status: statusOf(refused)}
	if refused != nil {
		data.Problem, data.Refused = components.Sentence(refused), true
		a.Render(w, page, pages, "lab", data)
		return
	}

	query := with(rules.Query(), "fractions", on(data.Fractions))
	data.Problem = components.Sentence(rules.Explain(r.ctx, data.chart(r.ctx)))
	data.Runs = runs(path, query, seed, matches)
	if matches > 0 {
		query = with(query, "matches", strconv.Itoa(matches), "seed", fmt.Sprint(seed))
		closing, err := simulate(r.ctx, rules, seed, int64(matches))
		data.Closing, data.RunProblem = closing, components.Sentence(err)
	}
	page.URL = components.Address(path, query)
	a.Render(w, page, pages, "lab", data)
}

// standardFor is the rules to set some beside, or nil if they are those rules themselves.
func standardFor(r *sport.Rules) (standard *sport.Rules, err error) {
	standard = r.Sport.Standard()
	// A team match is set beside a standard team match, whose figures mean the same.
	if r.HasBouts() {
		standard, err = standard.With(teamSwitches(r)...)
	}
	if err != nil || standard.String() == r.String() {
		return nil, err
	}
	return standard, nil
}

// reports is the odds of some rules and, if they differ from the standard, the standard's too.
func reports(ctx context.Context, r *sport.Rules) (these, standard sport.Report, err error) {
	if these, err = r.Report(ctx); err != nil {
		return nil, nil, err
	}
	base, err := standardFor(r)
	if base != nil {
		standard, err = base.Report(ctx)
	}
	return these, standard, err
}

// teamSwitches are the changes that turn the standard rules into a series of bouts.
func teamSwitches(r *sport.Rules) []sport.Setting {
	return slices.DeleteFunc(r.Changes(), func(s sport.Setting) bool {
		changed, err := r.Sport.Rules(s)
		return err != nil || !changed.HasBouts()
	})
}

func (p *labPage) chart(ctx context.Context) error {
	report, standard, err := reports(ctx, p.Rules)
	if err != nil {
		return err
	}
	p.Fairness = judge(report, standard)
	for _, table := range report {
		rows := sport.SideBySide(table, standard)
		if len(rows) == 0 {
			continue
		}
		title := table.Title
		if len(rows) > mostBars {
			rows, title = rows[:mostBars], fmt.Sprintf("%s (the first %d of %d)", title, mostBars, len(rows))
		}
		bars := components.NewBars("odds-"+table.Key, title, "Standard", rows, p.Fractions)
		p.Charts = append(p.Charts, bars)
		if table.Key == "result" || table.Key == "averages" {
			p.Glance = append(p.Glance, bars.Rows...)
		}
	}
	length, err := lengthChart(ctx, p.Rules)
	if err == nil {
		p.Charts = append(p.Charts, length)
	}
	return err
}

// runs offers each size of simulation. A larger one carries on from the last; others start afresh.
func runs(path string, query url.Values, seed game.Seed, played int) []components.Link {
	var links []components.Link
	for n := 10; n <= mostSimulated; n *= 10 {
		next := seed
		if n <= played {
			next = newSeed()
		}
		address := components.Address(path, with(query, "matches", strconv.Itoa(n), "seed", fmt.Sprint(next)))
		links = append(links, components.Link{Label: figure.Grouped(int64(n)), URL: address, Current: n == played})
	}
	return links
}

// simulate plays so many matches, and looks at them after 10, 100 and so on. If time runs out, it
// gives the samples that it has with the error.
func simulate(ctx context.Context, r *sport.Rules, seed game.Seed, matches int64) (*components.Closing, error) {
	var sizes []int64
	for n := int64(10); n < matches; n *= 10 {
		sizes = append(sizes, n)
	}
	exact, unsolved := r.CategoryOdds(ctx)
	if unsolved != nil {
		for _, category := range r.Categories() {
			exact = append(exact, style.Row{Key: category.Key, Label: category.Label})
		}
	}
	samples, err := components.Simulate(ctx, r, seed, append(sizes, matches)...)
	if len(samples) == 0 {
		return nil, err
	}
	return components.NewClosing(exact, samples), err
}

func (a app) rulesFile(w http.ResponseWriter, r request) {
	if a.playable(w, r) {
		attach(w, r.rules.Sport.Name+"-rules.toml", "application/toml")
		_, _ = io.WriteString(w, r.rules.File()) // a visitor who has left needs no answer
	}
}

func (a app) oddsFile(w http.ResponseWriter, r request) {
	if !a.playable(w, r) {
		return
	}
	report, standard, err := reports(r.ctx, r.rules)
	if err != nil {
		a.Fail(w, http.StatusUnprocessableEntity, "No odds to download", r.rules.Explain(r.ctx, err))
		return
	}
	attach(w, r.rules.Sport.Name+"-odds.csv", "text/csv")
	_ = text.WriteExcelCSV(w, report.CSV(standard)) // as above
}

func attach(w http.ResponseWriter, name, kind string) {
	w.Header().Set("Content-Type", kind+"; charset=utf-8")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}
