package casual

import (
	"context"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/tune"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/ui/web/workshop"
)

// aimRows is how many aims the form has room for, besides fairness.
const aimRows = 3

// A tunerPage searches for rules that meet some aims. The lab and the workshop both lead to it.
type tunerPage struct {
	p     *lang.Printer
	rules *sport.Rules
	// report has the figures that can be aimed for. It is nil if the rules could not be solved.
	report       sport.Report
	fromWorkshop bool
	fair         bool
	aims         [aimRows]aim

	// wants is empty unless the form has aims and all of them make sense.
	wants []tune.Want

	problem string
	wait    *wait
	// stop is the page with the same aims and no search.
	stop    string
	outcome *tune.Outcome
}

// An aim is one row of the form: a figure's key, "=", "<" or ">", and a number as it was typed.
type aim struct {
	number                  string
	figure, relation, value string
	problem                 string
}

// tuner answers at once that it is searching, and searches when it is asked again with "wait". So there is
// a page to look at and to leave, even where a search holds the only thread.
func (a app) tuner(_ http.ResponseWriter, r request) {
	if !r.playable() {
		return
	}
	v := &tunerPage{p: r.P, rules: r.rules, fair: r.query.Has("fair")}
	v.fromWorkshop = r.query.Get("from") == "workshop" && r.rules.Sport.File() != nil
	for i := range v.aims {
		n := strconv.Itoa(i + 1)
		v.aims[i] = aim{number: n, figure: r.query.Get("aim" + n), relation: r.query.Get("is" + n), value: strings.TrimSpace(r.query.Get("value" + n))}
	}
	name := r.words().Name()
	here := with(r.query, "wait", "", "lang", "")
	page := components.Page{
		Title: r.P.Sprintf("Find better rules: %s", name), Section: components.SectionOdds, Rules: r.rules, URL: components.Address(v.path(), here), Class: "pages",
	}
	v.stop = components.Address(v.path(), with(here, "stop", "on"))
	ctx := r.impatient()
	err := v.readWants(ctx, r.query.Has("search"))
	switch {
	case err != nil || len(v.wants) == 0 || r.query.Has("stop"):
	case r.query.Has("wait"):
		err = v.search(ctx)
	default:
		message := r.P.Sprintf("Each change is solved exactly, so this can take a while.")
		v.wait = askAgainSoon(&page, message, components.Address(v.path(), with(r.query, "wait", "on")))
	}
	if err = r.rules.Odds().Explain(ctx, err); err != nil {
		if v.wait = waitFor(r.P, err, &page, components.Address(v.path(), r.query)); v.wait == nil {
			v.problem = components.Refusal(r.P, err)
		}
	}
	if v.report != nil {
		page.Redraw = components.Redraw{ID: "aims"}
	}
	r.Render(page, v.draw())
}

// readWants solves the rules as they are, and reads the aims against their figures.
func (v *tunerPage) readWants(ctx context.Context, pressed bool) (err error) {
	if v.report, err = v.rules.Words(v.p).Report(ctx); err != nil {
		v.report = nil
		return err
	}
	var wants []tune.Want
	if v.fair {
		wants = append(wants, tune.Fair())
	}
	refused := false
	for i := range v.aims {
		if a := &v.aims[i]; a.figure != "" || a.value != "" {
			want, err := v.readAim(*a)
			a.problem, refused = components.Refusal(v.p, err), refused || err != nil
			wants = append(wants, want)
		}
	}
	if len(wants) == 0 && pressed {
		return lang.Errorf("turn on “A fair game”, or choose a figure to aim for")
	} else if !refused {
		v.wants = wants
	}
	return nil
}

// searching reports whether the page is waiting for a search, and not just for the rules' own odds.
func (v *tunerPage) searching() bool { return v.wait != nil && len(v.wants) > 0 }

func (v *tunerPage) search(ctx context.Context) error {
	outcome, err := tune.Search(ctx, tune.Request{Rules: v.rules, Wants: v.wants, Lang: v.p})
	if err == nil {
		v.outcome = &outcome
	}
	return err
}

var plainNumber = regexp.MustCompile(`^\d{1,6}([.,]\d{1,2})?$`)

func (v *tunerPage) readAim(a aim) (want tune.Want, err error) {
	_, row, known := v.figure(a.figure)
	typed := strings.TrimSpace(strings.TrimSuffix(a.value, "%"))
	value := strings.ReplaceAll(typed, ",", ".")
	size, _ := strconv.ParseFloat(value, 64) // the pattern has the last word
	switch {
	case !known:
		return want, lang.Errorf("choose the figure that this number is for")
	case row.Average && (!plainNumber.MatchString(typed) || strings.HasSuffix(a.value, "%")):
		return want, lang.Errorf("type a number, such as 20 or 7.5")
	case !row.Average && (!plainNumber.MatchString(typed) || size > 100):
		return want, lang.Errorf("type a percentage from 0 to 100, such as 25")
	case !row.Average:
		value += "%"
	}
	if a.relation != "<" && a.relation != ">" {
		a.relation = "="
	}
	return tune.ParseWant(a.figure + a.relation + value)
}

func figureKey(t style.Table, row style.Row) string { return t.Key + "." + row.Key }

func (v *tunerPage) figure(key string) (style.Table, style.Row, bool) {
	for _, t := range v.report {
		if at := slices.IndexFunc(t.Rows, func(row style.Row) bool { return figureKey(t, row) == key }); at >= 0 {
			return t, t.Rows[at], true
		}
	}
	return style.Table{}, style.Row{}, false
}

// figureLabel names a figure, and gives its value under the rules as they are.
func (v *tunerPage) figureLabel(t style.Table, row style.Row) string {
	table, label, now := t.Title, row.Label, row.Format(v.p)
	return v.p.Sprintf("%s: %s (now %s)", table, label, now)
}

// A tunedFigure is one of a result's figures, beside what it was.
type tunedFigure struct{ table, label, value, was string }

func (v *tunerPage) figures(c tune.Candidate) (figures []tunedFigure) {
	for _, f := range c.Figures {
		t, row, _ := v.figure(f.Key)
		was := row.Format(v.p)
		row.Value = f.Value
		figures = append(figures, tunedFigure{t.Title, lang.Capital(row.Label), row.Format(v.p), v.p.Sprintf("was %s", was)})
	}
	return figures
}

func (v *tunerPage) relations(a aim) []choice {
	return []choice{
		{Key: "=", Label: v.p.Sprintf("about"), Current: a.relation != "<" && a.relation != ">"},
		{Key: "<", Label: v.p.Sprintf("less than"), Current: a.relation == "<"},
		{Key: ">", Label: v.p.Sprintf("more than"), Current: a.relation == ">"},
	}
}

func (v *tunerPage) path() string { return "/tune/" + v.rules.Sport.Name }

// kept is what the form passes on.
func (v *tunerPage) kept() url.Values {
	if v.fromWorkshop {
		return with(v.rules.Query(), "from", "workshop")
	}
	return v.rules.Query()
}

// origin is the page that led here, showing some rules.
func (v *tunerPage) origin(r *sport.Rules) string {
	if v.fromWorkshop {
		return workshop.Address(r)
	}
	return components.RulesAddress("/lab", r)
}
