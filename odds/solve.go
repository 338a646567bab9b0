// Package odds works out the exact odds of any game, as fractions: no rounding, cut-offs or sampling.
//
// [Solve] lists the states that can be reached, and orders them so that loops are dealt with one at
// a time. It then carries values back from the results, for best play and for the chances from any
// position, and carries chance forward from the start, for the tables and averages. All of that is
// done in whole numbers over one common denominator, which is reduced only for an answer.
package odds

import (
	"context"
	"errors"

	"github.com/dicebout/dicebout/game"
)

// The reasons why rules cannot be solved. Test for them with [errors.Is].
var (
	// ErrEndless means that from some position no moves at all lead to a result.
	ErrEndless = errors.New("these rules have a position from which the match can never end")
	// ErrChoiceOnLoop means that the match could be ended, but that from some position best play need
	// never end it: a side loses nothing by making the same choices for ever. Any other choice that
	// lies on a loop is solved.
	ErrChoiceOnLoop = errors.New("under these rules best play could go round for ever: a side loses nothing by never ending the match")
	// ErrTooLarge means that the rules are past the [Solver]'s budget.
	ErrTooLarge = errors.New("these rules are too large to solve exactly")
)

// A Solver solves games within a budget. The zero value is ready to use.
type Solver struct {
	// States and Words replace [DefaultStates] and [DefaultWords].
	States, Words int
	// Progress, if set, is told now and then how many states have been listed.
	Progress func(states int)
}

// Solve solves a game within the default budget.
func Solve(ctx context.Context, g *game.Game) (*Solution, error) { return Solver{}.Solve(ctx, g) }

// Solve solves a game. At a choice each side plays best, valuing a win 1, a draw a half and a loss 0,
// and taking the first option in a tie. Within a part, it plays for that part. A match that never
// ends would be worth a half too, so rules in which a side could hold out for that are refused.
func (s Solver) Solve(ctx context.Context, g *game.Game) (*Solution, error) {
	if g == nil || g.Start() == (game.Position{}) {
		return nil, game.ErrNoGame
	}
	return newJob(ctx, s).solve(g)
}

// Check gives the error that [Solver.Solve] would, or else the number of states in the game and its
// parts. It is quicker, because it works out no odds.
func (s Solver) Check(ctx context.Context, g *game.Game) (states int, err error) {
	if g == nil || g.Start() == (game.Position{}) {
		return 0, game.ErrNoGame
	}
	j := newJob(ctx, s)
	if _, err := j.plan(g); err != nil {
		return 0, err
	}
	return j.states, nil
}

// A job is one call of Solve: what it has spent, and the parts that it has solved.
type job struct {
	budget
	// solved has nil for a game that is still being solved.
	solved map[*game.Game]*Solution
	// bytes is about the memory that their solutions hold.
	bytes int
	// guess sets the picks that strategy iteration starts from. Tests supply bad ones.
	guess func(*Solution)
	// forecastEvery is the constant, except in tests.
	forecastEvery int64
}

func newJob(ctx context.Context, s Solver) *job {
	return &job{
		budget: newBudget(ctx, s), solved: map[*game.Game]*Solution{},
		guess: (*Solution).guessPicks, forecastEvery: forecastEvery,
	}
}

func (j *job) solve(g *game.Game) (*Solution, error) {
	if s, seen := j.solved[g]; seen {
		if s == nil {
			return nil, errors.New("these rules have a part that contains itself")
		}
		return s, nil
	}
	s, err := j.plan(g)
	if err != nil {
		return nil, err
	}
	if s.hasChoices && s.onLoop == nil {
		if s.worth, err = s.carryBack(j.ctx, worths, true); err != nil {
			return nil, err
		}
	}
	if err := s.flowFromStart(j.ctx); err != nil {
		return nil, err
	}
	words := s.numbers() * wordsFor(s.denominator.BitLen())
	j.words, j.bytes = j.words+words, j.bytes+s.graph.bytes()+8*words
	s.bytes, j.solved[g] = j.bytes, s
	return s, nil
}

// plan does all of a solve that can be refused. What is left is arithmetic that is known to fit.
func (j *job) plan(g *game.Game) (*Solution, error) {
	j.solved[g] = nil
	p, err := j.explore(g)
	if err != nil {
		return nil, err
	}
	if p.hasClosedLoop() {
		return nil, ErrEndless
	}
	if p.hasChoices {
		p.picks = make([]int32, p.states())
	}
	if loops := p.choiceLoops(); loops != nil {
		err = p.iterateStrategies(loops)
	} else {
		err = p.findDenominator()
	}
	if err != nil {
		return nil, err
	}
	return p.Solution, p.prepareFlow()
}

// A planner settles one game's order, its denominator and its choices on loops.
type planner struct {
	*Solution
	job *job
	// systems has the loops' equations by their shape. They outlast a change of picks.
	systems map[string]*loopSystem
	// place is 1 + a state's index in the loop in hand, and 0 outside it. shape is that loop's.
	place []int32
	shape []byte
}

// evaluate works out what every state is worth, and makes the choices that are not on loops.
func (p *planner) evaluate() (err error) {
	if err = p.findDenominator(); err == nil {
		p.worth, err = p.carryBack(p.job.ctx, worths, true)
	}
	return err
}
