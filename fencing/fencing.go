// Package fencing is the rules of dice fencing. One throw of two dice serves both fencers: the left
// die is the first side's and the right die the second's, and a clearly higher die is a touch.
package fencing

import "github.com/dicebout/dicebout/game"

// The chart's calls. A parry is about the fencer with the higher die.
const (
	TouchFirst  = "touch-first"
	TouchSecond = "touch-second"
	Parry       = "parry"
	DoubleHit   = "double-hit"
	RightOfWay  = "right-of-way" // about whoever scored last
)

// The other calls and endings.
const (
	Void      = "void"    // called instead of a double hit that does not count
	Riposte   = "riposte" // the single die, and the call when it lands
	Miss      = "miss"    // the call when it does not
	Change    = "change"  // a relay's next pair comes on
	ExtraTime = "extra-time"
	Touches   = "touches"
	Time      = "time"
)

type state struct {
	score      [2]uint16
	rollsLeft  uint8     // only with a time limit
	extraTime  bool      // stays set in the result
	scoredLast game.Side // only with right of way
	riposter   game.Side
}

type rules struct {
	Options
	target            uint16
	exchange, riposte *game.Throw
}

func newRules(o Options) *rules {
	riposte := func(m game.Move) game.Call {
		if m.Total() > 6-o.RiposteFaces {
			return game.Call{Name: Riposte}
		}
		return game.Call{Name: Miss}
	}
	return &rules{o, uint16(o.Target()),
		game.NewThrow(game.Roll, 2, 6).Chart(o.call), game.NewThrow(Riposte, 1, 6).Chart(riposte)}
}

func (o *Options) call(m game.Move) game.Call {
	gap, higher := m.Die(0)-m.Die(1), game.Ahead(m.Die(0), m.Die(1))
	switch {
	case gap >= o.TouchMargin:
		return game.Call{Name: TouchFirst, Side: higher}
	case -gap >= o.TouchMargin:
		return game.Call{Name: TouchSecond, Side: higher}
	case gap != 0:
		return game.Call{Name: Parry, Side: higher}
	case o.RightOfWay:
		return game.Call{Name: RightOfWay, Side: game.Nobody}
	}
	return game.Call{Name: DoubleHit, Side: game.Nobody}
}

func (r *rules) Start() state {
	return state{rollsLeft: uint8(r.TimeLimit), scoredLast: game.Nobody, riposter: game.Nobody}
}

func (r *rules) Turn(s state) game.Turn {
	if s.riposter != game.Nobody {
		return game.Turn{Side: s.riposter, Throw: r.riposte}
	}
	if ending := r.ending(s); ending != "" {
		score := [2]int{int(s.score[game.First]), int(s.score[game.Second])}
		return game.Turn{Result: game.Result{Winner: s.leader(), Ending: ending, Score: score}}
	}
	return game.Turn{Side: game.Nobody, Throw: r.exchange}
}

func (r *rules) ending(s state) string {
	switch {
	case s.leader() == game.Nobody:
		return ""
	case s.extraTime:
		return ExtraTime
	case s.top() == r.target:
		return Touches
	case r.timeIsUp(s):
		return Time
	}
	return ""
}

func (r *rules) Step(s state, m game.Move, ref *game.Referee) state {
	top := s.top()
	if s.riposter != game.Nobody {
		s = r.throwRiposte(s, m, ref)
	} else {
		s = r.fence(s, m, ref)
	}
	if s.riposter != game.Nobody || r.ending(s) != "" {
		return s
	}
	if r.Team && s.top() > top && s.top()%(r.target/legs) == 0 {
		ref.Call(Change, game.Nobody)
		ref.RuleOff()
	}
	if r.timeIsUp(s) && !s.extraTime {
		ref.Call(ExtraTime, game.Nobody)
		s.extraTime = true
	}
	return s
}

func (r *rules) fence(s state, m game.Move, ref *game.Referee) state {
	if s.rollsLeft > 0 {
		s.rollsLeft--
	}
	call := r.exchange.Call(m)
	switch call.Name {
	case TouchFirst, TouchSecond:
		s = r.touch(s, call.Side, ref)
	case Parry:
		if r.Riposte {
			s.riposter = call.Side
		}
	case RightOfWay:
		call.Side = s.scoredLast
		if call.Side != game.Nobody {
			s = r.touch(s, call.Side, ref)
		}
	case DoubleHit:
		if s.extraTime || s.top() == r.target-1 {
			call.Name = Void
		} else {
			s = r.touch(r.touch(s, game.First, ref), game.Second, ref)
		}
	}
	ref.Call(call.Name, call.Side)
	return s
}

func (r *rules) throwRiposte(s state, m game.Move, ref *game.Referee) state {
	call := r.riposte.Call(m).Name
	ref.Call(call, s.riposter)
	if call == Riposte {
		s = r.touch(s, s.riposter, ref)
	}
	s.riposter = game.Nobody
	return s
}

func (r *rules) touch(s state, side game.Side, ref *game.Referee) state {
	ref.Mark(side, game.Score, 1)
	s.score[side]++
	if r.RightOfWay {
		s.scoredLast = side
	}
	return s
}

func (r *rules) timeIsUp(s state) bool { return r.TimeLimit > 0 && s.rollsLeft == 0 }

func (s state) top() uint16 { return max(s.score[game.First], s.score[game.Second]) }

func (s state) leader() game.Side {
	return game.Ahead(int(s.score[game.First]), int(s.score[game.Second]))
}
