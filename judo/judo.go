// Package judo is the rules of dice judo. The sides attack in turn with two dice; an ippon or two
// waza-ari win, and a match that is level after regular time goes to golden score.
package judo

import "github.com/dicebout/dicebout/game"

// The chart's calls, each about the attacker.
const (
	Counter = "counter"
	Shido   = "shido" // also the sheet's column of penalties
	NoScore = "no-score"
	WazaAri = "waza-ari"
	Ippon   = "ippon" // also an ending
)

// The other calls and endings.
const (
	HoldDown    = "hold-down" // the single die, the call when it holds, and that ending
	Escape      = "escape"    // the call when it does not
	GoldenScore = "golden-score"
	TwoWazaAri  = "two-waza-ari"
	Time        = "time"
	HansokuMake = "hansoku-make"
)

type ending uint8

const (
	byIppon ending = iota + 1
	byTwoWazaAri
	byTime
	byHansokuMake
	byGoldenScore
	byHoldDown
)

var endings = [...]string{"", Ippon, TwoWazaAri, Time, HansokuMake, GoldenScore, HoldDown}

type state struct {
	rollsLeft uint8     // 0 in golden score
	side      game.Side // the attacker, or the winner once there is an ending
	holder    game.Side // who is about to try a hold-down
	ending    ending
	wazaAri   [2]uint8
	shido     [2]uint8
}

type rules struct {
	Options
	attack, hold *game.Throw
}

func newRules(o Options) *rules {
	attack := func(m game.Move) game.Call { return game.Call{Name: o.Chart[m.Total()]} }
	hold := func(m game.Move) game.Call {
		if m.Total() > 6-o.HoldDownFaces {
			return game.Call{Name: HoldDown}
		}
		return game.Call{Name: Escape}
	}
	return &rules{o, game.NewThrow(game.Roll, 2, 6).Chart(attack), game.NewThrow(HoldDown, 1, 6).Chart(hold)}
}

func (r *rules) Start() state { return state{rollsLeft: uint8(r.Rolls), holder: game.Nobody} }

func (r *rules) Turn(s state) game.Turn {
	switch {
	case s.ending != 0:
		return game.Turn{Result: game.Result{Winner: s.side, Ending: endings[s.ending]}}
	case s.holder != game.Nobody:
		return game.Turn{Side: s.holder, Throw: r.hold}
	}
	return game.Turn{Side: s.side, Throw: r.attack}
}

func (r *rules) Step(s state, m game.Move, ref *game.Referee) state {
	if s.holder != game.Nobody {
		return r.holdDown(s, m, ref)
	}
	attacker, call := s.side, r.attack.Call(m).Name
	ref.Call(call, attacker)
	switch call {
	case Ippon:
		return won(attacker, byIppon)
	case WazaAri:
		return r.score(s, attacker, ref)
	case Counter:
		return r.score(s, attacker.Other(), ref)
	case Shido:
		ref.Mark(attacker, Shido, 1)
		s.shido[attacker]++
		if int(s.shido[attacker]) == r.ShidoLimit {
			return won(attacker.Other(), byHansokuMake)
		}
	}
	return nextAttack(s, ref)
}

func (r *rules) score(s state, scorer game.Side, ref *game.Referee) state {
	ref.Mark(scorer, game.Score, 1)
	s.wazaAri[scorer]++
	switch {
	case s.wazaAri[scorer] == 2:
		return won(scorer, byTwoWazaAri)
	case s.rollsLeft == 0:
		return won(scorer, byGoldenScore)
	case r.HoldDown:
		s.holder = scorer
		return s
	}
	return nextAttack(s, ref)
}

func (r *rules) holdDown(s state, m game.Move, ref *game.Referee) state {
	call := r.hold.Call(m).Name
	ref.Call(call, s.holder)
	if call == HoldDown {
		return won(s.holder, byHoldDown)
	}
	s.holder = game.Nobody
	return nextAttack(s, ref)
}

// nextAttack runs the clock once all that follows from a roll is settled.
func nextAttack(s state, ref *game.Referee) state {
	s.side = s.side.Other()
	if s.rollsLeft == 0 {
		return s
	}
	s.rollsLeft--
	if s.rollsLeft == 0 {
		if leader := game.Ahead(int(s.wazaAri[game.First]), int(s.wazaAri[game.Second])); leader != game.Nobody {
			return won(leader, byTime)
		}
		ref.Call(GoldenScore, game.Nobody)
	}
	return s
}

func won(winner game.Side, by ending) state { return state{side: winner, ending: by} }
