package game

import "reflect"

// A Game is a set of rules with the type of their states hidden. It is safe for concurrent use.
type Game struct {
	start Position
	sheet Sheet // before the first move
}

// New makes a game of its rules.
func New[S comparable](rules Rules[S]) *Game {
	m := &machine[S]{Rules: rules}
	m.series, _ = rules.(Series[S])
	var ref Referee
	if opening, ok := rules.(Opening); ok {
		opening.Open(&ref)
	}
	return &Game{m.enter(rules.Start()), Sheet{}.with(ref.marks)}
}

// Start is the position before the first move.
func (g *Game) Start() Position { return g.start }

// Owns reports whether a position comes from this game, or from one made of equal rules. Rules are
// compared as by [reflect.DeepEqual], so two sets of rules that hold functions are never equal, and
// a difference that is kept outside the rules, in a global variable for instance, is not seen.
// A nil or zero Game owns nothing.
func (g *Game) Owns(p Position) bool {
	return g.valid() && p.state != nil && g.start.state.sameRules(p.state)
}

func (g *Game) valid() bool { return g != nil && g.start.state != nil }

// A Position is a state of some game, with the state of any part under way. Positions are immutable
// and comparable. The zero Position is of no game, and its methods panic with [ErrNoGame].
type Position struct{ state anyState }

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
func (p Position) Part() (Turn, Position) { return p.mustState().part() }

// Step makes a move that the turn allows. It does not check the move, as [Match.Play] does.
func (p Position) Step(m Move, ref *Referee) Position { return p.mustState().step(m, ref) }

func (p Position) mustState() anyState {
	if p.state == nil {
		panic(ErrNoGame)
	}
	return p.state
}

// anyState is a typedState with its type hidden.
type anyState interface {
	part() (Turn, Position)
	step(Move, *Referee) Position
	newIndex() Index
	newBatch() Batch
	census(yield func(states int, moves int64) bool)
	sameRules(anyState) bool
}

// A machine is a game's rules. If they are a series, it has them as that too.
type machine[S comparable] struct {
	Rules[S]
	series Series[S]
}

// enter is the position at a state, at the start of any part that the state's turn names.
func (m *machine[S]) enter(s S) Position {
	at := typedState[S]{machine: m, value: s}
	if part := m.Turn(s).Part; part != nil {
		if m.series == nil || part.start.Turn().Over() {
			panic("game: a part needs at least one move, and rules with an After method")
		}
		at.inner = part.start
	}
	return Position{at}
}

type typedState[S comparable] struct {
	machine *machine[S]
	value   S
	inner   Position // zero unless a part is under way
}

func (s typedState[S]) part() (Turn, Position) { return s.machine.Turn(s.value), s.inner }

func (s typedState[S]) step(m Move, ref *Referee) Position {
	if s.inner.state == nil {
		return s.machine.enter(s.machine.Step(s.value, m, ref))
	}
	part := s.machine.Turn(s.value)
	if ref == nil || part.Side != Second && !part.Bout {
		s.inner = s.inner.Step(m, ref)
	} else {
		var inner Referee
		s.inner = s.inner.Step(m, &inner)
		ref.relay(&inner, part)
	}
	if t := s.inner.Turn(); t.Over() {
		return s.machine.enter(s.machine.series.After(s.value, t.Result.Under(part.Side), ref))
	}
	return Position{s}
}

func (s typedState[S]) sameRules(other anyState) bool {
	o, ok := other.(typedState[S])
	return ok && (s.machine == o.machine || reflect.DeepEqual(s.machine.Rules, o.machine.Rules))
}
