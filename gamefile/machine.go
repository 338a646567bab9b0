package gamefile

import (
	"math"
	"slices"

	"github.com/dicebout/dicebout/game"
)

// A machine runs a file's game. It changes states in place, because they are slow to copy.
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
	// clear has the values of each counter that no limit applies to.
	clear [MaxCounters]valueRange
	// awards are by the side that won a round, with a level one last.
	awards [3]amounts
}

func (m *machine) start() state {
	s := state{m.starts(), progress{rerolls: [2]uint8{uint8(m.Rerolls), uint8(m.Rerolls)}}}
	m.reduce(&s.counters)
	m.openTurn(&s)
	return s
}

func (m *machine) starts() (a amounts) {
	for i, c := range m.Counters {
		a[i] = [2]int64{int64(c.Start[0]), int64(c.Start[1])}
	}
	return a
}

// Open implements [game.Opening].
func (m *machine) Open(ref *game.Referee) { m.mark(new(m.starts()), ref) }

func (m *machine) turnAt(s *progress) game.Turn {
	switch {
	case s.ending != 0:
		return game.Turn{Result: game.Result{Winner: s.player, Ending: m.endings[s.ending-1]}}
	case s.offer != 0:
		return game.Turn{Side: s.player, Choice: m.choice}
	}
	return game.Turn{Side: s.player, Throw: m.charts[s.throw].throw}
}

func (m *machine) step(s *state, move game.Move, ref *game.Referee) {
	c, offer := m.charts[s.throw], s.offer
	switch s.offer = 0; {
	case offer == 0 && s.throw == 0 && !c.shared && s.rerolls[s.player] > 0 && !s.mustKeep:
		s.offer = 1 + c.outcomeOf[c.throw.Way(move)]
	case offer == 0:
		s.mustKeep = false
		m.land(s, c, c.outcomeOf[c.throw.Way(move)], ref)
	case move == m.choice[0]:
		m.land(s, c, offer-1, ref)
	default:
		ref.Call(CallReroll, s.player)
		s.rerolls[s.player]--
		s.mustKeep = s.rerolls[s.player] > 0
	}
}

// land does what a throw's row says.
func (m *machine) land(s *state, c *chart, outcome int32, ref *game.Referee) {
	o := &c.outcomes[outcome]
	row, player := &c.Chart[o.row], s.player
	if c.shared {
		player = o.higher
	}
	ref.Call(row.Call, player)
	before, gains := s.counters, &c.gains[outcome][player]
	m.add(&s.counters, gains)
	nearLimit := m.nearLimit(&s.counters)
	winner, ending := m.endsOnThrow(s, row, player, nearLimit)
	if nearLimit && m.overshoots(&s.counters) || row.CannotEnd && ending != "" {
		ref.Call(CallVoid, player)
		s.counters = before
		m.endTurn(s, ref)
		return
	}
	m.mark(gains, ref)
	m.reduce(&s.counters)
	switch {
	case ending != "":
		m.end(s, winner, ending)
	case row.Then == "":
		m.endTurn(s, ref)
	case row.ByOpponent:
		s.throw, s.player = uint8(c.then[o.row]), player.Other()
	default:
		s.throw, s.player = uint8(c.then[o.row]), player
	}
}

// endsOnThrow is how a throw that leaves this state's counters ends the match. The ending is empty if it does not.
func (m *machine) endsOnThrow(s *state, row *Row, player game.Side, nearLimit bool) (game.Side, string) {
	switch row.Ends {
	case Win:
		return player, row.Call
	case Lose:
		return player.Other(), row.Call
	}
	if nearLimit {
		if winner, ending := m.byLimit(&s.counters); ending != "" {
			return winner, ending
		}
	}
	if m.Time != nil && m.Round == nil && int(s.turn) >= m.Time.Turns {
		if ahead := ahead(s.counters[m.score]); ahead != game.Nobody {
			return ahead, ExtraTime
		}
	}
	return game.Nobody, ""
}

// endTurn moves the clock on, and opens the next turn if the match is not over.
func (m *machine) endTurn(s *state, ref *game.Referee) {
	s.turn++
	switch turn := int(s.turn); {
	case m.Round != nil && turn == m.Round.Turns:
		m.endRound(s, ref)
		return
	case m.Round != nil:
	case m.Time == nil:
		s.turn &= m.cycle() - 1
	case turn == m.Time.Turns:
		m.timeUp(s, TimeUp, ref)
		return
	case turn == m.Time.Turns+int(m.cycle()):
		s.turn -= m.cycle()
	}
	m.openTurn(s)
}

// cycle is how many turns pass before the same side has one again.
func (m *machine) cycle() uint8 {
	if m.Together {
		return 1
	}
	return 2
}

func (m *machine) openTurn(s *state) {
	if s.throw, s.player = 0, game.Side(s.turn%2); m.Together {
		s.player = game.Nobody
	}
}

func (m *machine) endRound(s *state, ref *game.Referee) {
	winner := ahead(s.counters[m.wonOn])
	ref.Call(CallRound, winner)
	m.mark(&m.awards[winner], ref)
	ref.RuleOff()
	var cleared amounts
	cleared[m.wonOn] = [2]int64{-math.MaxInt, -math.MaxInt}
	m.mark(&cleared, ref)
	m.add(&s.counters, &m.awards[winner])
	s.counters[m.wonOn] = [2]int64{}
	if winner, ending := m.byLimit(&s.counters); ending != "" {
		m.end(s, winner, ending)
		return
	}
	m.reduce(&s.counters)
	switch s.turn = 0; {
	case m.Time == nil:
		m.openTurn(s)
	case int(s.rounds) == m.Time.Rounds:
		m.timeUp(s, ExtraTime, ref)
	case int(s.rounds)+1 == m.Time.Rounds:
		s.rounds++
		m.timeUp(s, TimeUp, ref)
	default:
		s.rounds++
		m.openTurn(s)
	}
}

// timeUp compares the scores.
func (m *machine) timeUp(s *state, ending string, ref *game.Referee) {
	switch winner := ahead(s.counters[m.score]); {
	case winner != game.Nobody:
		m.end(s, winner, ending)
	case !m.Time.PlayOn:
		m.end(s, game.Nobody, game.Draw)
	default:
		ref.Call(CallPlayOn, game.Nobody)
		m.openTurn(s)
	}
}

func (m *machine) end(s *state, winner game.Side, ending string) {
	*s = state{progress: progress{player: winner, ending: 1 + int32(slices.Index(m.endings, ending))}}
}

func ahead(values [2]int64) game.Side {
	return game.Ahead(int(min(max(values[game.First]-values[game.Second], -1), 1)), 0)
}

// add adds gains, and only then raises anything below 0.
func (m *machine) add(counters, gains *amounts) {
	for i := range m.Counters {
		c, g := &counters[i], &gains[i]
		c[0], c[1] = max(c[0]+g[0], 0), max(c[1]+g[1], 0)
	}
}

// reduce forgets what the future does not depend on.
func (m *machine) reduce(counters *amounts) {
	for i := range m.Counters {
		c := &counters[i]
		if both := min(c[0], c[1]) - int64(m.Counters[i].WinsAt); !m.kept[i] {
			c[0], c[1] = 0, 0
		} else if m.leadOnly[i] && both > 0 {
			c[0], c[1] = c[0]-both, c[1]-both
		}
	}
}

// mark writes gains on the sheet, which has every counter whole, whatever the state keeps.
func (m *machine) mark(gains *amounts, ref *game.Referee) {
	if ref == nil {
		return
	}
	for i := range m.Counters {
		for side, gain := range &gains[i] {
			if gain > 0 {
				ref.Mark(game.Side(side), m.columns[i], int(gain))
			} else if gain < 0 {
				ref.Deduct(game.Side(side), m.columns[i], int(-gain))
			}
		}
	}
}
