package boxing

import "github.com/dicebout/dicebout/game"

// Round is a small game of its own: one round on punch points alone, with no counts. The winner is
// the boxer with more. The options must be ones that [Options.Game] accepts.
func (o *Options) Round() *game.Game {
	r := newRound(*o)
	r.pointsAlone = true
	return game.New[roundState](r)
}

// Punch is a small game of its own: one punch by red, and its count. It ends in [Knockout] or
// [Points], with the punch points as red's score. The options must be ones that [Options.Game]
// accepts.
func (o *Options) Punch() *game.Game { return game.New[punchState](onePunch{newRound(*o)}) }

type onePunch struct{ round *round }

type punchState struct {
	round  roundState
	points int
	thrown bool
}

func (onePunch) Start() punchState { return punchState{} }

func (p onePunch) Turn(s punchState) game.Turn {
	result := game.Result{Winner: game.Nobody, Ending: Points, Score: [2]int{s.points}}
	switch {
	case !s.thrown || s.round.phase == counting:
		return p.round.Turn(s.round)
	case s.round.phase == knockedOut:
		result.Winner, result.Ending = game.First, Knockout
	}
	return game.Turn{Result: result}
}

func (p onePunch) Step(s punchState, m game.Move, ref *game.Referee) punchState {
	if !s.thrown {
		s.points, s.thrown = p.round.Points[p.round.read(m)], true
	}
	s.round = p.round.Step(s.round, m, ref)
	return s
}
