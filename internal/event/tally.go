package event

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
)

// maxTally bounds each total from paper.
const maxTally = 1_000_000

// Tally enters class totals that were counted on paper, by category. They replace the matches as the
// sample for their rules, and replace any earlier totals. With none, the matches count again.
type Tally struct {
	Counts map[string]int
	// Winners counts the wins of the opener and of the other side, and the draws, by [game.Side].
	Winners [3]int
	// Knockout says that they are for the knockout's rules, and not the first stage's.
	Knockout bool
}

func (t Tally) apply(d *draft) (ActionRecord, error) {
	rules, kept, winners := d.opening, &d.Progress.Tally, &d.Progress.Winners
	if t.Knockout && d.Format.Schedule != Knockout {
		if d.Format.Schedule != PoolsKnockout {
			return ActionRecord{}, refuse("this event has no knockout; its schedule is %s", string(d.Format.Schedule))
		}
		rules, kept, winners = d.deciding, &d.Progress.DecidingTally, &d.Progress.DecidingWinners
	}
	if err := checkCounts(rules, t.Counts); err != nil {
		return ActionRecord{}, err
	}
	if err := t.checkWinners(rules); err != nil {
		return ActionRecord{}, err
	}
	*kept, *winners = nil, t.Winners
	total := 0
	for _, n := range t.Counts {
		total += n
	}
	if total > 0 {
		*kept = maps.Clone(t.Counts)
	}
	d.note(totalsFromPaper{cmp.Or(total, t.Winners[game.First]+t.Winners[game.Second]+t.Winners[game.Nobody])})
	return ActionRecord{Kind: didTally}, nil
}

func (t Tally) checkWinners(rules *sport.Rules) error {
	for _, n := range t.Winners {
		if !within(n, 0, maxTally) {
			return refuse("a count of wins cannot be %d; use 0 to %d", n, maxTally)
		}
	}
	if t.Winners[game.Nobody] > 0 && !rules.Bout(0).Competition().CanDraw() {
		return refuse("these rules have no draws; count only the wins")
	}
	return nil
}

func checkCounts(rules *sport.Rules, counts map[string]int) error {
	keys := rules.Competition().Categories()
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		switch n := counts[key]; {
		case !slices.Contains(keys, key):
			return refuse("%.40q is not a way to end under these rules; use %s", key, strings.Join(keys, ", "))
		case n < 0 || n > maxTally:
			return refuse("the total for %s cannot be %d; use 0 to %d", key, n, maxTally)
		}
	}
	return nil
}
