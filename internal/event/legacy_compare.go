package event

import (
	"context"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/sport/style"
	"github.com/dicebout/dicebout/internal/stats"
	"github.com/dicebout/dicebout/sim"
)

// A Comparison is the class's matches under one set of rules, beside the odds.
type Comparison struct {
	// Rules are those of one match or, in a team match of bouts, of one bout.
	Rules *sport.Rules
	// Categories have the keys, labels and exact chances, in the order of the rows.
	Categories []style.Row
	stats.Comparison
	// Unattended is how many of the sample the app finished by itself.
	Unattended int
	// FromPaper means that the counts are the organiser's totals.
	FromPaper bool
	// Unsolved is why there are no rows, when the rules are too large to solve.
	Unsolved error
}

// A sample is what has been seen under one set of rules.
type sample struct {
	rules      *sport.Rules
	seen       map[string]int
	unattended int
	fromPaper  bool
}

// Comparisons sets the class against the odds, once for each set of rules that has been played. There
// is always at least one. It fails only when ctx ends.
func (e *Event) Comparisons(ctx context.Context) ([]Comparison, error) {
	if known := e.derived.comparisons.Load(); known != nil {
		return *known, nil
	}
	samples := e.samples()
	if played := filter(samples, func(s *sample) bool { return len(s.seen) > 0 }); played != nil {
		samples = played
	} else {
		samples = samples[:1]
	}
	var comparisons []Comparison
	for _, s := range samples {
		comparisons = append(comparisons, s.compare(ctx))
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	e.derived.comparisons.Store(&comparisons)
	return comparisons, nil
}

// samples leaves out walkovers, and results that do not say enough to be sorted.
func (e *Event) samples() []*sample {
	var samples []*sample
	byRules := map[*sport.Rules]*sample{}
	under := func(rules *sport.Rules) *sample {
		if byRules[rules] == nil {
			i := slices.IndexFunc(samples, func(s *sample) bool { return s.rules.String() == rules.String() })
			if i < 0 {
				i, samples = len(samples), append(samples, &sample{rules: rules, seen: map[string]int{}})
			}
			byRules[rules] = samples[i]
		}
		return byRules[rules]
	}
	under(e.opening.Bout(0)).addTally(e.Progress.Tally)
	under(e.RulesIn(KnockoutStage).Bout(0)).addTally(e.Progress.DecidingTally)

	for _, m := range e.Matches {
		r, rules := m.Result, e.RulesOf(m)
		switch {
		case r == nil:
		case rules.HasBouts():
			for i, bout := range r.Bouts {
				under(rules.Bout(i)).add(bout.Ending, &bout.Score, r.By)
			}
		default:
			under(rules).add(r.Ending, r.Score, r.By)
		}
	}
	return samples
}

func (s *sample) addTally(counts map[string]int) {
	for key, n := range counts {
		s.seen[key] += n
		s.fromPaper = true
	}
}

func (s *sample) add(ending string, score *[2]int, by Author) {
	byScore := s.rules.Style.Events().ByScore
	if s.fromPaper || byScore && score == nil || !byScore && ending == "" {
		return
	}
	result := game.Result{Ending: ending}
	if score != nil {
		result.Score = *score
	}
	s.seen[s.rules.Category(result)]++
	if by == ByApp {
		s.unattended++
	}
}

func (s *sample) compare(ctx context.Context) Comparison {
	c := Comparison{Rules: s.rules, Unattended: s.unattended, FromPaper: s.fromPaper}
	if c.Categories, c.Unsolved = s.rules.CategoryOdds(ctx); c.Unsolved != nil {
		for _, n := range s.seen {
			c.Total += int64(n)
		}
		c.Verdict = "There are no odds to compare with: " + c.Unsolved.Error() + "."
		return c
	}
	// Pupils who do not play best can reach an ending that best play never does.
	for _, term := range s.rules.Categories() {
		if s.seen[term.Key] > 0 && !slices.ContainsFunc(c.Categories, func(row style.Row) bool { return row.Key == term.Key }) {
			c.Categories = append(c.Categories, style.Row{Key: term.Key, Label: term.Label, Value: new(big.Rat)})
		}
	}
	seen, chances := make([]int64, len(c.Categories)), make([]*big.Rat, len(c.Categories))
	for i, row := range c.Categories {
		seen[i], chances[i] = int64(s.seen[row.Key]), row.Value
	}
	c.Comparison = stats.Compare(seen, chances)
	return c
}

// Simulate plays so many matches roll by roll, and counts them in the order of the rows. The seed is
// fixed, so a longer run carries on from a shorter one and the page does not change as it is reloaded.
func (c Comparison) Simulate(ctx context.Context, matches int64) ([]int64, error) {
	best, err := c.Rules.BestPlay(ctx)
	if err != nil {
		return nil, err
	}
	tally, err := sim.Run(ctx, sim.Plan{Game: c.Rules.Game, Matches: matches, Seed: 36, Choose: best})
	if err != nil {
		return nil, err
	}
	byKey := c.Rules.CountCategories(tally.Results)
	counts := make([]int64, len(c.Categories))
	for i, row := range c.Categories {
		counts[i] = byKey[row.Key]
	}
	return counts, nil
}

// A DiceTotal is how often the class rolled one total.
type DiceTotal struct {
	Total, Seen int
	// The dice make this total in Ways of their Of ways to fall.
	Ways, Of int
	Expected float64
}

// DiceTotals counts every recorded roll by its total, lowest first, and says how many there were.
func (e *Event) DiceTotals() (totals []DiceTotal, rolls int) {
	throws := e.opening.Roll().Moves()
	ways, seen, totalOf := map[int]int{}, map[int]int{}, map[string]int{}
	for _, move := range throws {
		ways[move.Total()]++
		totalOf[move.String()] = move.Total()
	}
	for _, m := range e.Matches {
		if m.Play == nil {
			continue
		}
		for move := range strings.SplitSeq(m.Play.Moves, " ") {
			if total, isRoll := totalOf[move]; isRoll {
				seen[total]++
				rolls++
			}
		}
	}
	for _, total := range slices.Sorted(maps.Keys(ways)) {
		expected := float64(rolls*ways[total]) / float64(len(throws))
		totals = append(totals, DiceTotal{total, seen[total], ways[total], len(throws), expected})
	}
	return totals, rolls
}
