package event

import (
	"github.com/dicebout/dicebout/game"
)

// Match is a match in one line: "Ada v Ben", or "Ada beat Ben 15–12".
func (w Words) Match(m *Match) string {
	p, r := w.Printer, m.Result
	switch sides, moves := w.versus(m), m.Play.Len(); {
	case m.Claimed():
		return p.Sprintf("%s, typed in and not yet confirmed", sides)
	case r == nil && moves > 0:
		return p.Plural(moves, "%s, under way after %d move", "%s, under way after %d moves", sides, moves)
	case r == nil && m.Drawn != nil:
		return p.Sprintf("%s, drawn and to be played again", sides)
	case r == nil:
		return sides
	case r.Outcome == Void:
		return p.Sprintf("%s: both absent", sides)
	}
	return w.result(m)
}

func (w Words) result(m *Match) string {
	p, r, lead := w.Printer, m.Result, m.Result.Winner
	if r.Outcome == Draw {
		lead = game.First
	}
	winner, loser, ending := w.side(m, lead), w.side(m, lead.Other()), w.Ending(m)
	points, scored := w.Event.ShownScore(m)
	score := p.ScoreInOrder(points[lead], points[lead.Other()])
	switch {
	case r.Outcome == Walkover && m.Sides[lead.Other()] == 0:
		return p.Sprintf("%s had a walkover against nobody", winner)
	case r.Outcome == Walkover:
		return p.Sprintf("%s had a walkover against %s", winner, loser)
	case r.Outcome == Draw && scored:
		return p.Sprintf("%s drew with %s %s", winner, loser, score)
	case r.Outcome == Draw:
		return p.Sprintf("%s drew with %s", winner, loser)
	case scored && ending != "":
		return p.Sprintf("%s beat %s %s (%s)", winner, loser, score, ending)
	case scored:
		return p.Sprintf("%s beat %s %s", winner, loser, score)
	case ending != "":
		return p.Sprintf("%s beat %s (%s)", winner, loser, ending)
	}
	return p.Sprintf("%s beat %s", winner, loser)
}

func (w Words) versus(m *Match) string {
	first, second := w.side(m, game.First), w.side(m, game.Second)
	return w.Printer.Sprintf("%s v %s", first, second)
}

func (w Words) side(m *Match, side game.Side) string {
	if m.Sides[side] == 0 {
		return w.Awaited(m, side)
	}
	return w.Entrant(m.Sides[side])
}

// Awaited says who is to fill an empty side, such as "winner of match 3".
func (w Words) Awaited(m *Match, side game.Side) string {
	from := m.From[side]
	switch number := from.feeder().String(); {
	case m.Result != nil:
		return w.Printer.Sprintf("nobody")
	case from.Winner != 0:
		return w.Printer.Sprintf("winner of match %s", number)
	case from.Loser != 0:
		return w.Printer.Sprintf("loser of match %s", number)
	}
	return w.Printer.Sprintf("seed %d", from.Seed)
}

// AwaitedAtTable is [Words.Awaited] for the room, which knows tables and not the matches' numbers.
func (w Words) AwaitedAtTable(m *Match, side game.Side) string {
	switch feeder := w.Event.Match(m.From[side].feeder()); {
	case feeder == nil || m.Result != nil:
		return w.Awaited(m, side)
	case m.From[side].Winner != 0:
		return w.Printer.Sprintf("winner of table %d", feeder.Table)
	default:
		return w.Printer.Sprintf("loser of table %d", feeder.Table)
	}
}

// Parts names what a match is part of, where its round does not say: its weight class, and its pool
// or [Words.Stake].
func (w Words) Parts(m *Match) []string {
	var parts []string
	if m.Class != 0 {
		parts = append(parts, w.Event.Names[m.Class])
	}
	if m.Pool != 0 {
		parts = append(parts, w.Pool(m.Pool))
	}
	if stake := w.Stake(m); stake != "" {
		parts = append(parts, stake)
	}
	return parts
}

// Stake labels a bronze match, and a final or semi-final whose round is not named for it.
func (w Words) Stake(m *Match) string {
	if m.Stage == BronzeStage {
		return w.Printer.Sprintf("For bronze")
	}
	if m.Stage == PlayOffStage || m.Stage == KnockoutStage && w.Event.Format.ByGroup {
		switch w.Event.derive().finals()[m.bracket()] - m.Round {
		case 0:
			return w.Printer.Sprintf("Final")
		case 1:
			return w.Printer.Sprintf("Semi-final")
		}
	}
	return ""
}

// Ending is how a match ended, in the words of the buttons. It is empty if that is not known, or is
// the only way that the rules allow.
func (w Words) Ending(m *Match) string {
	rules := w.Event.RulesOf(m)
	if m.Result == nil || m.Result.Ending == "" || rules.HasBouts() || len(rules.Competition().Endings()) == 1 {
		return ""
	}
	return rules.Words(w.Printer).EndingLabel(m.Result.Ending)
}

// Source says whose dice a result came from, and who entered it. It is empty until there is a result,
// and for one that follows from a withdrawal.
func (w Words) Source(m *Match) string {
	if !m.recorded() {
		return ""
	}
	p, r := w.Printer, m.Result
	typist, opponent := w.Entrant(r.TypedBy), w.Entrant(m.opponentOf(r.TypedBy))
	switch dice := m.Dice(); {
	case r.By == ByApp && dice == DiceApp:
		return p.Sprintf("Finished by the app")
	case r.By == ByApp:
		return p.Sprintf("Begun with typed-in dice, finished by the app")
	case r.By == ByOrganiser && r.TypedBy != 0:
		return p.Sprintf("Typed in by %s, accepted by the organiser", typist)
	case r.By == ByOrganiser:
		return p.Sprintf("Entered by the organiser")
	case dice == DiceApp:
		return p.Sprintf("The app’s dice")
	case r.Confirmed:
		return p.Sprintf("Typed in by %s, confirmed by %s", typist, opponent)
	case r.TypedBy != 0:
		return p.Sprintf("Typed in by %s", typist)
	}
	return p.Sprintf("Typed in by the players")
}

// Offer puts one side's [Offer] to the other. It is empty if there is none.
func (w Words) Offer(m *Match) string {
	if m.Play == nil || m.Play.Offer.By == 0 {
		return ""
	}
	p, offer := w.Printer, m.Play.Offer
	switch asker, opener := w.Entrant(offer.By), w.Entrant(offer.Opener); {
	case !offer.RealDice:
		return p.Sprintf("%s asks to share one device, so that either of you can move for both.", asker)
	case offer.Shared && offer.Opener != 0:
		return p.Sprintf("%s asks to use real dice and to share one device, and says that %s won the toss.", asker, opener)
	case offer.Shared:
		return p.Sprintf("%s asks to use real dice and to share one device.", asker)
	case offer.Opener != 0:
		return p.Sprintf("%s asks to use real dice, and says that %s won the toss.", asker, opener)
	default:
		return p.Sprintf("%s asks to use real dice.", asker)
	}
}

// Claim gives a typed-in result that is waiting to be confirmed. It is empty if there is none.
func (w Words) Claim(m *Match) string {
	if !m.Claimed() {
		return ""
	}
	claimed, err := w.Event.withClaim(*m, ByPlayers)
	if err != nil {
		return w.Error(err)
	}
	typist, opponent, result := w.Entrant(m.Play.TypedBy), w.Entrant(m.opponentOf(m.Play.TypedBy)), w.result(&claimed)
	if m.Play.Disputed {
		return w.Printer.Sprintf("%s typed in that %s, but %s says that is wrong.", typist, result, opponent)
	}
	return w.Printer.Sprintf("%s typed in that %s.", typist, result)
}

// HandOver tells the room where a device is needed.
func (w Words) HandOver(h HandOver) string {
	holder, next, table := w.Person(h.From), w.Person(h.To), w.Event.Match(h.Match).Table
	return w.Printer.Sprintf("Take %s’s device to table %d, for %s.", holder, table, next)
}
