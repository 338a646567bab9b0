package event

import (
	"maps"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/internal/sport"
)

// maxTally bounds each total from paper.
const maxTally = 1_000_000

// Tally enters class totals that were counted on paper, by category. They replace the matches as the
// sample for their rules, and replace any earlier totals. With none, the matches count again.
type Tally struct {
	Counts map[string]int
	// Knockout says that they are for the knockout's rules, and not the first stage's.
	Knockout bool
}

func (t Tally) apply(d *draft) (Deed, error) {
	rules, kept := d.opening, &d.Progress.Tally
	if t.Knockout && d.Format.Schedule != Knockout {
		if d.Format.Schedule != PoolsKnockout {
			return Deed{}, refuse("this event has no knockout; its schedule is %s", d.Format.Schedule)
		}
		rules, kept = d.deciding, &d.Progress.DecidingTally
	}
	if err := checkCounts(rules, t.Counts); err != nil {
		return Deed{}, err
	}
	*kept = nil
	total := 0
	for _, n := range t.Counts {
		total += n
	}
	if total == 0 {
		d.note("There are no totals from paper, so the recorded matches are compared with the odds.")
	} else {
		*kept = maps.Clone(t.Counts)
		d.note("The totals for %s now stand in for the recorded ones in the comparison.", count(total, "match"))
	}
	return Deed{Kind: didTally}, nil
}

func checkCounts(rules *sport.Rules, counts map[string]int) error {
	var keys []string
	for _, term := range rules.Categories() {
		keys = append(keys, term.Key)
	}
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		switch n := counts[key]; {
		case !slices.Contains(keys, key):
			return refuse("%.40q is not a way to end under these rules; use %s", key, strings.Join(keys, ", "))
		case n < 0 || n > maxTally:
			return refuse("the total for %s cannot be %d; use 0 to 1,000,000", key, n)
		}
	}
	return nil
}
