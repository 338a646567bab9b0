package game

// A Batch fills an [Index] many moves at a time. That is several times as quick for a large game,
// because the look-ups can all wait for memory together. It is not safe for concurrent use.
type Batch interface {
	// Index is the index that the batch fills.
	Index() Index
	// Try sets turn to a state's turn, and makes its moves: the first of each row of a throw, or each
	// option of a choice. It says how many that was. A part has none.
	Try(state int, turn *Turn) (moves int)
	// TryResults carries on from each of these results of a state's part, whose First is opener.
	// They count as moves.
	TryResults(state int, results []Result, opener Side)
	// Finish numbers the states that the moves led to, and empties the batch. It gives the moves in the
	// order that they were made, and all their calls. Both lists are valid until the next move.
	Finish() ([]Tried, []Call)
}

// Tried is what came of one of a batch's moves.
type Tried struct {
	// State is the number of the state that the move led to.
	State int32
	// CallsEnd is where the move's calls end. They start where the last move's end.
	CallsEnd int32
}

// NewBatch is an empty batch, for an index that has met only the start.
func (g *Game) NewBatch() Batch { return g.start.mustState().newBatch() }

type batch[S comparable] struct {
	index   *index[S]
	referee Referee
	// reached has the state after each move. Until Finish numbers it, tried has its hash in State.
	reached []S
	tried   []Tried
	// fetched is written only so that the reads in fetch are not optimised away.
	fetched uint32
}

func (s typedState[S]) newBatch() Batch {
	const usualMoves = 64
	return &batch[S]{
		index: s.machine.newIndex(), referee: Referee{calls: make([]Call, 0, usualMoves), callsOnly: true},
		reached: make([]S, 0, usualMoves), tried: make([]Tried, 0, usualMoves),
	}
}

func (b *batch[S]) Index() Index { return b.index }

func (b *batch[S]) Try(n int, turn *Turn) int {
	rules, s := b.index.machine.Rules, b.index.state(n)
	*turn = rules.Turn(*s)
	switch {
	case turn.Throw != nil:
		rows := turn.Throw.rows
		for i := range rows {
			b.reached = append(b.reached, rules.Step(*s, rows[i].Moves[0], &b.referee))
			b.endMove()
		}
		return len(rows)
	case turn.Part != nil:
		return 0
	}
	for _, m := range turn.Choice {
		b.reached = append(b.reached, rules.Step(*s, m, &b.referee))
		b.endMove()
	}
	return len(turn.Choice)
}

func (b *batch[S]) TryResults(n int, results []Result, opener Side) {
	series, s := b.index.machine.series, b.index.state(n)
	for i := range results {
		r := &results[i]
		if opener == Second {
			r = new(r.Under(opener))
		}
		b.reached = append(b.reached, series.After(*s, *r, &b.referee))
		b.endMove()
	}
}

func (b *batch[S]) endMove() { b.tried = append(b.tried, Tried{CallsEnd: int32(len(b.referee.calls))}) }

func (b *batch[S]) Finish() ([]Tried, []Call) {
	x, reached, tried, calls := b.index, b.reached, b.tried, b.referee.calls
	b.reached, b.tried = reached[:0], tried[:0]
	b.referee.Reset()
	for i := range tried {
		tried[i].State = int32(x.hash(&reached[i]))
	}
	const cachedSlots = 1 << 14
	if len(x.slots) > cachedSlots {
		b.fetch(tried)
	}
	for i := range tried {
		s, hash := &reached[i], uint32(tried[i].State)
		if at := x.probe(s, hash); at.entry != 0 {
			tried[i].State = int32(at.entry - 1)
		} else {
			tried[i].State = int32(x.add(s, hash, at))
		}
	}
	return tried, calls
}

// fetch brings the moves' slots into the cache. No read depends on another, so they overlap.
func (b *batch[S]) fetch(tried []Tried) {
	slots, shift, sum := b.index.slots, b.index.shift, uint32(0)
	for _, t := range tried {
		sum += slots[uint32(t.State)>>shift].entry
	}
	b.fetched = sum
}
