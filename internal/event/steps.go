package event

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/dicebout/dicebout/game"
)

// A Step is something that a pupil does from their seat. Undo never takes one back, and no step changes
// a match that has a result.
//
// Seq, in those that have it, is the number of moves that the pupil's screen showed. If that is no
// longer so the step is [ErrStale], which is what makes two presses one roll.
type Step interface {
	take(e *Event, who Person, random *rand.Rand) (*Event, error)
}

// Take makes a person's step. The app's dice come from random.
func (e *Event) Take(who Person, step Step, random *rand.Rand) (*Event, error) {
	if err := e.mayStep(who); err != nil {
		return nil, err
	}
	next, err := step.take(e, who, random)
	if err != nil {
		return nil, err
	}
	switch step.(type) {
	case Begin, Roll, Enter, TakeBack, Answer:
		next = next.markPlayed(who.ID)
	}
	return next, nil
}

func (e *Event) mayStep(who Person) error {
	switch {
	case !e.DevicesOn():
		return errNoDevices
	case who.Left:
		return Errorf(ErrForbidden, "you have left your team; ask the organiser to bring you back")
	}
	return nil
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
	case m.Stage == FriendlyStage && e.Duty(who.Entrant).Now != m:
		return nil, Errorf(ErrStale, "that friendly has been put aside")
	case m.Play == nil && e.Duty(who.Entrant).Now != m:
		return nil, refuse("that match has not started yet; wait for the round")
	}
	return m, nil
}

// playedTo finds a person's match and replays it, if it has had exactly seq moves.
func (e *Event) playedTo(who Person, id MatchID, seq int) (*Match, game.Match, error) {
	m, err := e.ownNow(who, id)
	if err != nil {
		return nil, game.Match{}, err
	}
	if m.Play == nil || m.Play.Len() != seq {
		return nil, game.Match{}, errMovedOn
	}
	played, err := e.Replay(m)
	return m, played, err
}

// turnOf is [Event.playedTo] for someone who means to make the next move.
func (e *Event) turnOf(who Person, id MatchID, seq int) (*Match, game.Match, error) {
	m, played, err := e.playedTo(who, id, seq)
	switch {
	case err != nil:
	case m.Play.Claimed:
		err = errMovedOn
	case !e.MayMove(who.Entrant, m, played.Turn()):
		err = refuse("it is not your turn")
	}
	return m, played, err
}

// with is the event with a match replaced, and all that follows from that.
func (e *Event) with(m Match) *Event {
	d := e.edit()
	d.put(m)
	return d.done()
}

func (e *Event) withPlay(m Match, play Play) *Event {
	m.Play = &play
	return e.with(m)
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
	case e.typesDice(m.Play):
		return nil, refuse("this match is played with real dice; tap in what you threw")
	case played.Turn().Throw == nil:
		return nil, refuse("a choice comes next, not a throw")
	}
	play := *m.Play
	play.useAppDice()
	return e.move(who.Entrant, m, play, played, throw(played.Turn().Throw, random))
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
	if played.Turn().Throw != nil && !e.typesDice(m.Play) {
		return nil, refuse("the app throws the dice in this match; press Roll")
	}
	return e.move(who.Entrant, m, *m.Play, played, n.Move)
}

func (e *Event) move(me EntrantID, old *Match, play Play, played game.Match, move game.Move) (*Event, error) {
	played, err := e.afterMove(old, played, move)
	if err != nil {
		return nil, err
	}
	m := *old
	if play.Offer = (Offer{}); play.RealDice {
		play.TypedBy, play.Watched = me, e.watched(me, old)
	}
	if needsConfirming := play.RealDice && play.Watched; played.Over() && !needsConfirming {
		m.conclude(play, played, ByPlayers)
		return e.with(m), nil
	}
	play.Moves, play.live = strings.TrimPrefix(play.Moves+" "+move.String(), " "), played
	if play.Claimed = played.Over(); play.Claimed {
		return e.withPlay(m, play), nil
	}
	// The usual roll changes nothing else, so nothing is worked out again.
	m.Play = &play
	next := *e
	next.Matches = slices.Clone(e.Matches)
	next.Matches[e.index[m.ID]] = &m
	return &next, nil
}

// TakeBack removes the last move that was tapped in from real dice, if it was this side's. The app's
// dice cannot be taken back, and only the organiser can change a result.
type TakeBack struct {
	Match MatchID
	Seq   int
}

func (t TakeBack) take(e *Event, who Person, _ *rand.Rand) (*Event, error) {
	if m, err := e.own(who, t.Match); err == nil && m.Result != nil {
		return nil, refuse("it is too late to take that back; ask the organiser to correct the result")
	}
	m, played, err := e.playedTo(who, t.Match, t.Seq)
	if err == nil {
		played, err = e.takeBack(who.Entrant, m, played)
	}
	if err != nil {
		return nil, err
	}
	play := *m.Play
	play.Moves, play.live = played.String(), played
	play.TypedBy, play.Claimed, play.Disputed = 0, false, false
	return e.withPlay(*m, play), nil
}
