package event

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
)

// maxFriendlies bounds what one entrant's devices can add to the store.
const maxFriendlies = 100

// A Step is something that a pupil does from their seat. Undo never takes one back.
//
// Seq, in those that have it, is the number of moves that the pupil's screen showed. If that is no
// longer so the step is [ErrStale], which is what makes two presses one roll.
type Step interface {
	take(e *Event, who Person, random *rand.Rand) (*Event, error)
}

// Take makes a person's step. The app's dice come from random.
func (e *Event) Take(who Person, step Step, random *rand.Rand) (*Event, error) {
	if who.Left {
		return nil, Errorf(ErrForbidden, "you have left your team; ask the organiser to bring you back")
	}
	return step.take(e, who, random)
}

// own finds a match that a person is in.
func (e *Event) own(who Person, id MatchID) (*Match, error) {
	m := e.Match(id)
	if m == nil {
		return nil, Errorf(ErrStale, "that match is no longer in the draw")
	}
	if !m.Has(who.Entrant) {
		return nil, Errorf(ErrForbidden, "that is not your match")
	}
	return m, nil
}

// ownNow finds a match that a person can play now.
func (e *Event) ownNow(who Person, id MatchID) (*Match, error) {
	m, err := e.own(who, id)
	switch {
	case err != nil:
		return nil, err
	case !m.pending():
		return nil, Errorf(ErrStale, "that match is over")
	case m.Play == nil && e.Duty(who.Entrant).Now != m:
		return nil, refuse("that match has not started yet; wait for the round")
	}
	return m, nil
}

func (e *Event) with(m Match) *Event {
	d := e.edit()
	d.put(m)
	return d.done()
}

// Begin makes the toss and says how the match is played. Doing it again keeps the app's toss; the kind
// of dice can change until the first move, and sharing at any time.
type Begin struct {
	Match    MatchID
	RealDice bool
	Shared   bool
	// Opener won a real toss. With 0, or with the app's dice, the app tosses.
	Opener EntrantID
}

func (b Begin) take(e *Event, who Person, random *rand.Rand) (*Event, error) {
	old, err := e.ownNow(who, b.Match)
	if err != nil {
		return nil, err
	}
	m, play := *old, Play{Opener: e.toss(old, random)}
	if m.Play != nil {
		play = *m.Play
	}
	if play.Len() > 0 && play.RealDice != b.RealDice {
		return nil, Errorf(ErrStale, "the match has begun with the other kind of dice")
	}
	if play.Len() == 0 && b.RealDice && m.Has(b.Opener) && !e.tossesItself(old) {
		play.Opener = m.SideOf(b.Opener)
	}
	play.RealDice, play.Shared = b.RealDice, b.Shared
	m.Play = &play
	return e.with(m), nil
}

// Roll throws the app's dice. In a match that has not begun, it makes the toss instead.
type Roll struct {
	Match MatchID
	Seq   int
}

func (r Roll) take(e *Event, who Person, random *rand.Rand) (*Event, error) {
	if m := e.Match(r.Match); m != nil && m.Play == nil && r.Seq == 0 {
		return Begin{Match: r.Match}.take(e, who, random)
	}
	m, played, err := e.turnOf(who, r.Match, r.Seq)
	switch {
	case err != nil:
		return nil, err
	case m.Play.RealDice:
		return nil, refuse("this match is played with real dice; tap in what you threw")
	case played.Turn().Throw == nil:
		return nil, refuse("a choice comes next, not a throw")
	}
	return e.move(m, played, throw(played.Turn().Throw, random))
}

// Enter makes a choice, or taps in a throw of real dice.
type Enter struct {
	Match MatchID
	Seq   int
	Move  game.Move
}

func (n Enter) take(e *Event, who Person, _ *rand.Rand) (*Event, error) {
	m, played, err := e.turnOf(who, n.Match, n.Seq)
	if err != nil {
		return nil, err
	}
	if played.Turn().Throw != nil && !m.Play.RealDice {
		return nil, refuse("the app throws the dice in this match; press Roll")
	}
	return e.move(m, played, n.Move)
}

func (e *Event) turnOf(who Person, id MatchID, seq int) (*Match, game.Match, error) {
	m, err := e.ownNow(who, id)
	if err != nil {
		return nil, game.Match{}, err
	}
	if m.Play == nil || m.Play.Len() != seq {
		return nil, game.Match{}, Errorf(ErrStale, "the match has moved on")
	}
	played, err := e.Replay(m)
	if err == nil && !e.MayMove(who.Entrant, m, played.Turn()) {
		err = refuse("it is not your turn")
	}
	return m, played, err
}

// MayMove reports whether an entrant's device may make a match's next move, whose turn is given. It
// may for the other side when they share it, use real dice, or the other side has no device.
func (e *Event) MayMove(id EntrantID, m *Match, turn game.Turn) bool {
	if !m.Has(id) || m.Play == nil || !m.pending() {
		return false
	}
	mover := m.entrant(turn.Side.Under(m.Play.Opener))
	return mover == 0 || mover == id || m.Play.Shared || m.Play.RealDice || !e.hasSeat(mover)
}

func (e *Event) move(old *Match, played game.Match, move game.Move) (*Event, error) {
	played, err := played.Play(move)
	if err != nil {
		return nil, refuse("%v", err)
	}
	m, play := *old, *old.Play
	if played.Over() {
		m.conclude(play, played, ByPlayers)
		return e.with(m), nil
	}
	// The usual roll changes nothing else, so nothing is worked out again.
	play.Moves, play.live = strings.TrimPrefix(play.Moves+" "+move.String(), " "), played
	m.Play = &play
	next := *e
	next.Matches = slices.Clone(e.Matches)
	next.Matches[e.index[m.ID]] = &m
	return &next, nil
}

// TakeBack removes the last move that was tapped in from real dice. The app's dice cannot be taken
// back, and nor can a result once either side has played on.
type TakeBack struct {
	Match MatchID
	Seq   int
}

func (t TakeBack) take(e *Event, who Person, _ *rand.Rand) (*Event, error) {
	old, err := e.own(who, t.Match)
	switch {
	case err != nil:
		return nil, err
	case t.Seq == 0 || old.Play.Len() != t.Seq:
		return nil, Errorf(ErrStale, "the match has moved on")
	case !old.Play.RealDice:
		return nil, refuse("the app's dice cannot be taken back")
	}
	tooLate := refuse("it is too late to take that back; ask the organiser to correct the result")
	if old.Dropped || old.Result != nil && e.stands(old) {
		return nil, tooLate
	}
	m, play := *old, old.Play.setUp()
	play.Moves = old.Play.Moves[:max(0, strings.LastIndexByte(old.Play.Moves, ' '))]
	m.Play, m.Result = &play, nil
	d := e.edit()
	d.put(m)
	d.rewritten[m.ID] = true
	if next := d.done(); len(d.losses()) == 0 && next.Match(m.ID).Result == nil {
		return next, nil
	}
	return nil, tooLate
}

// stands reports whether a result is now the organiser's alone to change. Reopening an old match would
// hold up the whole room.
func (e *Event) stands(m *Match) bool {
	if m.Result.By != ByPlayers || m.Stage == FriendlyStage {
		return m.Result.By != ByPlayers
	}
	seeded := m.Stage == PoolStage && e.Entrant(m.Sides[0]).Seed != 0
	return seeded || e.Progress.Finished || slices.ContainsFunc(e.Matches[e.index[m.ID]+1:], func(later *Match) bool {
		return later.Stage != FriendlyStage && later.begun() && (later.Has(m.Sides[0]) || later.Has(m.Sides[1]))
	})
}

// Challenge starts a friendly between two who have nothing else to play. It counts only in the class's
// data. [Begin] then makes its toss.
type Challenge struct{ Opponent EntrantID }

func (c Challenge) take(e *Event, who Person, _ *rand.Rand) (*Event, error) {
	if now := e.Duty(who.Entrant).Now; now != nil && now.Has(c.Opponent) {
		return nil, Errorf(ErrStale, "you already have a match together")
	}
	if c.Opponent == who.Entrant || !e.idle(who.Entrant) || !e.idle(c.Opponent) {
		return nil, refuse("a friendly needs two players who have no match to play")
	}
	friendly := Match{ID: -1, Stage: FriendlyStage, Sides: pair{who.Entrant, c.Opponent}}
	played := 0
	for _, m := range e.Matches {
		friendly.ID = min(friendly.ID, m.ID-1)
		if m.Stage == FriendlyStage && m.Has(who.Entrant) {
			played++
		}
	}
	if played >= maxFriendlies {
		return nil, refuse("you have played %d friendlies, which is the limit", maxFriendlies)
	}
	d := e.edit()
	d.add(friendly)
	return d.done(), nil
}

// Abandon gives up an unfinished friendly.
type Abandon struct{ Match MatchID }

func (a Abandon) take(e *Event, who Person, _ *rand.Rand) (*Event, error) {
	m, err := e.own(who, a.Match)
	if err != nil {
		return nil, err
	}
	if m.Stage != FriendlyStage || m.Result != nil {
		return nil, refuse("only an unfinished friendly can be given up")
	}
	d := e.edit()
	d.remove(func(other *Match) bool { return other == m })
	return d.done(), nil
}

// Predict is a pupil's guess at the commonest of [sport.Rules.Categories]. It can change until the reveal.
type Predict struct{ Category string }

func (p Predict) take(e *Event, who Person, _ *rand.Rand) (*Event, error) {
	if e.Settings.Odds == Revealed {
		return nil, refuse("the odds have been shown, so it is too late to predict")
	}
	if err := checkCounts(e.opening, map[string]int{p.Category: 1}); err != nil {
		return nil, err
	}
	return e.withSeats(func(seats map[PersonID]Seat) { seats[who.ID] = Seat{seats[who.ID].Key, p.Category} }), nil
}
