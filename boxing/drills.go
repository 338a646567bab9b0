package boxing

import "github.com/dicebout/dicebout/game"

// RoundGame checks the options and makes a small game of its own: one round on punch points alone,
// with no counts. The winner is the boxer with more.
func (o *Options) RoundGame() (*game.Game, error) {
	if err := game.Check(o.List()); err != nil {
		return nil, err
	}
	return o.Round(), nil
}

// Round is [Options.RoundGame] without the check. It may panic on options that [Options.Game] refuses.
func (o *Options) Round() *game.Game {
	r := newRound(*o)
	r.pointsAlone = true
	return game.New[roundState](r)
}

// PunchGame checks the options and makes a small game of its own: one punch by red, and its count.
// It ends in [Knockout] or [Points], with the punch points as red's score.
func (o *Options) PunchGame() (*game.Game, error) {
	if err := game.Check(o.List()); err != nil {
		return nil, err
	}
	return o.Punch(), nil
}

// Punch is [Options.PunchGame] without the check. It may panic on options that [Options.Game] refuses.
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
