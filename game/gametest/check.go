// Package gametest checks that a game keeps the contract of package game.
package gametest

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
)

// playouts is how many seeded matches Check plays.
const playouts = 40

// Check visits every position of a game, so give it a small one. It reports the first fault among:
//
//   - a move that is not defined, or not pure;
//   - moves on one row of a chart that act differently;
//   - a result with no ending, or a [game.Draw] with a winner;
//   - a match that cannot end, or that best play would never end;
//   - chances that do not add up to 1, or to those of the moves that follow;
//   - parts whose odds differ from those of the same game written without parts;
//   - a sheet that disagrees with the result.
//
// The sheet's score must equal a result's score, if it has one. In the endings listed in onScore,
// the winner must also be the side that is ahead on the sheet.
func Check(ctx context.Context, g *game.Game, onScore ...string) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("the rules panic: %v", r)
		}
	}()
	c := checker{ctx: ctx, calls: map[string]bool{}, throws: map[string]bool{}, seen: map[*game.Game]bool{}, results: map[*game.Game][]game.Result{}}
	if err := c.checkMoves(g); err != nil {
		return err
	}
	s, err := odds.Solve(ctx, g)
	if err != nil {
		return err
	}
	if all := s.Chance(func(game.Result) bool { return true }); all.Cmp(big.NewRat(1, 1)) != 0 {
		return fmt.Errorf("the results' chances add up to %s", all)
	}
	for seed := range game.Seed(playouts) {
		if m, err := playOut(g, s, seed, onScore); err != nil {
			return fmt.Errorf("after %q: %w", m, err)
		}
	}
	return c.checkFlat(g, s)
}

// A checker gathers the names that a game and its parts use.
type checker struct {
	ctx           context.Context
	calls, throws map[string]bool
	seen          map[*game.Game]bool
	results       map[*game.Game][]game.Result
}

// checkMoves tries every move in every state, of the game and of each part.
func (c checker) checkMoves(g *game.Game) error {
	if c.seen[g] {
		return nil
	}
	c.seen[g] = true
	index := g.NewIndex()
	for n := 0; n < index.Len(); n++ {
		if n > odds.DefaultStates {
			return odds.ErrTooLarge
		}
		if err := c.checkState(index, n); err != nil {
			return err
		}
	}
	return nil
}

func (c checker) checkState(index game.Index, n int) error {
	var rows [][]game.Move
	switch t := index.Turn(n); {
	case t.Part != nil:
		return c.checkPart(index, n, t)
	case t.Throw != nil:
		c.throws[t.Throw.Name()] = true
		for _, row := range t.Throw.Rows() {
			rows = append(rows, row.Moves)
		}
	case t.Choice != nil:
		if len(t.Choice) == 0 || t.Side == game.Nobody {
			return errors.New("a choice needs a side, and a move to pick")
		}
		rows = slices.Collect(slices.Chunk(t.Choice, 1))
	case t.Result.Ending == "":
		return errors.New("a result has no ending")
	case t.Result.Winner < game.First || t.Result.Winner > game.Nobody:
		return fmt.Errorf("a result's winner is %d, which is not a side", t.Result.Winner)
	case t.Result.Ending == game.Draw && t.Result.Winner != game.Nobody:
		return fmt.Errorf("a result's ending is %s, but its winner is %s: set Winner to game.Nobody", game.Draw, t.Result.Winner)
	}
	var first, other game.Referee
	for _, row := range rows {
		first.Reset()
		to := index.Step(n, row[0], &first)
		for _, m := range row {
			if other.Reset(); index.Step(n, m, &other) != to || !first.Same(&other) {
				return fmt.Errorf("%s and %s are on one row of the chart, but act differently", row[0], m)
			}
		}
		c.note(&first)
	}
	return nil
}

func (c checker) checkPart(index game.Index, n int, t game.Turn) error {
	if err := c.checkMoves(t.Part); err != nil {
		return err
	}
	if c.results[t.Part] == nil {
		part, err := odds.Solve(c.ctx, t.Part)
		if err != nil {
			return err
		}
		c.results[t.Part] = part.Results()
	}
	var ref game.Referee
	for _, r := range c.results[t.Part] {
		index.After(n, r.Under(t.Side), &ref)
	}
	c.note(&ref)
	return nil
}

func (c checker) note(ref *game.Referee) {
	for _, call := range ref.Calls() {
		c.calls[call.Name] = true
	}
}

func (c checker) checkFlat(g *game.Game, composed *odds.Solution) error {
	if len(c.seen) == 1 {
		return nil
	}
	flat, err := odds.Solve(c.ctx, game.New[game.Position](flatBestPlay{g, composed}))
	if err != nil {
		return fmt.Errorf("taken flat: %w", err)
	}
	whole := func(r game.Result) game.Result { return r }
	if !maps.EqualFunc(odds.Table(flat, whole), odds.Table(composed, whole), equal) {
		return errors.New("the results' chances differ when the game is taken flat")
	}
	for name := range c.calls {
		if !equal(flat.Calls(name), composed.Calls(name)) {
			return fmt.Errorf("the average of the call %s differs when the game is taken flat", name)
		}
	}
	for name := range c.throws {
		if !equal(flat.Throws(name), composed.Throws(name)) {
			return fmt.Errorf("the average of the throw %s differs when the game is taken flat", name)
		}
	}
	return nil
}

// flatBestPlay is a game with its parts written out and its choices already made. Left open, they
// would be made for the whole game, where a part's are made for that part.
type flatBestPlay struct {
	*game.Game
	solution *odds.Solution
}

func (flatBestPlay) Turn(p game.Position) game.Turn {
	t := p.Turn()
	t.Choice = t.Choice[:min(1, len(t.Choice))]
	return t
}

func (f flatBestPlay) Step(p game.Position, m game.Move, ref *game.Referee) game.Position {
	if p.Turn().Choice != nil {
		m = f.solution.Best(p)
	}
	return p.Step(m, ref)
}

func equal(a, b *big.Rat) bool { return a.Cmp(b) == 0 }
