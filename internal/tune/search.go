package tune

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/odds"
)

const (
	maxChanges           = 4
	maxFound, maxNearest = 10, 5
	// maxParents is how many of one round's rules the next round adds a change to.
	maxParents = 300

	// Work is counted in the bytes of the solutions, with workPerTrial for all the rest of a trial.
	// Each round has enough for trialsPerRound like the start, within leastWork and mostWork.
	workPerTrial        = 100_000
	trialsPerRound      = 150
	leastWork, mostWork = 80_000_000, 250_000_000
	// A trial may be growth times as large as the start, or have leastStates.
	growth, leastStates = 4, 10_000
)

// A search goes in rounds: first single changes, then pairs, and so on. It tries every single change
// that its work allows. From what each did to the figures it predicts what it would do after others,
// and in later rounds it tries the likeliest first.
type search struct {
	Request
	judge
	trials *sport.Trials
	// budget is for one trial, and roundWork for one round.
	budget    odds.Solver
	roundWork int

	// changes is every single change that is allowed.
	changes []Change
	start   trial
	// singles is the first round's trials.
	singles []trial
	tried   int
}

// A result is what the cache keeps of a search.
type result struct {
	start trial
	best  []trial
	tried int
}

const bytesPerState, wordsPerState = 80, 24

func newSearch(req Request, trials *sport.Trials, size int) *search {
	states := min(max(growth*size/bytesPerState, leastStates), odds.DefaultStates)
	return &search{
		Request: req, judge: newJudge(req.Wants), trials: trials,
		budget:    odds.Solver{States: states, Words: states * wordsPerState},
		roundWork: min(max(trialsPerRound*min(size, mostWork/trialsPerRound), leastWork), mostWork),
	}
}

func (s *search) run(ctx context.Context) (result, error) {
	report, _, err := s.trials.Report(ctx, variation(s.Rules, nil), odds.Solver{})
	if err != nil {
		return result{}, err
	}
	s.start = s.measure(report, nil)
	if s.changes, err = allowedChanges(s.Rules, s.Vary, s.neededSwitches(ctx)); err != nil {
		return result{}, err
	}
	if err := s.checkWants(report, false); err != nil {
		return result{}, err
	}
	if s.start.met && s.allSeen() {
		return result{s.start, []trial{s.start}, 0}, nil
	}
	proposals := make([][]Change, len(s.changes))
	for i, c := range s.changes {
		proposals[i] = []Change{c}
	}
	var all []trial
	for round := 1; ; round++ {
		tried, err := s.tryRound(ctx, proposals, round == 1)
		if err != nil {
			return result{}, err
		}
		if all = append(all, tried...); round == 1 {
			if err := s.checkWants(report, true); err != nil {
				return result{}, err
			}
			s.singles = tried
		}
		if round == maxChanges || s.start.met || slices.ContainsFunc(tried, func(t trial) bool { return t.met }) {
			best := s.best(ctx, all)
			return result{s.start, best, s.tried}, ctx.Err()
		}
		proposals = s.propose(tried)
	}
}

// neededSwitches names the switches that give a wanted figure which the start lacks, such as a variation's ending.
func (s *search) neededSwitches(ctx context.Context) (names []string) {
	if len(s.Vary) > 0 || s.allSeen() {
		return nil
	}
	for _, c := range optionChanges(s.Rules, nil) {
		if c.kind != turnOn && c.kind != turnOff {
			continue
		}
		report, _, _ := s.trials.Report(ctx, variation(s.Rules, []Change{c}), s.budget) // refused rules have no figures
		for i, key := range s.keys {
			if _, ok := report.Row(key); ok && !s.seen[i] {
				names = append(names, c.name)
			}
		}
	}
	return names
}

// try solves the rules with some changes, and says how much work that was. It fails for rules that are
// refused, cannot end or are too large.
func (s *search) try(ctx context.Context, changes []Change) (_ trial, work int, err error) {
	report, size, err := s.trials.Report(ctx, variation(s.Rules, changes), s.budget)
	if errors.Is(err, odds.ErrTooLarge) {
		size = s.budget.States * bytesPerState
	}
	if s.tried++; s.Progress != nil {
		s.Progress(s.tried)
	}
	if err != nil {
		return trial{}, size + workPerTrial, err
	}
	return s.measure(report, changes), size + workPerTrial, nil
}

// tryRound tries proposals in order, until its work is spent or, after the first round, it has found enough.
func (s *search) tryRound(ctx context.Context, proposals [][]Change, first bool) (tried []trial, err error) {
	workLeft, found, tooLarge := s.roundWork, map[string]bool{}, map[string]bool{}
	if first {
		workLeft *= 2 // all later rounds depend on this one
	}
	for _, changes := range proposals {
		last := changes[len(changes)-1]
		if workLeft <= 0 || !first && len(found) >= maxFound {
			break
		} else if first && last.raises && tooLarge[last.slot] || !first && found[directions(changes)] {
			continue
		}
		t, work, err := s.try(ctx, changes)
		workLeft -= work
		switch {
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case errors.Is(err, odds.ErrTooLarge):
			tooLarge[last.slot] = last.raises
		case err == nil:
			if tried = append(tried, t); t.met {
				found[directions(changes)] = true
			}
		}
	}
	return tried, nil
}

// propose adds one more change to the nearest of a round's rules, and puts the likeliest first.
func (s *search) propose(parents []trial) [][]Change {
	parents = slices.Clone(parents)
	slices.SortStableFunc(parents, nearer)
	// A change that did nothing alone, such as a number whose switch is off, can only be a last resort.
	type guess struct {
		parent, single *trial
		idle           int
		distance       float64
	}
	var guesses []guess
	predicted := make([]float64, len(s.start.values))
	for p := range parents[:min(len(parents), maxParents)] {
		parent := &parents[p]
		for i := range s.singles {
			g := guess{parent: parent, single: &s.singles[i]}
			if slices.ContainsFunc(parent.changes, func(c Change) bool { return c.slot == g.single.changes[0].slot }) {
				continue
			}
			if slices.Equal(parent.values, s.start.values) || slices.Equal(g.single.values, s.start.values) {
				g.idle = 1
			}
			for f, was := range s.start.values {
				if predicted[f] = parent.values[f] + g.single.values[f]; was != 0 {
					predicted[f] = parent.values[f] * g.single.values[f] / was
				}
			}
			g.distance = s.distance(predicted)
			guesses = append(guesses, g)
		}
	}
	slices.SortStableFunc(guesses, func(a, b guess) int {
		return cmp.Or(cmp.Compare(a.idle, b.idle), cmp.Compare(a.distance, b.distance),
			cmp.Compare(a.parent.size()+a.single.size(), b.parent.size()+b.single.size()))
	})

	var proposals [][]Change
	seen := map[string]bool{}
	for _, g := range guesses {
		if len(proposals) > s.roundWork/workPerTrial {
			break
		}
		changes := slices.Concat(g.parent.changes, g.single.changes)
		slices.SortFunc(changes, func(a, b Change) int {
			return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(a.moved, b.moved), cmp.Compare(a.slot, b.slot))
		})
		key := ""
		for _, c := range changes {
			key += fmt.Sprintf("%q=%q", c.slot, c.to)
		}
		if !seen[key] {
			proposals, seen[key] = append(proposals, changes), true
		}
	}
	return proposals
}
