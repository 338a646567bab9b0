// Package odds works out the exact odds of any game, as fractions: no floats, cut-offs or sampling.
//
// It lists the states that can be reached, orders them so that loops are dealt with one at a time,
// and then pushes chance forward for the tables and pulls it back for live chances and best play.
// All of that is done in integers over one denominator, which is reduced only for an answer.
package odds

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/dicebout/dicebout/game"
)

// The reasons why rules cannot be solved. Test for them with [errors.Is].
var (
	ErrEndless      = errors.New("these rules have a position from which the match can never end")
	ErrChoiceOnLoop = errors.New("these rules have a choice that can come round again, and best play on a loop cannot be solved")
	ErrTooLarge     = errors.New("these rules are too large to solve exactly")
)

// The budget of a zero [Solver]. It counts work and never time, so every machine refuses alike.
const (
	// DefaultStates bounds the states of a game and its parts.
	DefaultStates = 2_000_000
	// DefaultWords bounds those states times the 64-bit words that each one's chances take.
	DefaultWords = 48_000_000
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

// Solve solves a game. At a choice each side plays best, valuing a win 1, a draw a half and a loss
// 0; within a part, it plays for that part.
func (s Solver) Solve(ctx context.Context, g *game.Game) (*Solution, error) {
	if g == nil || g.Start() == (game.Position{}) {
		return nil, game.ErrNoGame
	}
	if s.States == 0 {
		s.States = DefaultStates
	}
	if s.Words == 0 {
		s.Words = DefaultWords
	}
	j := &job{Solver: s, ctx: ctx, solved: map[*game.Game]*Solution{}}
	solution, err := j.solve(g)
	if err != nil {
		return nil, err
	}
	solution.bytes = j.states*bytesPerState + j.words*8
	return solution, nil
}

const (
	bytesPerState = 80
	// checkEvery is how many states pass between looks at the context.
	checkEvery = 4096
)

// A job is one call of Solve: the budget that it has spent and the parts that it has solved.
type job struct {
	Solver
	ctx                     context.Context
	solved                  map[*game.Game]*Solution
	states, words, loopWork int
}

func (j *job) solve(g *game.Game) (*Solution, error) {
	if s, seen := j.solved[g]; seen {
		if s == nil {
			return nil, errors.New("these rules have a part that contains itself")
		}
		return s, nil
	}
	j.solved[g] = nil
	graph, err := j.explore(g)
	if err != nil {
		return nil, err
	}
	if err := j.sequence(graph); err != nil {
		return nil, err
	}
	if err := j.measure(graph); err != nil {
		return nil, err
	}
	s, err := newSolution(j.ctx, graph)
	if err != nil {
		return nil, err
	}
	s.game, j.solved[g] = g, s
	return s, nil
}

func (j *job) spendState() error {
	j.states++
	if j.states > j.States {
		return fmt.Errorf("%w: they have more than %s positions", ErrTooLarge, grouped(j.States))
	}
	if j.states%checkEvery != 1 {
		return nil
	}
	if j.Progress != nil {
		j.Progress(j.states)
	}
	return j.ctx.Err()
}

// measure sets the graph's denominator, and charges for numbers of that size.
func (j *job) measure(g *graph) error {
	g.denominator = g.commonDenominator()
	size, numbers := words(g.denominator.BitLen()), 1
	if g.hasDraws() {
		numbers = 2
	}
	j.words += len(g.kinds) * size * numbers
	if j.words > j.Words {
		return fmt.Errorf("%w: they have %s positions, with fractions of about %d digits",
			ErrTooLarge, grouped(j.states), g.denominator.BitLen()*3/10)
	}
	products := 0
	for _, l := range g.loops {
		products += len(l.inverse) * size * words(l.denominator.BitLen())
	}
	const productsPerFraction = 1000
	return j.spendLoopWork(products/productsPerFraction, 0)
}

// spendLoopWork charges for n operations on fractions of so many words.
func (j *job) spendLoopWork(n, size int) error {
	const overhead, workPerWord = 8, 4
	j.loopWork += n * (size + overhead) * (size + overhead)
	if j.loopWork/workPerWord > j.Words {
		return fmt.Errorf("%w: too many of their positions lead back to each other", ErrTooLarge)
	}
	return j.ctx.Err()
}

func words(bits int) int { return (bits + 64) / 64 }

// grouped writes a count with commas between the thousands.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}
