package pupil

import (
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/sport"
	"github.com/dicebout/dicebout/internal/ui/web/classroom"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
)

// What a device's buttons ask for, besides the play screen's own.
const (
	doBegin     = "begin"
	doAgree     = "agree"
	doDisagree  = "disagree"
	doChallenge = "challenge"
	doDecline   = "decline"
	doAbandon   = "abandon"
	doPredict   = "predict"
	doHandOver  = "hand-over"
)

func playPath(e *event.Event) string { return classroom.PupilPath(e.Code) + "/play" }

// play makes a step from the device's seat. The event checks whose match and whose turn it is.
func (d *device) play() error {
	if d.ParseForm() != nil {
		return d.answer(nil, event.Errorf(event.ErrRefused, "that did not arrive whole; try again"))
	}
	action, err := components.ReadAction(d.PostForm)
	if err != nil {
		return d.answer(nil, event.Errorf(event.ErrRefused, "%v", sport.MoveRefusal(err)))
	}
	if action.Do == components.DoAnswer || action.Do == components.DoReveal {
		return d.answer(d.answerSum(action))
	}
	step, err := d.readStep(action)
	if err != nil {
		return d.answer(nil, err)
	}
	e, err := d.config.Venue.Play(d.Code, d.token, step)
	if err == nil && e.Match(d.MatchID()) != nil {
		d.memories.of(e).noteMove(d.MatchID())
	}
	return d.answer(e, err)
}

func (d *device) readStep(action components.Action) (event.Step, error) {
	switch match, opponent := d.MatchID(), event.EntrantID(d.Int("opponent")); action.Do {
	case components.DoThrow:
		return event.Roll{Match: match, Seq: action.At}, nil
	case components.DoMove:
		return event.Enter{Match: match, Seq: action.At, Move: action.Move}, nil
	case components.DoUndo:
		return event.TakeBack{Match: match, Seq: action.At}, nil
	case doBegin:
		return event.Begin{Match: match, RealDice: d.FormValue("real") != "", Shared: d.FormValue("shared") != "", Opener: event.EntrantID(d.Int("opener"))}, nil
	case doAgree, doDisagree:
		return event.Answer{Match: match, Seen: d.FormValue("seen"), Yes: action.Do == doAgree}, nil
	case doChallenge:
		return event.Challenge{Opponent: opponent}, nil
	case doDecline:
		return event.Decline{Opponent: opponent}, nil
	case doAbandon:
		return event.Abandon{Match: match}, nil
	case doPredict:
		return event.Predict{Category: d.FormValue("category")}, nil
	case doHandOver:
		return event.HandOver{To: event.PersonID(d.Int("to"))}, nil
	}
	return nil, event.Errorf(event.ErrRefused, "%.20q is not something that you can do here", action.Do)
}

// answerSum marks an answer in "You call it". The dice have fallen already, so the store is not touched.
func (d *device) answerSum(action components.Action) (*event.Event, error) {
	e, err := d.config.Venue.Event(d.Code)
	if err != nil {
		return nil, err
	}
	who, err := venue.Seated(e, d.token)
	if err != nil {
		return nil, err
	}
	t := d.table(e, who)
	switch {
	case t == nil || t.match.ID != d.MatchID() || t.match.Play.Len() != action.At || !t.asking || d.Int("sum") != t.quiz.Asking:
		return nil, event.Errorf(event.ErrStale, "that sum has been answered")
	case t.theirSum:
		return nil, event.Errorf(event.ErrRefused, "that is your opponent’s sum")
	}
	next, err := t.session().Apply(d.Context(), action.Play())
	t.memory.setQuiz(t.match, next.Quiz)
	return e, err
}
