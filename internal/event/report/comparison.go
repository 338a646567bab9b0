package report

import (
	"context"
	"errors"
	"slices"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/sample"
	"github.com/dicebout/dicebout/odds"
)

// A Comparison is the class's matches under one set of rules, beside the odds.
type Comparison struct {
	sample.Class
	// Sample is its size: "15 matches".
	Sample string
	// RulesName tells this comparison from the event's others. It is empty if there are none.
	RulesName string
	// Notes say where the counts came from, and how the predictions fared.
	Notes []string
	// Empty says why there is no table of endings. Show it in the table's place.
	Empty string
	// FromPaper means that the counts are the organiser's totals. Unattended is how many of them the app
	// finished by itself, and Unsorted how many results said too little to be counted.
	FromPaper            bool
	Unattended, Unsorted int
}

// Comparisons sets the class against the odds, once for each set of rules that has been played. There
// is always at least one.
func Comparisons(ctx context.Context, w event.Words) ([]Comparison, error) {
	samples, err := w.Event.Samples()
	if err != nil {
		return nil, err
	}
	comparisons := make([]Comparison, len(samples))
	for i, s := range samples {
		if comparisons[i], err = compare(ctx, w, s); err != nil {
			return nil, err
		}
		if len(samples) > 1 {
			comparisons[i].RulesName = s.Rules.Words(w.Printer).Summary()
		}
	}
	return comparisons, nil
}

func compare(ctx context.Context, w event.Words, s event.Sample) (Comparison, error) {
	p, about, total := w.Printer, s.Rules.Words(w.Printer).About(), int(s.Total())
	class, err := sample.Compare(ctx, p, s.Rules, sample.Counts{Endings: s.Endings, Winners: s.Winners})
	c := Comparison{
		Class: class, Sample: p.Plural(total, "%[1]d %[2]s", "%[1]d %[3]s", total, about.Match, about.Matches),
		FromPaper: s.FromPaper, Unattended: s.Unattended, Unsorted: s.Unsorted,
	}
	switch {
	case errors.Is(err, odds.ErrTooLarge):
		cause := p.Error(err)
		c.Empty = p.Sprintf("There are no odds to compare with: %s.", cause)
		c.Class = sample.Class{Rules: s.Rules, Endings: sample.Comparison{Total: s.Total(), Verdict: c.Empty}}
	case err != nil:
		return c, err
	case total == 0 && s.Unsorted == 0:
		c.Empty = c.Endings.Verdict
	case total == 0:
		c.Empty = unsortedNote(w, s)
	default:
		c.Notes = slices.DeleteFunc([]string{predictionNote(w, class), sourceNote(w, s), unsortedNote(w, s)},
			func(note string) bool { return note == "" })
	}
	return c, nil
}

func predictionNote(w event.Words, class sample.Class) string {
	guesses, all := w.Event.Predictions(), 0
	for _, n := range guesses {
		all += n
	}
	// The class predicted for the first stage's rules.
	if all == 0 || class.Rules.String() != w.Event.Rules().Bout(0).String() {
		return ""
	}
	likeliest := slices.MaxFunc(class.Endings.Rows, func(a, b sample.Row) int { return a.Chance.Cmp(b.Chance) })
	right := guesses[likeliest.Key]
	return w.Printer.Sprintf("The most likely is “%s”: %d of %d predicted it.", likeliest.Label, right, all)
}

func sourceNote(w event.Words, s event.Sample) string {
	switch {
	case s.FromPaper:
		return w.Printer.Sprintf("These totals were counted on paper.")
	case s.Unattended > 0:
		return w.Printer.Sprintf("The app finished %d of these by itself.", s.Unattended)
	}
	return ""
}

func unsortedNote(w event.Words, s event.Sample) string {
	switch p, n := w.Printer, s.Unsorted; {
	case n == 0:
		return ""
	case w.Event.Rules().HasBouts():
		return p.Plural(n,
			"Teams are compared bout by bout, and %d result was entered without its bouts. To count those bouts, enter the class’s totals from paper.",
			"Teams are compared bout by bout, and %d results were entered without their bouts. To count those bouts, enter the class’s totals from paper.", n)
	case s.Rules.Competition().ByScore():
		return p.Plural(n, "%d result is left out, because it has no score.", "%d results are left out, because they have no score.", n)
	default:
		return p.Plural(n, "%d result is left out, because it does not say how the match ended.",
			"%d results are left out, because they do not say how the match ended.", n)
	}
}

// Dice sets the totals of all recorded rolls beside the ways to make them. It is nil if there are none.
func Dice(w event.Words) *sample.Comparison {
	seen := w.Event.Totals()
	if len(seen) == 0 {
		return nil
	}
	return new(sample.Totals(w.Printer, w.Event.Rules(), seen))
}
