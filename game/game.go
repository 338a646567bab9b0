package game

// A Game is a set of rules with the type of their states hidden. It is safe for concurrent use.
type Game struct {
	start Position
	index func() Index
}

// New makes a game of its rules.
func New[S comparable](rules Rules[S]) *Game {
	m := &machine[S]{Rules: rules}
	m.series, _ = rules.(Series[S])
	return &Game{start: m.enter(rules.Start()), index: m.newIndex}
}

// Start is the position before the first move.
func (g *Game) Start() Position { return g.start }

// A Position is a state of some game, with the state of any part under way.
// Positions are immutable and comparable.
type Position struct{ at place }

// Turn is the next throw or choice, or the result. It is never a part: it looks inside.
func (p Position) Turn() Turn {
	t, inner := p.Part()
	if t.Part == nil {
		return t
	}
	next := inner.Turn()
	next.Side = next.Side.Under(t.Side)
	return next
}

// Part is the turn as the game's own rules give it and, if that is a part, the position in it.
func (p Position) Part() (Turn, Position) { return p.at.part() }

// Step makes a move that the turn allows. [Match.Play] checks the move first.
func (p Position) Step(m Move, ref *Referee) Position { return p.at.step(m, ref) }

type place interface {
	part() (Turn, Position)
	step(Move, *Referee) Position
}

type machine[S comparable] struct {
	Rules[S]
	series Series[S]
}

func (m *machine[S]) enter(s S) Position {
	at := state[S]{machine: m, s: s}
	if part := m.Turn(s).Part; part != nil {
		if m.series == nil || part.start.Turn().Over() {
			panic("game: a part needs at least one move, and rules with an After method")
		}
		at.inner = part.start
	}
	return Position{at}
}

type state[S comparable] struct {
	machine *machine[S]
	s       S
	inner   Position
}

func (at state[S]) part() (Turn, Position) { return at.machine.Turn(at.s), at.inner }

func (at state[S]) step(m Move, ref *Referee) Position {
	if at.inner.at == nil {
		return at.machine.enter(at.machine.Step(at.s, m, ref))
	}
	part := at.machine.Turn(at.s)
	if ref == nil || part.Side != Second && !part.Bout {
		at.inner = at.inner.Step(m, ref)
	} else {
		var inner Referee
		at.inner = at.inner.Step(m, &inner)
		ref.relay(&inner, part)
	}
	if t := at.inner.Turn(); t.Over() {
		return at.machine.enter(at.machine.series.After(at.s, t.Result.Under(part.Side), ref))
	}
	return Position{at}
}
