package game

// The names that a team match uses.
const (
	// Toss is the throw before each bout, and its call. Its moves, "first" and "second", name the
	// team that opens the bout.
	Toss = "toss"
	// BoutOver is called for the winner of each bout.
	BoutOver = "bout-over"
	// MoreBouts is the ending of a team match that has a winner.
	MoreBouts = "bouts"
	// Draw is the ending of a match that has none.
	Draw = "draw"
)

// Team is a match of so many bouts, all of them played and each with its own toss; more wins takes
// it. A level match goes to one bout of decider or, if that is nil, is drawn.
func Team(bout *Game, bouts int, decider *Game) *Game {
	return New[teamState](&team{bout, decider, bouts, NewCoin(Toss, First.String(), Second.String())})
}

type team struct {
	bout, decider *Game
	bouts         int
	toss          *Throw
}

type teamState struct {
	played int
	won    [2]int
	opener Side // Nobody until the toss
}

func (*team) Start() teamState { return teamState{opener: Nobody} }

func (t *team) Turn(s teamState) Turn {
	ahead := Ahead(s.won[First], s.won[Second])
	next := t.bout
	if s.played >= t.bouts {
		next = t.decider
		if ahead != Nobody {
			return Turn{Result: Result{ahead, MoreBouts, s.won}}
		}
		if next == nil || s.played > t.bouts {
			return Turn{Result: Result{Nobody, Draw, s.won}}
		}
	}
	if s.opener == Nobody {
		return Turn{Side: Nobody, Throw: t.toss}
	}
	return Turn{Side: s.opener, Part: next, Bout: true}
}

func (t *team) Step(s teamState, m Move, ref *Referee) teamState {
	s.opener = Side(t.toss.Way(m))
	ref.Call(Toss, s.opener)
	return s
}

func (*team) After(s teamState, r Result, ref *Referee) teamState {
	ref.Call(BoutOver, r.Winner)
	if r.Winner != Nobody {
		s.won[r.Winner]++
		ref.Mark(r.Winner, Score, 1)
	}
	ref.RuleOff()
	s.played++
	s.opener = Nobody
	return s
}
