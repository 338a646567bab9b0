package event

import (
	"context"
)

// An Action is something that the organiser does, and that undo takes back as a whole.
type Action interface {
	apply(*draft) (ActionRecord, error)
}

// An ActionRecord says which action was done. It holds no names and no sentences.
type ActionRecord struct {
	// Number counts the organiser's actions from 1.
	Number  int        `json:"number"`
	Kind    ActionKind `json:"kind"`
	Match   MatchID    `json:"match,omitzero"`
	Entrant EntrantID  `json:"entrant,omitzero"`
	Person  PersonID   `json:"person,omitzero"`
}

// An ActionKind is the stored code for a type of [Action].
type ActionKind string

const (
	didRecord   ActionKind = "result"
	didReopen   ActionKind = "reopen"
	didAutoplay ActionKind = "autoplay"
	didFinish   ActionKind = "finish"
	didArrive   ActionKind = "arrival"
	didWithdraw ActionKind = "withdrawal"
	didRejoin   ActionKind = "return"
	didRename   ActionKind = "rename"
	didAddRound ActionKind = "round"
	didPlayOff  ActionKind = "play-off"
	didTally    ActionKind = "tally"
	didHold     ActionKind = "hold"
	didStart    ActionKind = "start"
)

// A Change is the effect of an action, or of undoing one.
type Change struct {
	// Before is how things stood, and Event how they now stand.
	Before, Event *Event
	// Facts are what the organiser should be told. [Change.Say] words them.
	Facts   []Fact
	Cleared []Loss
	// Reversal is what [Event.Undo] will need. It is nil after an undo.
	Reversal *Reversal
}

// Apply is [Event.ApplyContext] for a caller that will not give up waiting.
func (e *Event) Apply(action Action, consent Consent) (Change, error) {
	return e.ApplyContext(context.Background(), action, consent)
}

// ApplyContext does an action. If that would clear results, or a withdrawal or a return would take
// away a medal, and there is no consent to it, the error is a [*ConsentError] that lists them.
func (e *Event) ApplyContext(ctx context.Context, action Action, consent Consent) (Change, error) {
	d := e.edit()
	d.ctx = ctx
	record, err := action.apply(d)
	if err != nil {
		return Change{}, err
	}
	record.Number = e.Progress.Last.Number + 1
	d.Progress.Last, d.Progress.LastMatch = record, d.lastID
	d.done()
	asked := ConsentError{Losses: d.losses(), Arrived: d.overwritten != 0, before: e}
	if record.Kind == didWithdraw || record.Kind == didRejoin {
		asked.Medals = d.medalLosses()
	}
	if err := consent.check(asked); err != nil {
		return Change{}, err
	}
	d.noteNewPairs(record.Kind)
	for _, loss := range asked.Medals {
		d.note(loss)
	}
	return Change{Before: e, Event: d.Event, Facts: d.facts, Cleared: asked.Losses, Reversal: d.reversal()}, nil
}
