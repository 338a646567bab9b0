package event_test

import (
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/report"
)

var (
	noScore = game.Faces(3, 4)
	ippon   = game.Faces(6, 6)
)

func (l *lesson) controls(who event.EntrantID, id event.MatchID) event.Controls {
	return l.Controls(l.Members(who)[0], l.Match(id))
}

// withRealDice is a final between two devices that have agreed to real dice, with P1 to throw.
func withRealDice(t *testing.T) *lesson {
	l := begin(t, "judo", 2, realDice(knockout))
	l.seat(1, 2)
	l.press(1, event.Begin{Match: 1, RealDice: true, Opener: 1})
	l.answer(2, 1, true)
	return l
}

func TestDevicesWorkOnlyInTheirRoom(t *testing.T) {
	l := begin(t, "judo", 2, realDice(knockout))
	l.seat(1)
	for _, room := range []event.Room{event.Projector, event.Paper} {
		l.configure(func(s *event.Settings) { s.Room = room })
		_, err := l.TakeSeat(2, "phone")
		wantError(t, err, event.ErrRefused, "not being played on devices")
		wantError(t, l.step(1, event.Begin{Match: 1, RealDice: true}), event.ErrRefused, "not being played on devices")
		same(t, "controls", l.controls(1, 1), event.Controls{})
	}
	l.configure(func(s *event.Settings) { s.Room = event.Devices })
	l.roll(1, 2)
}

func TestOneDeviceHasOneName(t *testing.T) {
	l := begin(t, "judo", 4, knockout)
	l.seat(1)
	_, err := l.TakeSeat(2, "P1")
	wantError(t, err, event.ErrRefused, "already joined as P1")
	_, err = l.LeaveSeat(1)
	same(t, "leaving before playing", err, nil)
	l.roll(1, 1)
	_, err = l.LeaveSeat(1)
	wantError(t, err, event.ErrRefused, "only the organiser")

	l.configure(func(s *event.Settings) { s.JoiningClosed = true })
	_, err = l.TakeSeat(2, "late")
	wantError(t, err, event.ErrRefused, "joining is closed")
	l.roll(1, 1)

	l.press(1, event.Predict{Category: "time"})
	l.Event = l.FreeSeats()
	same(t, "seats", len(l.Seats), 0)
	same(t, "the prediction", l.Prediction(1), "time")
	same(t, "the count", l.Predictions()["time"], 1)
}

func TestRealDiceAreTheOrganisersChoice(t *testing.T) {
	l := begin(t, "judo", 2, knockout)
	wantError(t, l.step(1, event.Begin{Match: 1, RealDice: true}), event.ErrRefused, "not allowed")

	l = withRealDice(t)
	l.press(1, event.Enter{Match: 1, Move: noScore})
	l.configure(func(s *event.Settings) { s.RealDice = false })
	wantError(t, l.step(2, event.Enter{Match: 1, Seq: 1, Move: ippon}), event.ErrRefused, "the app throws")
	l.press(2, event.Roll{Match: 1, Seq: 1})
	l.configure(func(s *event.Settings) { s.RealDice = true })
	wantError(t, l.step(2, event.TakeBack{Match: 1, Seq: 2}), event.ErrRefused, "cannot be taken back")
	same(t, "dice", l.Match(1).Dice(), event.DiceMixed)
}

func TestBothAgreeToRealDice(t *testing.T) {
	l := begin(t, "judo", 2, realDice(knockout))
	l.seat(1, 2)
	l.press(1, event.Begin{Match: 1, RealDice: true, Opener: 2})
	seen := l.Match(1).Revision()
	l.press(1, event.Begin{Match: 1, RealDice: true, Opener: 1})
	same(t, "offer", l.words().Offer(l.Match(1)), "P1 asks to use real dice, and says that P1 won the toss.")
	same(t, "not yet", l.controls(1, 1).RealDice, false)
	wantError(t, l.step(2, event.Answer{Match: 1, Seen: seen, Yes: true}), event.ErrStale, "moved on")
	wantError(t, l.step(1, event.Answer{Match: 1, Seen: l.Match(1).Revision(), Yes: true}), event.ErrRefused, "your opponent")
	l.answer(2, 1, false)
	same(t, "declined", l.controls(1, 1).Waiting || l.controls(1, 1).RealDice, false)

	l.press(1, event.Begin{Match: 1, RealDice: true, Opener: 2})
	l.press(2, event.Begin{Match: 1, RealDice: true, Opener: 2})
	same(t, "asking for the same is agreeing", l.controls(2, 1).RealDice && l.controls(2, 1).Move, true)
	l.press(1, event.Begin{Match: 1, RealDice: true, Opener: 1})
	same(t, "a new toss needs agreeing too", l.Match(1).Opener(), 2)
}

func TestATypedResultNeedsConfirming(t *testing.T) {
	l := withRealDice(t)
	l.press(1, event.Enter{Match: 1, Move: noScore})
	wantError(t, l.step(1, event.Enter{Match: 1, Seq: 1, Move: noScore}), event.ErrRefused, "not your turn")
	wantError(t, l.step(2, event.TakeBack{Match: 1, Seq: 1}), event.ErrRefused, "only your opponent")
	l.press(2, event.Enter{Match: 1, Seq: 1, Move: ippon})
	same(t, "result", l.Match(1).Result, nil)
	same(t, "the loser's", l.controls(1, 1), event.Controls{RealDice: true, AnswerClaim: true})
	wantError(t, l.step(1, event.TakeBack{Match: 1, Seq: 2}), event.ErrRefused, "only your opponent")

	l.answer(1, 1, false)
	same(t, "claim", l.words().Claim(l.Match(1)), "P2 typed in that P2 beat P1 (rolled 12), but P1 says that is wrong.")
	same(t, "the desk", report.NewCard(l.words(), l.Match(1)).Note, "disputed")
	l.answer(1, 1, true)
	same(t, "source", l.words().Source(l.Match(1)), "Typed in by P2, confirmed by P1")
	same(t, "export", csvOf(report.MatchSheet(l.Event))[1], "1,knockout,1,,,P1,P2,done,win,P2,ippon,0,0,players,typed,P2,P1,P1,,,0")
	for who := range event.EntrantID(2) {
		wantError(t, l.step(who+1, event.TakeBack{Match: 1, Seq: 2}), event.ErrRefused, "too late")
	}
}

func TestFreeingTheOtherSeatDoesNotLetATypistDecide(t *testing.T) {
	l := withRealDice(t)
	l.press(1, event.Enter{Match: 1, Move: noScore})
	l.press(2, event.Enter{Match: 1, Seq: 1, Move: noScore})
	l.Event = l.FreeSeat(2)
	wantError(t, l.step(1, event.TakeBack{Match: 1, Seq: 2}), event.ErrRefused, "only your opponent")
	l.press(1, event.Enter{Match: 1, Seq: 2, Move: ippon})
	wantError(t, l.step(1, event.Answer{Match: 1, Seen: l.Match(1).Revision(), Yes: true}), event.ErrRefused, "your opponent")

	claimed := l.state()
	wantError(t, l.try(event.Accept{Match: 1, Seen: "1.2.0"}, agreed), event.ErrStale, "no such result")
	l.do(event.Accept{Match: 1})
	same(t, "source", l.words().Source(l.Match(1)), "Typed in by P1, accepted by the organiser")
	same(t, "undo", l.undo(event.Consent{}), nil)
	same(t, "after undo", l.state(), claimed)
}
