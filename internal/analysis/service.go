// Package analysis does all the heavy work on a set of rules: solving them, finding how long their
// matches run, and simulating them.
//
// One [Service] is shared by everyone who uses a process. Callers who ask the same question share one
// job, and answers and refusals are cached. Jobs queue in three lanes by their size, so small ones
// never wait behind large ones, and only one large job holds memory at a time. Lessons go first.
package analysis

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/figure"
	"github.com/dicebout/dicebout/odds"
	"github.com/dicebout/dicebout/sim"
)

// A Service runs and caches jobs. It is safe for concurrent use, and has no goroutine while idle.
//
// Each method takes a game and a name for its rules. Equal names must mean equal rules.
type Service struct {
	mu sync.Mutex
	// jobs has the jobs that callers can join, and the finished ones that are cached.
	jobs map[question]*job
	// queue has the unfinished jobs of every lane, oldest first.
	queue []*job
	// uses counts calls, to tell which cached answer was used last.
	uses uint64
}

// New is a service with nothing cached.
func New() *Service { return &Service{jobs: map[question]*job{}} }

// A question identifies a job: what kind of answer is wanted, for which rules.
type question struct{ kind, rules string }

// An answer is what a job found. Each kind of job sets its own fields.
type answer struct {
	solution *odds.Solution
	// rolls is the solution's average number of rolls in a match.
	rolls   func() float64
	states  int
	length  []float64
	tallies []sim.Tally
	// found is the result of a [Search], whose caller knows its type.
	found any
	err   error
}

// Solve is the exact odds of a game, or the solver's refusal.
func (s *Service) Solve(ctx context.Context, rules string, g *game.Game) (*odds.Solution, error) {
	a := s.solve(ctx, rules, g)
	return a.solution, a.err
}

func (s *Service) solve(ctx context.Context, rules string, g *game.Game) answer {
	return s.ask(ctx, question{"solve", rules}, quick, func(ctx context.Context, in lane) answer {
		progress, _ := ctx.Value(progressKey{}).(func(int))
		var solution *odds.Solution
		budget := odds.Solver{States: odds.DefaultStates, Words: odds.DefaultWords, Progress: progress}
		err := within(ctx, in, budget, func(limited odds.Solver) (err error) {
			solution, err = limited.Solve(ctx, g)
			return err
		})
		if err != nil {
			return answer{err: err}
		}
		return answer{solution: solution, rolls: sync.OnceValue(func() float64 { return figure.Float(solution.Throws(game.Roll)) })}
	})
}

// Try finds whether a game can be solved within a budget, whose States and Words must both be set, and
// if so how many states it has. It is for searches and checks, which have no use for the odds themselves.
func (s *Service) Try(ctx context.Context, rules string, g *game.Game, budget odds.Solver) (states int, err error) {
	kind := fmt.Sprint("try ", budget.States, budget.Words)
	a := s.ask(ctx, question{kind, rules}, quick, func(ctx context.Context, in lane) (a answer) {
		a.err = within(ctx, in, budget, func(limited odds.Solver) (err error) {
			a.states, err = limited.Check(ctx, g)
			return err
		})
		return a
	})
	return a.states, a.err
}

// within runs the solver with as much of a budget as the lane allows. The size of a game is not known
// until it has been explored, so a solve starts in the quick lane and moves on when it outgrows it.
func within(ctx context.Context, in lane, budget odds.Solver, run func(odds.Solver) error) error {
	if ctx.Value(aloneKey{}) != nil {
		return run(budget)
	}
	states, words := in.budget()
	limited := odds.Solver{States: min(budget.States, states), Words: min(budget.Words, words), Progress: budget.Progress}
	err := run(limited)
	if errors.Is(err, odds.ErrTooLarge) && (limited.States < budget.States || limited.Words < budget.Words) {
		return errOutgrown
	}
	return err
}

// Length is the chance that a match takes exactly n rolls, at index n. The result is shared.
func (s *Service) Length(ctx context.Context, rules string, g *game.Game) ([]float64, error) {
	asked := question{"length", rules}
	if a, ok := s.cached(ctx, asked); ok {
		return a.length, a.err
	}
	solved := s.solve(ctx, rules, g)
	if solved.err != nil {
		return nil, solved.err
	}
	a := s.ask(ctx, asked, lengthLane(solved.solution.Bytes(), solved.rolls()), func(ctx context.Context, _ lane) answer {
		solution, err := s.solutionNow(ctx, rules, g)
		if err != nil {
			return answer{err: err}
		}
		length, err := solution.Length(ctx, game.Roll)
		return answer{length: length, err: err}
	})
	return a.length, a.err
}

// Simulate plays one run of matches with best play, and tallies it at each of some rising sizes. The
// tallies are shared. The plan's own Choose is used only if the game is too large to solve.
func (s *Service) Simulate(ctx context.Context, rules string, plan sim.Plan, sizes []int64) ([]sim.Tally, error) {
	if len(sizes) == 0 {
		return nil, nil
	}
	// Rules that are too large to solve have long matches.
	g, rolls, choices := plan.Game, 1000.0, false
	switch solved := s.solve(ctx, rules, g); {
	case solved.err == nil:
		rolls, choices = solved.rolls(), solved.solution.HasChoices()
	case !errors.Is(solved.err, odds.ErrTooLarge):
		return nil, solved.err
	}
	matches := sizes[len(sizes)-1]
	asked := question{fmt.Sprint("simulate ", plan.Seed, plan.MaxThrows, sizes), rules}
	a := s.ask(ctx, asked, simulationLane(float64(matches)*rolls), func(ctx context.Context, _ lane) answer {
		plan := plan
		if choices {
			solution, err := s.solutionNow(ctx, rules, g)
			if err != nil {
				return answer{err: err}
			}
			plan.Choose = solution.Best
		}
		tallies, err := sim.RunStages(ctx, plan, sizes)
		return answer{tallies: tallies, err: err}
	})
	return a.tallies, a.err
}

// solutionNow is a solution for a job that is running. A queued job holds no solution, or a long
// queue would keep many in memory, so one that has left the cache meanwhile is solved again.
func (s *Service) solutionNow(ctx context.Context, rules string, g *game.Game) (*odds.Solution, error) {
	if a, ok := s.cached(ctx, question{"solve", rules}); ok {
		return a.solution, a.err
	}
	return odds.Solve(ctx, g)
}
