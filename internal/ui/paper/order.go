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

func (o Order) wants(name string) bool { return o.Kind.Name == name || o.Kind.Name == "pack" }

func (o Order) hasVersions() bool { return o.wants("worksheet") || o.wants("answers") }

func (o Order) version() string { return strconv.FormatUint(uint64(o.Version), 10) }

// Make makes the paper. Only worksheets, answers and plans are refused for rules too large to solve.
func Make(ctx context.Context, p *lang.Printer, o Order) (*Document, error) {
	d := NewDocument(p, o.Kind, o.Rules.Words(p).Caption(), o.Size)
	var made lesson.Lesson
	var pace lesson.Pace
	var err error
	if o.hasVersions() || o.wants("plan") {
		if made, err = o.lesson(ctx, p); err != nil {
			return nil, err
		}
	}
	if o.wants("plan") || o.wants("tally") {
		if pace, err = o.Rules.Odds().LessonPace(ctx); err != nil {
			return nil, err
		}
	}
	if o.wants("plan") {
		plan, err := newPlan(ctx, p, o.Rules, made, pace)
		if err != nil {
			return nil, err
		}
		d.Add(planPage(p, plan))
	}
	if o.wants("rules") {
		d.Add(cardPage(p, newCard(o.Rules.Words(p))))
	}
	if o.wants("sheet") {
		d.AddSheets(o.Rules, make([]Fixture, blankForms(p, o.Rules)))
	}
	if o.wants("tally") {
		d.AddTally(o.Rules, pace.Matches)
	}
	if o.wants("worksheet") {
		d.addWorksheets(o, made, pen{p: p})
	}
	if o.wants("answers") {
		d.addWorksheets(o, made, pen{p: p, key: true})
	}
	return d, nil
}

func (o Order) lesson(ctx context.Context, p *lang.Printer) (lesson.Lesson, error) {
	made, err := o.Rules.Words(p).Lesson(ctx, o.Version)
	switch {
	case errors.Is(err, odds.ErrTooLarge):
		err = lang.Errorf("%v\nThe rules card, score sheets and tally need no odds, and can still be printed.", o.Rules.Bout(0).Odds().Explain(ctx, err))
	case err == nil && (o.Only < 0 || o.Only > len(made.Worksheets)):
		err = lang.Errorf("there is no worksheet %d: %s has 1 to %d", o.Only, o.Rules.Sport.Name, len(made.Worksheets))
	}
	return made, err
}
