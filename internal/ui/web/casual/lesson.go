package casual

import (
	"cmp"
	"context"
	"math"
	"net/http"
	"net/url"

	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/ui/web/components"
)

const (
	mostCounted = 9999
	mostMinutes = 120
	classTables = 15
)

// lessonSteps are the quick lesson's pages, in order.
var lessonSteps = [...]style.Term{{Key: "play", Label: "1 Play"}, {Key: "count", Label: "2 Count"}, {Key: "reveal", Label: "3 Reveal"}}

type lessonPage struct {
	Rules       *sport.Rules
	Tabs, Steps []components.Link
	Step        string
	// Hidden is what the step's form passes on.
	Hidden url.Values

	Guide    style.Guide
	Minutes  int
	Counters []counter
	Total    int
	Reveal   *components.Reveal
}

type counter struct {
	style.Term
	N int
}

// lesson is the quick lesson. Its counts are in its address, so a reload keeps them.
func (a app) lesson(w http.ResponseWriter, r request) {
	if !a.playable(w, r) {
		return
	}
	data := lessonPage{Rules: r.rules, Tabs: tabs("/lesson", r.rules), Step: r.query.Get("step")}
	if r.query.Has("reveal") {
		data.Step = "reveal"
	}
	counted, err := data.read(r.query)
	if err != nil {
		a.badLink(w, err, components.Link{Label: "Start the lesson again", URL: components.RulesAddress("/lesson", r.rules), Main: true})
		return
	}
	query := with(counted, "minutes", positive(data.Minutes))
	switch data.Step {
	case "count":
		data.Hidden = with(r.rules.Query(), "minutes", positive(data.Minutes), "step", data.Step)
	case "reveal":
		err = data.reveal(r.ctx)
	default:
		data.Step, data.Hidden = "play", counted
		err = data.brief(r.ctx)
	}
	if err != nil {
		a.Fail(w, http.StatusUnprocessableEntity, "The odds cannot be worked out", err)
		return
	}
	page := components.Page{Title: "Quick lesson: " + r.rules.Sport.Name, Section: "Teachers", Rules: r.rules, Class: "pages lesson"}
	for _, step := range lessonSteps {
		link := components.Link{Label: step.Label, URL: components.Address("/lesson/"+r.rules.Sport.Name, with(query, "step", step.Key))}
		if link.Current = step.Key == data.Step; link.Current {
			page.URL = link.URL
		}
		data.Steps = append(data.Steps, link)
	}
	a.Render(w, page, pages, "lesson", data)
}

// read reads the counts, with any press of plus or minus, and writes them as a query with the rules.
func (p *lessonPage) read(query url.Values) (url.Values, error) {
	counted := p.Rules.Query()
	for _, category := range p.Rules.Categories() {
		field := "saw-" + category.Key
		n, err := readNumber(query, field, 0, 0, mostCounted)
		if err != nil {
			return nil, err
		}
		switch category.Key {
		case query.Get("more"):
			n = min(n+1, mostCounted)
		case query.Get("fewer"):
			n = max(n-1, 0)
		}
		p.Counters, p.Total = append(p.Counters, counter{category, n}), p.Total+n
		counted = with(counted, field, positive(n))
	}
	var err error
	p.Minutes, err = readNumber(query, "minutes", 0, 1, mostMinutes)
	return counted, err
}

func (p *lessonPage) brief(ctx context.Context) error {
	var err error
	if p.Guide, err = p.Rules.Guide(ctx); err != nil {
		return err
	}
	minutes, err := p.Rules.RoundMinutes(ctx, classTables)
	p.Minutes = cmp.Or(p.Minutes, min(max(int(math.Round(minutes)), 1), mostMinutes))
	return err
}

func (p *lessonPage) reveal(ctx context.Context) error {
	if p.Total == 0 {
		return nil
	}
	counts := map[string]int64{}
	for _, c := range p.Counters {
		counts[c.Key] = int64(c.N)
	}
	var err error
	p.Reveal, err = components.NewReveal(ctx, p.Rules, counts)
	return err
}
