package casual

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/odds"
)

// A lessonStep is one of the quick lesson's screens.
type lessonStep string

const (
	stepPredict lessonStep = "predict"
	stepPlay    lessonStep = "play"
	stepCount   lessonStep = "count"
	stepReveal  lessonStep = "reveal"
)

var lessonSteps = [...]lessonStep{stepPredict, stepPlay, stepCount, stepReveal}

func (s lessonStep) label(p *lang.Printer) string {
	switch s {
	case stepPredict:
		return p.Sprintf("1 Predict")
	case stepPlay:
		return p.Sprintf("2 Play")
	case stepCount:
		return p.Sprintf("3 Count")
	}
	return p.Sprintf("4 Reveal")
}

// A lessonPage is one step of the quick lesson. The whole lesson is one form, and every step passes on
// the others' fields. So all that was counted is in the address, and a reload keeps it.
type lessonPage struct {
	p     *lang.Printer
	rules *sport.Rules
	tabs  []components.Link
	step  lessonStep
	lessonForm

	pace   lesson.Pace
	reveal *reveal
	// problem is why the step cannot be shown.
	problem string
	wait    *wait
}

func (a app) lesson(_ http.ResponseWriter, r request) {
	if !r.playable() {
		return
	}
	seed, err := readSeed(r.query)
	if err != nil {
		seed = newSeed() // a garbled seed is no reason to lose the counts
	}
	ctx := analysis.ForLesson(r.impatient())
	possible, err := possibleEndings(ctx, r.rules)
	view := &lessonPage{p: r.P, rules: r.rules, tabs: a.gameTabs(r, "/lesson", nil), lessonForm: readLessonForm(r.P, r.rules, possible, r.query)}
	view.step = wantedStep(r.query)
	name := r.words().Name()
	page := components.Page{Title: r.P.Sprintf("Quick lesson: %s", name), Section: components.SectionTeachers, Rules: r.rules, Class: "pages lesson"}
	page.Redraw = components.Redraw{ID: "lesson"}
	if step, found := view.stepWithProblem(view.step); found {
		view.step, page.Status = step, http.StatusBadRequest
	}
	fields := with(view.fields(""), "step", string(view.step))
	if view.step == stepReveal {
		if r.query.Has("again") {
			seed = newSeed()
		}
		fields = with(fields, "seed", fmt.Sprint(seed), "follow", r.query.Get("follow"))
	}
	page.URL = addressWith("/lesson", r.rules, fields)
	if err == nil {
		err = view.prepare(ctx, r.query, seed)
	}
	if view.wait = waitFor(r.P, err, &page, page.URL); view.wait == nil && err != nil {
		view.problem, page.Status = components.Refusal(r.P, err), http.StatusUnprocessableEntity
	}
	r.Render(page, view.draw())
}

// wantedStep is the step of the button that was pressed, or else the one on show.
func wantedStep(query url.Values) lessonStep {
	if query.Has("reveal") {
		return stepReveal
	}
	if step := lessonStep(cmp.Or(query.Get("go"), query.Get("step"))); slices.Contains(lessonSteps[:], step) {
		return step
	}
	return stepPredict
}

// possibleEndings is the keys of the categories that a match can fall in, however it is played. If the
// rules cannot be solved, it has all of them.
func possibleEndings(ctx context.Context, r *sport.Rules) ([]string, error) {
	competition := r.Bout(0).Competition()
	keys := slices.Clone(competition.Categories())
	solution, err := r.Bout(0).Odds().Solve(ctx)
	if errors.Is(err, odds.ErrTooLarge) {
		return keys, nil
	} else if err != nil {
		return keys, err
	}
	possible := map[string]bool{}
	for _, result := range solution.Results() {
		possible[competition.Category(result)] = true
	}
	return slices.DeleteFunc(keys, func(key string) bool { return !possible[key] }), nil
}

// prepare does the step's heavy work.
func (v *lessonPage) prepare(ctx context.Context, query url.Values, seed game.Seed) (err error) {
	switch {
	case v.step == stepPlay:
		v.pace, err = v.rules.Odds().LessonPace(ctx)
		v.minutes.orDefault(min(v.pace.Minutes, mostMinutes))
	case v.step == stepReveal && v.endings.total()+v.winners.total() > 0:
		v.reveal, err = newReveal(ctx, v.p, v.rules, v.lessonForm, query.Get("follow"), seed)
		if err == nil {
			v.reveal.justRun = query.Has("again")
		}
	}
	return err
}

func (v *lessonPage) path() string { return "/lesson/" + v.rules.Sport.Name }

// ready reports whether the step's own fields are on show.
func (v *lessonPage) ready() bool { return v.wait == nil && v.problem == "" }

// hidden is what the form passes on besides the fields on show.
func (v *lessonPage) hidden() url.Values {
	fields := v.fields("")
	if v.ready() {
		fields = v.fields(v.step)
	}
	for name, values := range v.rules.Query() {
		fields[name] = values
	}
	return with(fields, "step", string(v.step))
}

// rulesClass styles the card that states the rules. A long list is set smaller, to fit a projector.
func (v *lessonPage) rulesClass() string {
	const roomFor = 7
	if len(v.rules.Words(v.p).InForce()) > roomFor {
		return "card prose in-force long"
	}
	return "card prose in-force"
}
