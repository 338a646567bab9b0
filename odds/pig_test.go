package odds_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/odds"
)

// pig is the game of Pig: roll one die as often as you dare, and lose the turn's points on a 1.
type pig struct {
	goal int
	die  *game.Throw
	// mayPass lets a side hold before it has rolled, so that both could do so for ever.
	mayPass bool
}

type pigState struct {
	banked   [2]int
	turn     int // points so far in this turn
	side     game.Side
	choosing bool
}

var (
	d6         = game.NewThrow(game.Roll, 1, 6)
	hold, roll = game.Word("hold"), game.Word("roll")
	holdOrRoll = []game.Move{hold, roll}
)

func (p pig) Start() pigState { return pigState{choosing: p.mayPass} }

func (p pig) Turn(s pigState) game.Turn {
	switch {
	case s.banked[s.side] == p.goal:
		return game.Turn{Result: game.Result{Winner: s.side, Ending: "goal"}}
	case s.choosing:
		return game.Turn{Side: s.side, Choice: holdOrRoll}
	}
	return game.Turn{Side: s.side, Throw: p.die}
}

func (p pig) Step(s pigState, m game.Move, _ *game.Referee) pigState {
	switch {
	case m == roll:
		s.choosing = false
		return s
	case m == hold:
		s.banked[s.side] += s.turn
	case m.Total() > 1 && s.banked[s.side]+s.turn+m.Total() >= p.goal:
		won := pigState{side: s.side}
		won.banked[s.side] = p.goal
		return won
	case m.Total() > 1:
		s.turn, s.choosing = s.turn+m.Total(), true
		return s
	}
	return pigState{banked: s.banked, side: s.side.Other(), choosing: p.mayPass}
}

// pigByValueIteration gives the chance that the side to play wins if it holds, and if it rolls.
func pigByValueIteration(goal, faces int) func(mine, theirs, turn int) (holding, rolling float64) {
	wins := make([]float64, goal*goal*goal)
	at := func(mine, theirs, turn int) float64 {
		if mine+turn >= goal {
			return 1
		}
		return wins[(mine*goal+theirs)*goal+turn]
	}
	options := func(mine, theirs, turn int) (holding, rolling float64) {
		rolling = 1 - at(theirs, mine, 0)
		for face := 2; face <= faces; face++ {
			rolling += at(mine, theirs, turn+face)
		}
		return 1 - at(theirs, mine+turn, 0), rolling / float64(faces)
	}
	for moved := 1.0; moved > 1e-15; {
		moved = 0
		for i := len(wins) - 1; i >= 0; i-- {
			if mine, theirs, turn := i/goal/goal, i/goal%goal, i%goal; mine+turn < goal {
				best := max(options(mine, theirs, turn))
				moved, wins[i] = max(moved, math.Abs(best-wins[i])), best
			}
		}
	}
	return options
}

func TestPigAgreesWithValueIteration(t *testing.T) {
	// With a goal as near as 20 it never pays to hold. With a die that busts more often, it does.
	for _, rules := range []pig{{goal: 20, die: d6}, {goal: 14, die: d3}, {goal: 12, die: d3, mayPass: true}} {
		g := game.New[pigState](rules)
		unguessed, err := odds.SolveFromRandomPicks(t.Context(), g, 1)
		if err != nil {
			t.Fatal(err)
		}
		s, options, holds := solve(t, g), pigByValueIteration(rules.goal, rules.die.Faces()), 0

		seen := map[pigState]game.Position{rules.Start(): g.Start()}
		for queue := []pigState{rules.Start()}; len(queue) > 0; queue = queue[1:] {
			state := queue[0]
			p, turn := seen[state], rules.Turn(state)
			moves := turn.Choice
			if turn.Throw != nil {
				moves = rules.die.Moves()
			}
			for _, m := range moves {
				if next := rules.Step(state, m, nil); seen[next] == (game.Position{}) {
					seen[next], queue = p.Step(m, nil), append(queue, next)
				}
			}
			if turn.Choice == nil {
				continue
			}
			if s.Best(p) != unguessed.Best(p) {
				t.Fatalf("%+v at %+v: the first guess changed the answer", rules, state)
			}
			holding, rolling := options(state.banked[state.side], state.banked[state.side.Other()], state.turn)
			if (s.Best(p) == hold) != (holding > rolling-1e-13) { // a tie goes to holding, the first option
				t.Fatalf("%+v at %+v: it would %s, with %v for holding and %v for rolling", rules, state, s.Best(p), holding, rolling)
			}
			if holding > rolling {
				holds++
			}
			if len(queue)%40 != 0 && state.banked != [2]int{} { // reducing every fraction would take seconds
				continue
			}
			if chance, _ := s.Chances(p)[state.side].Float64(); math.Abs(chance-max(holding, rolling)) > 1e-12 {
				t.Fatalf("%+v at %+v: the chance is %v, want %v", rules, state, chance, max(holding, rolling))
			}
		}
		if rules.die == d3 && holds == 0 {
			t.Error("best play never holds")
		}
	}
}

func TestBestPlayThatCouldGoRoundForEver(t *testing.T) {
	const first, second, draw, other = 1, 2, 3, 4
	results := board{ends(game.First, "x"), ends(game.Second, "x"), ends(game.Nobody, "x")}
	for name, c := range map[string]struct {
		start square
		rest  board
		want  error
	}{
		"waiting beats losing":               {start: chooses(game.First, second, 0), want: odds.ErrChoiceOnLoop},
		"so it does for the second side":     {start: chooses(game.Second, first, 0), want: odds.ErrChoiceOnLoop},
		"whoever moves on loses":             {chooses(game.First, second, other), board{chooses(game.Second, first, 0)}, odds.ErrChoiceOnLoop},
		"a tie goes to waiting":              {start: chooses(game.First, 0, first), want: odds.ErrChoiceOnLoop},
		"a tie goes to winning":              {start: chooses(game.First, first, 0)},
		"waiting is no better than a draw":   {start: chooses(game.First, draw, 0)},
		"the winner can end the loser's run": {chooses(game.First, first, other), board{chooses(game.Second, first, 0)}, nil},
		"the second side need not give up": {chooses(game.First, other+1, other),
			board{chooses(game.Second, first, 0), throws(d3, first, first, second)}, nil},
		"nor need the first": {chooses(game.Second, other+1, other),
			board{chooses(game.First, second, 0), throws(d3, first, second, second)}, nil},
		"a run that the winner can leave by a tie": {chooses(game.First, second, other),
			board{chooses(game.Second, second, 0)}, nil},
		"the dice end it in time": {chooses(game.First, second, other), board{throws(coin, 0, second)}, nil},
	} {
		if err := agree(t, name, slices.Concat(board{c.start}, results, c.rest), 16); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}
