package boxing

import "github.com/dicebout/dicebout/game"

// advised is a fight with corner advice. Whether to roll again depends on the card, so a round is
// not a part of its own until no advice is left.
type advised struct {
	fight  *fight
	choice []game.Move
}

type advisedState struct {
	card   card
	round  roundState
	unused [2]bool
	offer  uint8 // 1 + the punch that its boxer may still roll again
}

func (a *advised) Start() advisedState {
	return advisedState{card: a.fight.Start(), unused: [2]bool{true, true}}
}

func (a *advised) Turn(s advisedState) game.Turn {
	switch {
	case s == advisedState{card: s.card}:
		return a.fight.Turn(s.card)
	case s.offer != 0:
		return game.Turn{Side: s.round.next(), Choice: a.choice}
	}
	return a.fight.round.Turn(s.round)
}

func (a *advised) Step(s advisedState, m game.Move, ref *game.Referee) advisedState {
	round, boxer := a.fight.round, s.round.next()
	switch {
	case s.offer == 0 && s.round.phase == punching && s.unused[boxer]:
		s.offer = 1 + uint8(round.read(m))
		return s
	case s.offer == 0:
		s.round = round.Step(s.round, m, ref)
	case m == a.choice[0]:
		s.round, s.offer = round.land(s.round, punch(s.offer-1), ref), 0
	default:
		ref.Call(Reroll, boxer)
		s.unused[boxer], s.offer = false, 0
		return s
	}
	if s.round.phase < scored {
		// Knockdowns go on the card at once, so that states with the same sum of the two are one state.
		red, blue := round.punchesLeft(s.round.thrown)
		gain := 1 + a.fight.laterGain(s.card)
		s.card.lead, s.round.margin = int16(capLead(int(s.card.lead)+int(s.round.margin), gain+red, gain+blue)), 0
		return s
	}
	return a.After(s, s.round.result(), ref)
}

func (a *advised) After(s advisedState, round game.Result, ref *game.Referee) advisedState {
	next := advisedState{card: a.fight.After(s.card, round, ref)}
	if next.card.roundsLeft > 0 { // advice lapses with the scheduled rounds
		next.unused = s.unused
	}
	return next
}
