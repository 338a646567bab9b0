package boxing

import "github.com/dicebout/dicebout/game"

// A fight is a series of rounds. Whether to take corner advice depends on the card, so a round is a
// part of its own only when no advice is left.
type fight struct {
	round   *round
	part    *game.Game
	choice  []game.Move
	noDraws bool
}

func newFight(r *round, noDraws bool) *game.Game {
	return game.New[packedState](&fight{r, game.New[roundState](r), []game.Move{game.Word(Keep), game.Word(Reroll)}, noDraws})
}

func (f *fight) Start() packedState {
	advice := f.round.CornerAdvice
	s := fightState{card: card{roundsLeft: uint8(f.round.Rounds)}, unused: [2]bool{advice, advice}}
	return s.pack()
}

func (f *fight) Turn(p packedState) game.Turn {
	if c := p.card(); c.ending != 0 {
		return game.Turn{Result: game.Result{Winner: game.Ahead(int(c.lead), 0), Ending: endings[c.ending]}}
	}
	if p.onlyCard() {
		return game.Turn{Part: f.part}
	}
	var s fightState
	if s.unpack(p); s.offer != 0 {
		return game.Turn{Side: s.round.next(), Choice: f.choice}
	}
	return game.Turn{Side: s.round.next(), Throw: f.round.throw(&s.round)}
}

// Step makes a move of a round that is fought with advice in hand.
func (f *fight) Step(p packedState, m game.Move, ref *game.Referee) packedState {
	var s fightState
	s.unpack(p)
	switch boxer := s.round.next(); {
	case s.offer == 0 && s.round.phase == punching && s.unused[boxer]:
		s.offer = 1 + uint8(f.round.read(m))
		return s.pack()
	case s.offer == 0:
		f.round.step(&s.round, m, ref)
	case m == f.choice[0]:
		f.round.land(&s.round, punch(s.offer-1), ref)
		s.offer = 0
	default:
		ref.Call(Reroll, boxer)
		s.unused[boxer], s.offer = false, 0
		return s.pack()
	}
	if s.round.phase >= scored {
		return f.After(p, s.round.result(), ref)
	}
	// Knockdowns go on the card at once, so that states with the same sum of the two are one state.
	red, blue := f.round.punchesLeft(s.round.thrown)
	gain := 1 + f.laterGain(s.card)
	s.card.lead = int16(capLead(int(s.card.lead)+int(s.round.margin), gain+red, gain+blue))
	return s.pack()
}

func (f *fight) After(p packedState, round game.Result, ref *game.Referee) packedState {
	next := f.score(p.card(), &round, ref)
	if next.roundsLeft == 0 { // advice lapses with the scheduled rounds
		return next.pack()
	}
	return next.pack() | p&(redAdvice|blueAdvice)
}

// score puts a round on the card.
func (f *fight) score(c card, round *game.Result, ref *game.Referee) card {
	switch round.Ending {
	case Knockout:
		return won(round.Winner, byKnockout)
	case ThreeKnockdowns:
		return won(round.Winner, byThreeKnockdowns)
	}
	lead := int(c.lead) + round.Score[game.First] - round.Score[game.Second]
	leader := game.Ahead(lead, 0)
	switch {
	case c.roundsLeft > 1:
		later := f.laterGain(c)
		return card{lead: int16(capLead(lead, later, later)), roundsLeft: c.roundsLeft - 1}
	case leader != game.Nobody && c.roundsLeft == 1:
		return won(leader, byPoints)
	case leader != game.Nobody:
		return won(leader, byExtraRounds)
	case f.noDraws:
		ref.Call(ExtraRounds, game.Nobody)
		return card{}
	}
	return won(game.Nobody, byDraw)
}

// laterGain is the most that a boxer can gain on the card in the rounds after this one: a point for
// each round, and one for each knockdown. Leads that are larger than that are all alike.
func (f *fight) laterGain(c card) int { return int(c.roundsLeft-1) * (1 + f.round.Punches) }

func won(winner game.Side, by ending) card { return card{lead: int16(sign(winner)), ending: by} }
