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

	start trial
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
	changes, err := allowedChanges(s.Rules, s.Vary)
	if err != nil {
		return result{}, err
	}
	report, _, err := s.trials.Report(ctx, variation(s.Rules, nil), odds.Solver{})
	if err != nil {
		return result{}, err
	}
	s.start = s.measure(report, nil)
	if err := s.checkWants(report, false); err != nil {
		return result{}, err
	}
	if s.start.met && s.allSeen() {
		return result{s.start, []trial{s.start}, 0}, nil
	}

	proposals := make([][]Change, len(changes))
	for i := range changes {
		proposals[i] = changes[i : i+1 : i+1]
	}
	all := []trial{s.start}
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
		if round == maxChanges || slices.ContainsFunc(all, func(t trial) bool { return t.met }) {
			return result{s.start, best(all), s.tried}, nil
		}
		proposals = s.propose(tried)
	}
}

// tryRound tries proposals in order, until its work is spent or, after the first round, it has found enough.
func (s *search) tryRound(ctx context.Context, proposals [][]Change, first bool) (tried []trial, err error) {
	work, found, tooLarge := 0, 0, map[string]bool{}
	if first {
		work = -s.roundWork // all later rounds depend on this one, so it has twice as much
	}
	for _, changes := range proposals {
		last := changes[len(changes)-1]
		if work >= s.roundWork || !first && found >= maxFound {
			break
		} else if first && last.raises && tooLarge[last.slot] {
			continue
		}
		report, size, err := s.trials.Report(ctx, variation(s.Rules, changes), s.budget)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if errors.Is(err, odds.ErrTooLarge) {
			size, tooLarge[last.slot] = s.budget.States*bytesPerState, last.raises
		}
		if work, s.tried = work+size+workPerTrial, s.tried+1; s.Progress != nil {
			s.Progress(s.tried)
		}
		if err != nil { // these rules are refused, cannot end or are too large
			continue
		}
		t := s.measure(report, changes)
		if tried = append(tried, t); t.met {
			found++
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
		slices.SortFunc(changes, func(a, b Change) int { return cmp.Compare(a.slot, b.slot) })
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

// best is the trials that meet the wants, least changed first; or else the nearest. The start is first in all.
func best(all []trial) []trial {
	found := slices.DeleteFunc(slices.Clone(all), func(t trial) bool { return !t.met })
	if all[0].met {
		return all[:1:1]
	} else if len(found) > 0 {
		slices.SortStableFunc(found, func(a, b trial) int {
			return cmp.Or(cmp.Compare(len(a.changes), len(b.changes)), cmp.Compare(a.size(), b.size()), nearer(a, b))
		})
		return slices.Clone(found[:min(len(found), maxFound)])
	}
	var nearest []trial
	for _, t := range slices.SortedStableFunc(slices.Values(all), nearer) {
		if t.distance >= all[0].distance || len(nearest) == maxNearest {
			break
		}
		// Rules with the same figures as some that are listed differ only by a change that does nothing.
		if !slices.ContainsFunc(nearest, func(listed trial) bool { return slices.Equal(listed.values, t.values) }) {
			nearest = append(nearest, t)
		}
	}
	return nearest
}
