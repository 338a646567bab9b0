package odds_test

import (
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/golden"
)

func TestSummary(t *testing.T) {
	rare := board{throws(game.NewThrow("four", 4, 16), make([]int, 64)...), ends(game.First, "usual"), ends(game.Second, "rare")}
	for total := range rare[0].next {
		rare[0].next[total] = 1 + total/63
	}
	text := ""
	for _, g := range []*game.Game{
		boxingRules.Game(t, "--rounds 1 --punches 1 --corner-advice --team"),
		game.New[int](rare),
		game.New[int](board{ends(game.Nobody, game.Draw)}),
	} {
		text += solve(t, g).Summary() + "\n"
	}
	golden.Check(t, "testdata/summaries.txt", text)
}
