package event

import (
	"github.com/dicebout/dicebout/game"
)

// Controls are what one device may do in one match. The steps allow just what these do, so a screen
// that draws its buttons from them offers none that would be refused.
type Controls struct {
	// Move is the next throw or choice. With RealDice a throw is an [Enter], and otherwise a [Roll].
	Move, RealDice bool
	TakeBack       bool
	// AnswerOffer and AnswerClaim call for an [Answer]. Waiting means that the other side owes one.
	AnswerOffer, AnswerClaim, Waiting bool
	// These are the changes that [Begin] can make or ask for.
	AskRealDice, UseAppDice, Share, Unshare bool
	// Abandon gives up a friendly.
	Abandon bool
}

// Controls are what a person's device may do in a match now.
func (e *Event) Controls(who Person, m *Match) Controls {
	if _, err := e.ownNow(who, m.ID); err != nil || e.mayStep(who) != nil {
		return Controls{}
	}
	me := who.Entrant
	c := Controls{Abandon: m.Stage == FriendlyStage, AskRealDice: e.Settings.RealDice, Share: true}
	if m.Play == nil {
		return c
	}
	played, err := e.Replay(m)
	if err != nil {
		return Controls{}
	}
	play, unthrown := m.Play, m.Play.Moves == ""
	if c.RealDice = e.typesDice(play); c.RealDice {
		_, err := e.takeBack(me, m, played)
		c.TakeBack = err == nil
	}
	if play.Claimed {
		c.AskRealDice, c.Share = false, false
		c.AnswerClaim, c.Waiting = play.TypedBy != me, play.TypedBy == me
		return c
	}
	c.Move = e.MayMove(me, m, played.Turn())
	c.AnswerOffer, c.Waiting = play.Offer.By == m.opponentOf(me), play.Offer.By == me
	c.AskRealDice = c.AskRealDice && unthrown && !c.RealDice && !play.Offer.RealDice
	c.UseAppDice = unthrown && c.RealDice
	c.Share, c.Unshare = !play.Shared && !play.Offer.Shared, play.Shared
	return c
}

// MayMove reports whether an entrant's device may make a match's next move, whose turn is given. It
// may for the other side only when both have agreed to share, or the other side has no device.
func (e *Event) MayMove(id EntrantID, m *Match, turn game.Turn) bool {
	if !m.Has(id) || m.Play == nil || !m.pending() || m.Play.Claimed {
		return false
	}
	mover := m.entrant(turn.Side.Under(m.Play.Opener))
	return mover == 0 || mover == id || m.Play.Shared || !e.hasDevice(mover)
}

// typesDice reports whether a match's next throw is typed in. If the organiser stops allowing real
// dice, the app's take over for the rest of the match.
func (e *Event) typesDice(p *Play) bool { return p.RealDice && !p.Mixed && e.Settings.RealDice }

// watched reports whether the other side must have a say in what an entrant types.
func (e *Event) watched(me EntrantID, m *Match) bool {
	return m.Play.Watched || e.hasDevice(m.opponentOf(me))
}

var (
	errTheirThrow = refuse("only your opponent can take that back")
	errMovedOn    = Errorf(ErrStale, "the match has moved on")
)

// takeBack is a match's moves without the last, if an entrant may take that back: one that they typed
// or, once that has gone, one that was theirs to make.
func (e *Event) takeBack(me EntrantID, m *Match, played game.Match) (game.Match, error) {
	earlier, err := e.afterUndo(m, played)
	if err != nil {
		return played, err
	}
	theirsToMake := m.Play.Shared || m.entrant(earlier.Turn().Side.Under(m.Play.Opener)) == me
	if m.Play.TypedBy == me || m.Play.TypedBy == 0 && theirsToMake || !e.watched(me, m) {
		return earlier, nil
	}
	return played, errTheirThrow
}
