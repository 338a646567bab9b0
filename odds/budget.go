package odds

import (
	"context"
	"fmt"
	"strconv"
)

// The budget of a zero [Solver]. It counts work and never time, so every machine refuses alike.
const (
	// DefaultStates bounds the states of a game and its parts, and with them the moves that are tried.
	DefaultStates = 2_000_000
	// DefaultWords bounds those states times the 64-bit words that each one's chances take, and with
	// them the arithmetic that is spent on loops.
	DefaultWords = 48_000_000
)

const (
	// movesPerState is enough for two ordinary dice with no chart. freeMoves lets a small budget
	// take larger throws.
	movesPerState, freeMoves = 36, 1 << 20
	// workPerWord scales the budget for loops. A unit of work is about one product of two words.
	workPerWord = 8
	// The context is looked at after so many states, or moves.
	checkEvery, checkEveryMoves = 1 << 12, 1 << 18
)

// A budget is a solver's limits, and how much of them has been spent.
type budget struct {
	limits Solver
	ctx    context.Context

	states, words int
	moves, work   int64
}

func newBudget(ctx context.Context, s Solver) budget {
	if s.States == 0 {
		s.States = DefaultStates
	}
	if s.Words == 0 {
		s.Words = DefaultWords
	}
	return budget{limits: s, ctx: ctx}
}

// spendStates charges for meeting so many states.
func (b *budget) spendStates(states int) error {
	before := b.states
	if b.states += states; b.states > b.limits.States {
		return b.checkStates(0)
	}
	if before > 0 && b.states/checkEvery == before/checkEvery {
		return nil
	}
	if b.limits.Progress != nil {
		b.limits.Progress(b.states)
	}
	return b.ctx.Err()
}

// checkStates refuses at once if states that are sure to come would not fit.
func (b *budget) checkStates(toCome int) error {
	if b.states+toCome > b.limits.States {
		return fmt.Errorf("%w: they have more than %s positions", ErrTooLarge, withCommas(b.limits.States))
	}
	return nil
}

// spendMoves charges for asking the rules where so many moves lead.
func (b *budget) spendMoves(moves int) error {
	before := b.moves
	if b.moves += int64(moves); b.moves/checkEveryMoves == before/checkEveryMoves {
		return nil
	}
	return b.checkMoves(b.moves)
}

// checkMoves refuses if so many moves in all would not fit.
func (b *budget) checkMoves(moves int64) error {
	if (moves-freeMoves)/movesPerState > int64(b.limits.States) {
		return fmt.Errorf("%w: they have too many moves to try them all", ErrTooLarge)
	}
	return b.ctx.Err()
}

// checkWords refuses if so many numbers would not fit with a denominator of so many bits.
func (b *budget) checkWords(numbers, bits int) error {
	if int64(b.words)+int64(numbers)*int64(wordsFor(bits)) > int64(b.limits.Words) {
		return fmt.Errorf("%w: they have at least %s positions, with fractions of about %d digits or more",
			ErrTooLarge, withCommas(b.states), bits*3/10)
	}
	return b.ctx.Err()
}

// spendWork charges for arithmetic on loops.
func (b *budget) spendWork(work int64) error {
	b.work += work
	return b.checkWork(0)
}

// checkWork refuses at once if work that is sure to come would not fit.
func (b *budget) checkWork(toCome int64) error {
	if (b.work+toCome)/workPerWord > int64(b.limits.Words) {
		return fmt.Errorf("%w: too many of their positions lead back to each other", ErrTooLarge)
	}
	return b.ctx.Err()
}

// wordsFor counts in 64-bit words on every machine, so that all refuse alike.
func wordsFor(bits int) int { return (bits + 64) / 64 }

func withCommas(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", withCommas(n/1000), n%1000)
}
