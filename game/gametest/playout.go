package gametest

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
)

// playOut plays one match, choosing at random so as to reach positions that best play avoids.
func playOut(g *game.Game, s *odds.Solution, seed game.Seed, onScore []string) (game.Match, error) {
	const weighed = 4 // matches whose every position has its chances checked
	m := game.NewMatch(g)
	for !m.Over() {
		if seed < weighed {
			if err := checkChances(s, m.Position()); err != nil {
				return m, err
			}
		}
		if choice := m.Turn().Choice; choice != nil {
			m, _ = m.Play(choice[seed.Rand(m.Len()).IntN(len(choice))]) // the turn offered it
		} else {
			m = m.Throw(seed)
		}
	}
	if again, err := game.Replay(g, m.String()); err != nil || again.Position() != m.Position() {
		return m, errors.Join(errors.New("the written moves do not replay"), err)
	}
	err := checkSheet(m, onScore)
	for _, bout := range m.Bouts() {
		err = errors.Join(err, checkSheet(bout.Match, onScore))
	}
	return m, err
}

func checkSheet(m game.Match, onScore []string) error {
	r, score := m.Turn().Result, m.Score()
	if r.Score != [2]int{} && r.Score != score || slices.Contains(onScore, r.Ending) && r.Winner != game.Ahead(score[0], score[1]) {
		return fmt.Errorf("the sheet says %v, but the result is %+v", score, r)
	}
	return nil
}

// checkChances holds a position's chances to the average of those one move on.
func checkChances(s *odds.Solution, p game.Position) error {
	t := p.Turn()
	var rows []game.Row
	ways := 1
	if t.Throw != nil {
		rows, ways = t.Throw.Rows(), len(t.Throw.Moves())
	} else {
		rows = []game.Row{{Moves: []game.Move{s.Best(p)}}}
	}
	var next [3]big.Rat
	for _, row := range rows {
		for side, chance := range s.Chances(p.Step(row.Moves[0], nil)) {
			next[side].Add(&next[side], chance.Mul(chance, big.NewRat(int64(len(row.Moves)), int64(ways))))
		}
	}
	for side, chance := range s.Chances(p) {
		if !equal(chance, &next[side]) {
			return fmt.Errorf("%s has a chance of %s, but of %s over the next move", game.Side(side), chance, &next[side])
		}
	}
	return nil
}
