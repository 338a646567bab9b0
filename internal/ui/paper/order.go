// Package paper makes what a teacher prints: rules cards, score sheets, tally sheets, worksheets
// with their answers, and lesson plans. Each is a self-contained HTML page with print styles.
package paper

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/lang"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/lesson"
	"github.com/dicebout/dicebout/odds"
)

// FirstVersion is the seed of worksheets that were given none, so that answers printed later match.
const FirstVersion game.Seed = 1

// ParseVersion reads a seed. Nothing means [FirstVersion].
func ParseVersion(seed string) (game.Seed, error) {
	if seed = strings.TrimSpace(seed); seed == "" {
		return FirstVersion, nil
	}
	n, err := strconv.ParseUint(seed, 10, 64)
	if err != nil {
		return 0, lang.Errorf("seed cannot be %.40q: it must be a whole number from 0 up, such as 2", seed)
	}
	return game.Seed(n), nil
}

// An Order says what to print.
type Order struct {
	Kind    Kind
	Rules   *sport.Rules
	Size    Size
	Version game.Seed
	// Only is the number of the one worksheet wanted. Zero is all of them.
	Only int
}

// wants reports whether the order is for a kind, or for the pack that has it.
func (o Order) wants(name string) bool { return o.Kind.Name == name || o.Kind.Name == "pack" }

func (o Order) hasVersions() bool {
	return o.wants("worksheet") || o.wants("answers") || o.wants("unit") || o.wants("design")
}

func (o Order) version() string { return strconv.FormatUint(uint64(o.Version), 10) }

// Make makes the paper. Only what has odds on it is refused for rules that are too large to solve.
func Make(ctx context.Context, p *lang.Printer, o Order) (*Document, error) {
	d := NewDocument(p, o.Kind, o.Rules.Words(p).Caption(), o.Size)
	switch o.Kind.Name {
	case "rules":
		d.addCard(o.Rules)
	case "sheet":
		d.addBlankSheets(o.Rules)
	case "design":
		d.Title = o.Kind.Title // it is the same for every game
		d.addDesign(o)
	case "tally":
		pace, err := o.Rules.Odds().LessonPace(ctx)
		if err != nil {
			return nil, err
		}
		d.AddTally(o.Rules, pace.Matches)
	default:
		made, err := o.lesson(ctx, p)
		if err != nil {
			return nil, err
		}
		plan, err := newPlan(ctx, p, o.Rules, made)
		if err != nil {
			return nil, err
		}
		d.addLesson(o, plan)
	}
	return d, nil
}

func (d *Document) addLesson(o Order, l plan) {
	if o.Kind.Name == "unit" {
		d.addUnit(o, l)
	}
	if o.wants("plan") {
		d.Add(planPage(d.p, l))
	}
	if o.Kind.Name == "pack" {
		d.addCard(o.Rules)
		d.addBlankSheets(o.Rules)
		d.AddTally(o.Rules, l.Pace.Matches)
	}
	for _, kind := range []string{"worksheet", "answers"} {
		for i := range l.Worksheets {
			if o.wants(kind) && (o.Only == 0 || o.Only == i+1) {
				d.addWorksheet(o, l.Lesson, i, kind == "answers")
			}
		}
	}
}

func (o Order) lesson(ctx context.Context, p *lang.Printer) (lesson.Lesson, error) {
	made, err := o.Rules.Words(p).Lesson(ctx, o.Version)
	switch {
	case errors.Is(err, odds.ErrTooLarge):
		err = lang.Errorf("%v\nThe rules card, score sheets and tally need no odds, and can still be printed.", o.Rules.Bout(0).Odds().Explain(ctx, err))
	case err == nil && (o.Only < 0 || o.Only > len(made.Worksheets)):
		err = lang.Errorf("there is no worksheet %d: %s has 1 to %d", o.Only, o.Rules.Words(p).About().Name, len(made.Worksheets))
	}
	return made, err
}
