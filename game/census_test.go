package game_test

import (
	"testing"

	"github.com/dicebout/dicebout/boxing"
	"github.com/dicebout/dicebout/fencing"
	"github.com/dicebout/dicebout/game"
)

// indexed counts all the states that a game reaches without going through a part, and their moves.
func indexed(g *game.Game) (states int, moves int64) {
	batch := g.NewBatch()
	for ; states < batch.Index().Len(); states++ {
		moves += int64(batch.Try(states, new(game.Turn)))
		batch.Finish()
	}
	return states, moves
}

func TestACensusFindsMostStatesAndNeverTooMany(t *testing.T) {
	fight, bout := boxing.Standard(), fencing.Standard()
	fight.CornerAdvice, bout.TimeLimit, bout.Touches = true, 50, 40
	for _, options := range []game.Options{fight, bout, boxing.Standard()} {
		g, err := options.Game()
		if err != nil {
			t.Fatal(err)
		}
		states, moves := indexed(g)
		var counted int
		var countedMoves int64
		for counted, countedMoves = range g.Census() {
			if counted > states || countedMoves > moves {
				t.Fatalf("%+v: counted %d states of %d, and %d moves of %d", options, counted, states, countedMoves, moves)
			}
		}
		if 4*counted < 3*states || 4*countedMoves < 3*moves {
			t.Errorf("%+v: counted only %d states of %d, and %d moves of %d", options, counted, states, countedMoves, moves)
		}
	}
}

// ladder goes up for ever on a 1 or a 2, and ends on anything else.
type ladder struct{ die *game.Throw }

func (ladder) Start() int { return 0 }

func (l ladder) Turn(rung int) game.Turn {
	if rung < 0 {
		return game.Turn{}
	}
	return game.Turn{Throw: l.die}
}

func (ladder) Step(rung int, m game.Move, _ *game.Referee) int {
	if m.Total() > 2 {
		return -1
	}
	return rung + m.Total()
}

func TestACensusFollowsANarrowPath(t *testing.T) {
	const enough = 20_000
	states := 0
	for states = range game.New[int](ladder{game.NewThrow(game.Roll, 1, 12)}).Census() {
		if states >= enough {
			return
		}
	}
	t.Errorf("counted only %d states", states)
}
