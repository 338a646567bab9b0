package classroom

import (
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/ui/web/components"
	"github.com/dicebout/dicebout/internal/venue"
)

// What a device's buttons ask for, besides the play screen's own.
const (
	doBegin     = "begin"
	doChallenge = "challenge"
	doAbandon   = "abandon"
	doPredict   = "predict"
)

// play makes a step from the device's seat. The event checks whose match and whose turn it is.
func (v *visit) play() error {
	if err := v.r.ParseForm(); err != nil {
		return v.answer(nil, refuse("that did not arrive whole; try again"))
	}
	action, err := components.ReadAction(v.r.PostForm)
	if err != nil {
		return v.answer(nil, refuse("%v", err))
	}
	if action.Do == components.DoAnswer || action.Do == components.DoReveal {
		return v.answer(v.answerSum(action))
	}
	step, err := v.readStep(action)
	if err != nil {
		return v.answer(nil, err)
	}
	e, err := v.venue.Play(v.code, v.cookie(seatCookie), step)
	if err == nil && e.Match(v.match()) != nil {
		v.rooms.of(e).noteMove(v.match())
	}
	return v.answer(e, err)
}

func (v *visit) readStep(action components.Action) (event.Step, error) {
	switch match := v.match(); action.Do {
	case components.DoThrow:
		return event.Roll{Match: match, Seq: action.At}, nil
	case components.DoMove:
		return event.Enter{Match: match, Seq: action.At, Move: action.Move}, nil
	case components.DoUndo:
		return event.TakeBack{Match: match, Seq: action.At}, nil
	case doBegin:
		return event.Begin{Match: match, RealDice: v.field("real") != "", Shared: v.field("shared") != "", Opener: event.EntrantID(v.id("opener"))}, nil
	case doChallenge:
		return event.Challenge{Opponent: event.EntrantID(v.id("opponent"))}, nil
	case doAbandon:
		return event.Abandon{Match: match}, nil
	case doPredict:
		return event.Predict{Category: v.field("category")}, nil
	}
	return nil, refuse("%.20q is not something that you can do here", action.Do)
}

// answerSum marks an answer in "You call it". The dice have fallen already, so the store is not touched.
func (v *visit) answerSum(action components.Action) (*event.Event, error) {
	e, err := v.venue.Event(v.code)
	if err != nil {
		return nil, err
	}
	who, err := venue.Seated(e, v.cookie(seatCookie))
	if err != nil {
		return nil, err
	}
	t := v.tableOf(e, who)
	switch {
	case t == nil || t.Match.ID != v.match() || t.played.Len() != action.At || !t.asking() || v.id("sum") != t.quiz.Asking:
		return nil, event.Errorf(event.ErrStale, "that sum has been answered")
	case !t.mayAnswer(who.Entrant):
		return nil, refuse("that is your opponent’s sum")
	}
	t.room.setQuiz(t.Match, t.quiz.After(action, t.questions()))
	return e, nil
}
