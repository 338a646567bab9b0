package odds

import "github.com/dicebout/dicebout/game"

// A scout shows that a game is large for much less than it costs to list it. Where a state has many
// moves, nearly all of them lead to states that others lead to as well, so two from each find most.
type scout struct {
	// batch has an index of its own, so that the graph is numbered as if there were no scout. It is nil
	// once there is nothing left to visit.
	batch game.Batch
	// The game has at least so many states. The first so many, which are counted, have so many rows in all.
	states, counted int
	rows            int64
	// next is the state to visit in this pass, which began with known states.
	next, known int
	// random picks the moves, alike on every machine.
	random uint64
}

func newScout(g *game.Game) *scout { return &scout{batch: g.NewBatch(), states: 1} }

// advance makes about so many more visits.
func (s *scout) advance(visits int) {
	for s.batch != nil && visits > 0 {
		index := s.batch.Index()
		for last := min(s.next+batchMoves, s.states); s.next < last; s.next++ {
			s.visit(index.Turn(s.next))
			visits--
		}
		s.batch.Finish()
		if s.states, s.counted = index.Len(), max(s.counted, s.next); s.next == s.states {
			s.endPass()
		}
	}
}

// endPass starts again with other moves, if the pass found many states and was cheap beside listing them.
// A short game with large throws needs that.
func (s *scout) endPass() {
	if s.states < s.known+s.known/4 || s.states == s.known || s.rows < movesPerState*int64(s.states) {
		s.batch = nil
	}
	s.next, s.known = 0, s.states
}

func (s *scout) visit(t game.Turn) {
	switch {
	case t.Throw != nil:
		rows := t.Throw.Rows()
		if s.next >= s.counted {
			s.rows += int64(len(rows))
		}
		const multiplier, increment = 6364136223846793005, 1442695040888963407 // Knuth's
		s.random = s.random*multiplier + increment
		// One move from each half of the chart makes it unlikely that both lead to the same state.
		row := int(s.random >> 32 * uint64(len(rows)) >> 32)
		s.batch.TryMove(s.next, rows[row].Moves[0])
		s.batch.TryMove(s.next, rows[(row+len(rows)/2)%len(rows)].Moves[0])
	case t.Part == nil:
		for _, m := range t.Choice {
			s.batch.TryMove(s.next, m)
		}
	}
}
