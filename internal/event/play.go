package event

import (
	"strings"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/sport"
)

// A Play is a match's dice, from the toss on.
type Play struct {
	// Opener is the place in Sides of whoever the moves call first.
	Opener game.Side `json:"opener"`
	// RealDice means that throws are typed in. Mixed means that the app then threw the rest.
	RealDice bool `json:"real-dice,omitzero"`
	Mixed    bool `json:"mixed,omitzero"`
	// Shared lets either side's device move for both.
	Shared bool `json:"shared,omitzero"`
	// Offer is waiting for the other side's [Answer]. It is zero when there is none.
	Offer Offer `json:"offer,omitzero"`

	// TypedBy is whose device typed in the last move. It is 0 once that has been taken back.
	TypedBy EntrantID `json:"typed-by,omitzero"`
	// Watched is set once both sides have had a device in a match with real dice. Its result then needs
	// confirming, even if one of the seats has been freed since.
	Watched bool `json:"watched,omitzero"`
	// Claimed means that the typed-in moves end the match, and wait for the other side's [Answer].
	// Disputed means that the answer was no.
	Claimed  bool `json:"claimed,omitzero"`
	Disputed bool `json:"disputed,omitzero"`

	// Moves are separated by single spaces, with every choice written out. A throw is its faces joined
	// by hyphens, so it may have any number of dice, of any size.
	Moves string `json:"moves,omitzero"`

	// live saves replaying the moves at every roll. It is not stored, and so may be unset.
	live game.Match
}

// An Offer is one side's wish to use real dice or to share a device, which the other must agree to.
type Offer struct {
	By       EntrantID `json:"by"`
	RealDice bool      `json:"real-dice,omitzero"`
	Shared   bool      `json:"shared,omitzero"`
	// Opener is said to have won a real toss.
	Opener EntrantID `json:"opener,omitzero"`
}

// Len is the number of moves made, which is also the next move's sequence number.
func (p *Play) Len() int {
	if p == nil || p.Moves == "" {
		return 0
	}
	return strings.Count(p.Moves, " ") + 1
}

func (p Play) withoutMoves() Play {
	p.Moves, p.live = "", game.Match{}
	return p
}

// SameButMoves reports whether two versions of a match differ in nothing but the moves made.
func (m *Match) SameButMoves(other *Match) bool {
	a, b := *m, *other
	if a.Play != nil && b.Play != nil && a.Play.withoutMoves() == b.Play.withoutMoves() {
		a.Play = b.Play
	}
	return a == b
}

// Claimed reports whether a typed-in result is waiting to be confirmed.
func (m *Match) Claimed() bool { return m.pending() && m.Play != nil && m.Play.Claimed }

// Dice says who threw a match's dice.
type Dice string

// The kinds of dice.
const (
	DiceApp   Dice = "app"
	DiceTyped Dice = "typed"
	DiceMixed Dice = "mixed"
)

// Dice says who threw the dice. It is empty if no throw was recorded.
func (m *Match) Dice() Dice {
	switch {
	case m.Play.Len() == 0:
		return ""
	case m.Play.Mixed:
		return DiceMixed
	case m.Play.RealDice:
		return DiceTyped
	}
	return DiceApp
}

// useAppDice notes that the app is about to throw.
func (p *Play) useAppDice() {
	p.RealDice = p.RealDice && p.Moves != ""
	p.Mixed = p.RealDice
}

// Opener is who won the toss and opened the match, or 0 if that is not known.
func (m *Match) Opener() EntrantID {
	switch {
	case m.Play != nil:
		return m.entrant(m.Play.Opener)
	case m.Result != nil:
		return m.Result.Opener
	}
	return 0
}

// ConfirmedBy is whose device confirmed a typed-in result, or 0.
func (m *Match) ConfirmedBy() EntrantID {
	if m.Result == nil || !m.Result.Confirmed {
		return 0
	}
	return m.opponentOf(m.Result.TypedBy)
}

// Replay is a match's moves so far under its rules. Its First is the side that [Play.Opener] names.
// It costs nothing for a match that is being rolled.
func (e *Event) Replay(m *Match) (game.Match, error) {
	switch {
	case m.Play == nil:
		return game.NewMatch(e.RulesOf(m).Game), nil
	case m.Play.live.Game() != nil:
		return m.Play.live, nil
	}
	played, err := game.Replay(e.RulesOf(m).Game, m.Play.Moves)
	if err != nil {
		return game.NewMatch(e.RulesOf(m).Game), e.damagedMatch(m, err)
	}
	return played, nil
}

// conclude gives a match its finished moves and the result that follows from them.
func (m *Match) conclude(play Play, played game.Match, by Author) {
	end := sport.Result(played).Under(play.Opener)
	result := Result{Outcome: Win, Winner: end.Winner, Ending: end.Ending, Score: &end.Score, By: by, TypedBy: play.TypedBy}
	if end.Winner == game.Nobody {
		result.Outcome = Draw
	}
	for _, bout := range played.Bouts() {
		result.Bouts = append(result.Bouts, Bout{bout.Turn().Result.Ending, bout.Score()})
	}
	m.Result, m.Play = &result, &Play{
		Opener: play.Opener, RealDice: play.RealDice, Mixed: play.Mixed, Shared: play.Shared, Moves: played.String(),
	}
}

// withClaim is a claimed match with the result that its moves give.
func (e *Event) withClaim(m Match, by Author) (Match, error) {
	played, err := e.Replay(&m)
	if err == nil && !played.Over() {
		err = e.damagedMatch(&m, errUnfinished)
	}
	if err == nil {
		m.conclude(*m.Play, played, by)
	}
	return m, err
}
