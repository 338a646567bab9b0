package odds_test

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/game/gametest"
	"github.com/dicebout/dicebout/odds"
)

// randomBoard is a tangle of throws, with loops of every size.
func randomBoard(rng *rand.Rand) board {
	dice := []*game.Throw{coin, d3, game.NewThrow("d17", 1, 17)}
	b := make(board, 1+rng.IntN(12))
	for i := range b {
		b[i] = throws(dice[rng.IntN(len(dice))])
		for range b[i].turn.Throw.Faces() {
			b[i].next = append(b[i].next, rng.IntN(len(b)+3))
		}
	}
	return append(b, ends(game.First, "a"), ends(game.Second, "b"), ends(game.Nobody, "c"))
}

// Chances that agree with their own next move, and with the results, can only be the true ones.
func TestRandomGames(t *testing.T) {
	rng, solved := rand.New(rand.NewPCG(1, 2)), 0
	for range 150 {
		g := game.New[int](randomBoard(rng))
		s, err := odds.Solve(t.Context(), g)
		if errors.Is(err, odds.ErrEndless) {
			continue
		}
		if err := errors.Join(err, gametest.Check(t.Context(), g)); err != nil {
			t.Fatal(err)
		}
		solved++
		for side, pulled := range s.Chances(g.Start()) {
			want(t, "pushed", s.Chance(func(r game.Result) bool { return r.Winner == game.Side(side) }), pulled.RatString())
		}
	}
	if solved < 100 {
		t.Errorf("only %d games could end", solved)
	}
}

// twice plays a part two times, and keeps both endings: more than the part's winner matters.
type twice struct{ part *game.Game }

type endings struct {
	so   string
	done int
}

func (twice) Start() endings { return endings{} }

func (w twice) Turn(s endings) game.Turn {
	if s.done < 2 {
		return game.Turn{Side: game.Side(s.done), Part: w.part}
	}
	return game.Turn{Result: game.Result{Winner: game.Ahead(int(s.so[0]), int(s.so[len(s.so)-1])), Ending: s.so}}
}

func (twice) Step(s endings, _ game.Move, _ *game.Referee) endings { return s }

func (twice) After(s endings, r game.Result, _ *game.Referee) endings {
	return endings{s.so + r.Ending, s.done + 1}
}

func TestPartsWithinParts(t *testing.T) {
	g := game.New[endings](twice{game.New[endings](twice{knuthYao()})})
	if err := gametest.Check(t.Context(), g); err != nil {
		t.Fatal(err)
	}
	want(t, "flips", solve(t, g).Throws("flip"), big.NewRat(4*11, 3).RatString())
}
