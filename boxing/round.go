package boxing

import (
	"fmt"
	"slices"

	"github.com/dicebout/dicebout/game"
)

// punch is an index into punches and Options.Points.
type punch uint8

const (
	knockdown punch = 3
	uppercut  punch = 4
)

var punches = [...]string{Blocked, Jab, Hook, Knockdown, Uppercut}

type phase uint8

const (
	punching phase = iota
	counting       // the boxer who is to punch next is down
	scored
	knockedOut
	thriceDown
)

// A roundState holds differences, red's less blue's, because the card needs no more.
type roundState struct {
	phase  phase
	thrown uint8
	lead   int8 // in punch points
	margin int8 // on the card: knockdowns so far, and the round itself once it is scored
	downs  [2]uint8
}

type round struct {
	Options
	punch, count *game.Throw
	// pointsAlone ignores knockdowns.
	pointsAlone bool
	// punchOf is the chart, by the left die and then the right.
	punchOf [7][7]punch
	// swing is the most that one punch can score.
	swing int
}

func newRound(o Options) *round {
	r := &round{Options: o}
	r.punch = game.NewThrow(game.Roll, 2, 6).Chart(func(m game.Move) game.Call {
		if o.Uppercut && m == game.Faces(5, 5) {
			return game.Call{Name: Uppercut}
		}
		return game.Call{Name: o.Chart[m.Total()]}
	})
	r.count = game.NewThrow(Count, 1, 6).Chart(func(m game.Move) game.Call {
		if m.Total() <= o.KnockoutFaces {
			return game.Call{Name: Knockout}
		}
		return game.Call{Name: Up}
	})
	for _, row := range r.punch.Rows() {
		p := slices.Index(punches[:], row.Call.Name)
		if p < 0 {
			panic(fmt.Errorf("boxing: start from boxing.Standard: %w", game.Check(o.List())))
		}
		for _, m := range row.Moves {
			r.punchOf[m.Die(0)][m.Die(1)] = punch(p)
		}
		r.swing = max(r.swing, o.Points[p])
	}
	return r
}

func (r *round) read(m game.Move) punch { return r.punchOf[m.Die(0)][m.Die(1)] }

// next is the boxer who punches next, and so also the one who took the last punch.
func (s *roundState) next() game.Side { return game.Side(s.thrown % 2) }

func (*round) Start() roundState { return roundState{} }

func (r *round) Turn(s roundState) game.Turn {
	if s.phase < scored {
		return game.Turn{Side: s.next(), Throw: r.throw(&s)}
	}
	return game.Turn{Result: s.result()}
}

func (r *round) throw(s *roundState) *game.Throw {
	if s.phase == counting {
		return r.count
	}
	return r.punch
}

// result gives a scored round its margin on the card as the score.
func (s *roundState) result() game.Result {
	switch s.phase {
	case knockedOut:
		return game.Result{Winner: s.next().Other(), Ending: Knockout}
	case thriceDown:
		return game.Result{Winner: s.next().Other(), Ending: ThreeKnockdowns}
	}
	margin := int(s.margin)
	return game.Result{Winner: game.Ahead(margin, 0), Ending: Points, Score: [2]int{max(margin, 0), max(-margin, 0)}}
}

func (r *round) Step(s roundState, m game.Move, ref *game.Referee) roundState {
	r.step(&s, m, ref)
	return s
}

// step changes a state in place, which is much quicker than copying it from call to call.
func (r *round) step(s *roundState, m game.Move, ref *game.Referee) {
	if s.phase == punching {
		r.land(s, r.read(m), ref)
		return
	}
	call := r.count.Call(m).Name
	if ref.Call(call, s.next()); call == Knockout {
		s.stop(knockedOut)
	} else {
		r.boxOn(s, ref)
	}
}

func (r *round) land(s *roundState, p punch, ref *game.Referee) {
	boxer := s.next()
	ref.Call(punches[p], boxer)
	ref.Mark(boxer, PunchPoints, r.Points[p])
	s.thrown++
	s.lead = r.cappedLead(int(s.lead)+sign(boxer)*r.Points[p], s.thrown)
	if p != knockdown || r.pointsAlone {
		r.boxOn(s, ref)
		return
	}
	floored := boxer.Other()
	ref.Mark(floored, Knockdown, 1)
	ref.Mark(floored, game.Pending, -1)
	s.margin += int8(sign(boxer))
	if r.ThreeKnockdowns {
		s.downs[floored]++
		if s.downs[floored] == 3 {
			s.stop(thriceDown)
			return
		}
	}
	s.phase = counting
}

// cappedLead makes one state of all the leads in punch points that can no longer be made up.
func (r *round) cappedLead(lead int, thrown uint8) int8 {
	red, blue := r.punchesLeft(thrown)
	return int8(capLead(lead, red*r.swing, blue*r.swing))
}

func (r *round) punchesLeft(thrown uint8) (red, blue int) {
	left := 2*r.Punches - int(thrown)
	return left / 2, (left + 1) / 2
}

// capLead limits red's lead to one more than the boxer who is behind can still gain.
func capLead(lead, redCanGain, blueCanGain int) int {
	return min(max(lead, -redCanGain-1), blueCanGain+1)
}

// boxOn goes to the next punch or, after the last, scores the round.
func (r *round) boxOn(s *roundState, ref *game.Referee) {
	if int(s.thrown) < 2*r.Punches {
		s.phase = punching
		return
	}
	winner := game.Ahead(int(s.lead), 0)
	ref.Call(Bell, winner)
	for _, side := range [...]game.Side{game.First, game.Second} {
		points := 10
		if side.Other() == winner {
			points = 9
		}
		ref.Mark(side, game.Pending, points)
	}
	ref.RuleOff()
	*s = roundState{phase: scored, margin: s.margin + int8(sign(winner))}
}

func (s *roundState) stop(by phase) { *s = roundState{phase: by, thrown: s.thrown % 2} }

// sign is which way a side's points move a difference.
func sign(side game.Side) int { return [...]int{1, -1, 0}[side] }
