// Package paper makes what a teacher prints: rules cards, score sheets, tally sheets, worksheets
// with their answers, and lesson plans. Each is a self-contained HTML page with print styles.
package paper

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/text"
	"github.com/dicebout/dicebout/odds"
)

// A Kind is something to print.
type Kind struct {
	// Name is the word in a command or a link.
	Name string
	// Title and Help are for a menu.
	Title, Help string
}

// Kinds lists what can be printed for any rules.
func Kinds() []Kind {
	return []Kind{
		{"rules", "Rules card", "how to play, with the chart, on one page"},
		{"sheet", "Score sheets", "blank sheets, several to a page"},
		{"tally", "Class tally", "one sheet to count how the class's matches ended"},
		{"worksheet", "Worksheets", "activities with an easier side and a harder side"},
		{"answers", "Answers", "the same worksheets, filled in"},
		{"plan", "Lesson plan", "40 minutes on one page"},
		{"pack", "Lesson pack", "the plan, card, sheets, tally, worksheets and answers"},
	}
}

// FindKind looks up one of some kinds by its name, in any letter case.
func FindKind(kinds []Kind, name string) (Kind, error) {
	var names []string
	for _, kind := range kinds {
		if strings.EqualFold(kind.Name, strings.TrimSpace(name)) {
			return kind, nil
		}
		names = append(names, kind.Name)
	}
	if near, ok := text.Nearest(name, names); ok {
		return Kind{}, fmt.Errorf("there is no %.40q to print: did you mean %s?", name, near)
	}
	return Kind{}, fmt.Errorf("there is no %.40q to print: use %s", name, figure.Join(names, "or"))
}

// FirstVersion is the seed of worksheets that were given none, so that answers printed later match.
const FirstVersion game.Seed = 1

// ParseVersion reads a seed. Nothing means [FirstVersion].
func ParseVersion(seed string) (game.Seed, error) {
	if seed = strings.TrimSpace(seed); seed == "" {
		return FirstVersion, nil
	}
	n, err := strconv.ParseUint(seed, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("seed cannot be %.40q: it must be a whole number from 0 up, such as 2", seed)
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

// Make makes the paper. Only worksheets, answers and plans need the rules to be solved.
func Make(ctx context.Context, o Order) (*Document, error) {
	d := &Document{Title: o.Kind.Title + ": " + o.Rules.Caption(), Size: o.Size}
	var lesson lesson
	if o.hasVersions() || o.wants("plan") {
		var err error
		if lesson, err = newLesson(ctx, o); errors.Is(err, odds.ErrTooLarge) {
			return nil, fmt.Errorf("%w\nthe rules card, score sheets and tally need no odds, and can still be printed",
				o.Rules.Bout(0).Explain(ctx, err))
		} else if err != nil {
			return nil, err
		}
	}
	if o.wants("plan") {
		if err := lesson.addPlan(ctx, d); err != nil {
			return nil, err
		}
	}
	if o.wants("rules") {
		add(d, "card", newCard(o.Rules))
	}
	if o.wants("sheet") {
		d.addBlankSheets(o.Rules)
	}
	if o.wants("tally") {
		d.AddTally(o.Rules)
	}
	if o.wants("worksheet") {
		lesson.addWorksheets(d, false)
	}
	if o.wants("answers") {
		lesson.addWorksheets(d, true)
	}
	return d, nil
}
