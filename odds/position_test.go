package odds_test

import (
	"errors"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
)

func TestPositionsAreChecked(t *testing.T) {
	rules := func(toss *game.Throw, next ...int) *game.Game {
		return game.New[int](board{chooses(game.First, 1, 3), throws(toss, next...), ends(game.First, "x"), ends(game.Second, "x")})
	}
	s, same, other := solve(t, rules(coin, 2, 3)), rules(coin, 2, 3).Start(), rules(d3, 2, 2, 3).Start()

	chances, err := s.ChancesAt(same)
	if err != nil {
		t.Fatal(err)
	}
	want(t, "first", chances[game.First], "1/2")
	if best, err := s.BestAt(same); err != nil || best != game.Faces(1) {
		t.Errorf("got %s, %v", best, err)
	}
	if _, err := s.BestAt(same.Step(game.Faces(1), nil)); !errors.Is(err, odds.ErrNoChoice) {
		t.Errorf("at a throw: got %v", err)
	}
	for _, p := range []game.Position{other, {}} {
		_, chancesErr := s.ChancesAt(p)
		if _, bestErr := s.BestAt(p); !errors.Is(chancesErr, odds.ErrOtherGame) || !errors.Is(bestErr, odds.ErrOtherGame) {
			t.Errorf("in another game: got %v and %v", chancesErr, bestErr)
		}
	}
	if _, err := odds.Solve(t.Context(), nil); !errors.Is(err, game.ErrNoGame) {
		t.Errorf("with no game: got %v", err)
	}
}
