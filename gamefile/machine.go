package gamefile

import (
	"math"

	"github.com/dicebout/dicebout/game"
)

// A state has only what the future depends on.
type state struct {
	counters amounts
	// offer is 1 + the outcome of a roll that its player may still roll again, or 0.
	offer int32
	// turn counts the turns of the round or else of regular time, as far as either matters. Past that
	// it only tells whose turn it is.
	turn   uint8
	rounds uint8
	// throw is the index of the next throw's chart, and player who makes it.
	throw  uint8
	player game.Side
	// rerolls are those left. mustKeep means that the next roll is one.
	rerolls  [2]uint8
	mustKeep bool
	// ending is 1 + the index of the ending, once the match is over. The winner is then in player.
	ending uint16
}

// A machine is a file's game as [game.Rules].
type machine struct {
	File
	charts  []*chart // the roll's first
	endings []string
	choice  []game.Move
	// score and wonOn are counters' indexes. wonOn is -1 if there are no rounds.
	score, wonOn int
	// kept has the counters that decide something. Of those that are leadOnly, what both sides have
	// beyond any number to win at is forgotten.
	kept, leadOnly [MaxCounters]bool
	columns        [MaxCounters]string
	// awards are by the side that won a round, with a level one last.
	awards [3]amounts
}

func (m *machine) Start() state {
	s := state{rerolls: [2]uint8{uint8(m.Rerolls), uint8(m.Rerolls)}}
	s.counters = m.reduce(m.starts())
	return m.openTurn(s)
}

func (m *machine) starts() (a amounts) {
	for i, c := range m.Counters {
		a[i] = [2]int64{int64(c.Start[0]), int64(c.Start[1])}
	}
	return a
}

// Open implements [game.Opener].
func (m *machine) Open(ref *game.Referee) { m.mark(m.starts(), ref) }

func (m *machine) Turn(s state) game.Turn {
	switch {
	case s.ending != 0:
		return game.Turn{Result: game.Result{Winner: s.player, Ending: m.endings[s.ending-1]}}
	case s.offer != 0:
		return game.Turn{Side: s.player, Choice: m.choice}
	}
	return game.Turn{Side: s.player, Throw: m.charts[s.throw].throw}
}

func (m *machine) Step(s state, move game.Move, ref *game.Referee) state {
	c := m.charts[s.throw]
	if s.offer == 0 {
		number := c.outcomeOf[packed(move)]
		if s.throw == 0 && !c.shared && s.rerolls[s.player] > 0 && !s.mustKeep {
			s.offer = 1 + number
			return s
		}
		s.mustKeep = false
		return m.land(s, c, &c.outcomes[number], ref)
	}
	offered := &c.outcomes[s.offer-1]
	if s.offer = 0; move == m.choice[0] {
		return m.land(s, c, offered, ref)
	}
	ref.Call(CallReroll, s.player)
	s.rerolls[s.player]--
	s.mustKeep = s.rerolls[s.player] > 0
	return s
}

// land does what a throw's row says.
func (m *machine) land(s state, c *chart, o *outcome, ref *game.Referee) state {
	row, player := &c.Chart[o.row], s.player
	if c.shared {
		player = o.higher
	}
	ref.Call(row.Call, player)
	gains := o.gains(player)
	after := s.counters.plus(gains)
	winner, ending := m.endsOnThrow(s, after, row, player)
	if m.overshoots(after) || row.CannotEnd && ending != "" {
		ref.Call(CallVoid, player)
		return m.endTurn(s, ref)
	}
	m.mark(gains, ref)
	s.counters = m.reduce(after)
	switch {
	case ending != "":
		return m.over(winner, ending)
	case row.Then == "":
		return m.endTurn(s, ref)
	case row.ByOpponent:
		player = player.Other()
	}
	s.throw, s.player = uint8(c.then[o.row]), player
	return s
}

// endsOnThrow is how a throw that leaves these counters ends the match. The ending is empty if it does not.
func (m *machine) endsOnThrow(s state, counters amounts, row *Row, player game.Side) (game.Side, string) {
	switch row.Ends {
	case Win:
		return player, row.Call
	case Lose:
		return player.Other(), row.Call
	}
	if winner, ending := m.byLimit(counters); ending != "" {
		return winner, ending
	}
	if ahead := ahead(counters[m.score]); ahead != game.Nobody && m.Round == nil && m.Time != nil && int(s.turn) >= m.Time.Turns {
		return ahead, ExtraTime
	}
	return game.Nobody, ""
}

func (m *machine) byLimit(counters amounts) (winner game.Side, ending string) {
	winner = game.Nobody
	for i := range m.Counters {
		for side, wins := range m.Counters[i].winners(counters[i]) {
			switch {
			case wins && ending == "":
				winner, ending = game.Side(side), m.Counters[i].ending()
			case wins && game.Side(side) != winner:
				return game.Nobody, game.Draw
			}
		}
	}
	return winner, ending
}

func (c *Counter) ending() string {
	if c.Ending == "" {
		return c.Name
	}
	return c.Ending
}

// winners has the sides that the counter's limits make win.
func (c *Counter) winners(values [2]int64) (wins [2]bool) {
	for side, own := range values {
		other := values[1-side]
		wins[side] = c.canWin() && own >= int64(c.WinsAt) && (c.WinsBy == 0 || own-other >= int64(c.WinsBy)) ||
			c.LosesAt != 0 && other >= int64(c.LosesAt) || c.LosesAtZero && other == 0
	}
	return wins
}

func (m *machine) overshoots(counters amounts) bool {
	for i := range m.Counters {
		if c := &m.Counters[i]; c.Exactly && max(counters[i][0], counters[i][1]) > int64(c.WinsAt) {
			return true
		}
	}
	return false
}

// endTurn moves the clock on, and opens the next turn if the match is not over.
func (m *machine) endTurn(s state, ref *game.Referee) state {
	s.turn++
	switch turn := int(s.turn); {
	case m.Round != nil && turn == m.Round.Turns:
		return m.endRound(s, ref)
	case m.Round != nil:
	case m.Time == nil:
		s.turn %= m.cycle()
	case turn == m.Time.Turns:
		return m.timeUp(s, TimeUp, ref)
	case turn == m.Time.Turns+int(m.cycle()):
		s.turn -= m.cycle()
	}
	return m.openTurn(s)
}

// cycle is how many turns pass before the same side has one again.
func (m *machine) cycle() uint8 {
	if m.Together {
		return 1
	}
	return 2
}

func (m *machine) openTurn(s state) state {
	if s.throw, s.player = 0, game.Side(s.turn%2); m.Together {
		s.player = game.Nobody
	}
	return s
}

func (m *machine) endRound(s state, ref *game.Referee) state {
	winner := ahead(s.counters[m.wonOn])
	ref.Call(CallRound, winner)
	m.mark(m.awards[winner], ref)
	ref.RuleOff()
	var cleared amounts
	cleared[m.wonOn] = [2]int64{-math.MaxInt, -math.MaxInt}
	m.mark(cleared, ref)
	after := s.counters.plus(m.awards[winner])
	after[m.wonOn] = [2]int64{}
	if winner, ending := m.byLimit(after); ending != "" {
		return m.over(winner, ending)
	}
	s.counters, s.turn = m.reduce(after), 0
	switch {
	case m.Time == nil:
	case int(s.rounds) == m.Time.Rounds:
		return m.timeUp(s, ExtraTime, ref)
	case int(s.rounds)+1 == m.Time.Rounds:
		s.rounds++
		return m.timeUp(s, TimeUp, ref)
	default:
		s.rounds++
	}
	return m.openTurn(s)
}

// timeUp compares the scores.
func (m *machine) timeUp(s state, ending string, ref *game.Referee) state {
	switch winner := ahead(s.counters[m.score]); {
	case winner != game.Nobody:
		return m.over(winner, ending)
	case !m.Time.PlayOn:
		return m.over(game.Nobody, game.Draw)
	}
	ref.Call(CallPlayOn, game.Nobody)
	return m.openTurn(s)
}

func (m *machine) over(winner game.Side, ending string) state {
	s := state{player: winner}
	for s.ending = 1; m.endings[s.ending-1] != ending; {
		s.ending++
	}
	return s
}

func ahead(values [2]int64) game.Side {
	return game.Ahead(int(min(max(values[game.First]-values[game.Second], -1), 1)), 0)
}

// plus adds gains, and only then raises anything below 0.
func (a amounts) plus(gains amounts) amounts {
	for i := range a {
		a[i] = [2]int64{max(a[i][0]+gains[i][0], 0), max(a[i][1]+gains[i][1], 0)}
	}
	return a
}

// reduce forgets what the future does not depend on.
func (m *machine) reduce(counters amounts) amounts {
	for i := range m.Counters {
		if both := min(counters[i][0], counters[i][1]) - int64(m.Counters[i].WinsAt); !m.kept[i] {
			counters[i] = [2]int64{}
		} else if m.leadOnly[i] && both > 0 {
			counters[i] = [2]int64{counters[i][0] - both, counters[i][1] - both}
		}
	}
	return counters
}

// mark writes gains on the sheet, which has every counter whole, whatever the state keeps.
func (m *machine) mark(gains amounts, ref *game.Referee) {
	if ref == nil {
		return
	}
	for i := range m.Counters {
		for side, gain := range gains[i] {
			if gain > 0 {
				ref.Mark(game.Side(side), m.columns[i], int(gain))
			} else if gain < 0 {
				ref.Deduct(game.Side(side), m.columns[i], int(-gain))
			}
		}
	}
}
