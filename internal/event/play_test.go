package event_test

import (
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
)

func (l *lesson) seat(people ...event.PersonID) {
	l.t.Helper()
	for _, id := range people {
		var err error
		if l.Event, err = l.TakeSeat(id, l.Names[l.Person(id).Name]); err != nil {
			l.t.Fatal(err)
		}
	}
}

func TestWhoMayRoll(t *testing.T) {
	l := begin(t, "boxing", 5, realDice(event.Spec{Rounds: 2}))
	l.press(1, event.Begin{Match: 1})
	mover, roll := eventtest.NextStep(t, l.Event, l.Match(1))
	other := 3 - mover
	l.seat(1, 2)
	l.press(mover, event.Begin{Match: 1})
	wantError(t, l.step(other, roll), event.ErrRefused, "not your turn")
	wantError(t, l.step(3, roll), event.ErrForbidden, "not your match")
	wantError(t, l.step(mover, event.Enter{Match: 1, Move: game.Faces(6, 6)}), event.ErrRefused, "the app throws")

	before := l.Event
	l.press(mover, roll)
	same(t, "nothing else was worked out again", l.OnlyRolledSince(before), true)
	wantError(t, l.step(mover, roll), event.ErrStale, "moved on")
	wantError(t, l.step(mover, event.TakeBack{Match: 1, Seq: 1}), event.ErrRefused, "cannot be taken back")
	wantError(t, l.step(mover, event.Begin{Match: 1, RealDice: true}), event.ErrStale, "other kind of dice")

	l.press(mover, event.Begin{Match: 1, Shared: true})
	wantError(t, l.step(mover, event.Roll{Match: 1, Seq: 1}), event.ErrRefused, "not your turn")
	l.answer(other, 1, true)
	l.press(mover, event.Roll{Match: 1, Seq: 1})
	l.press(mover, event.Roll{Match: 1, Seq: 2})
	same(t, "the judge's table", l.Duty(5).Judging, l.Match(2))
	wantError(t, l.step(5, event.Begin{Match: l.Duty(5).Next.ID}), event.ErrRefused, "wait for the round")
}

func realDice(spec event.Spec) event.Spec {
	spec.Settings.RealDice = true
	return spec
}

func (l *lesson) answer(who event.EntrantID, id event.MatchID, yes bool) {
	l.t.Helper()
	l.press(who, event.Answer{Match: id, Seen: l.Match(id).Revision(), Yes: yes})
}

func (l *lesson) configure(change func(*event.Settings)) {
	l.t.Helper()
	var err error
	if l.Event, err = l.Configure(change); err != nil {
		l.t.Fatal(err)
	}
}

func TestOneDeviceTypesForBothSides(t *testing.T) {
	l := begin(t, "judo", 3, realDice(knockout))
	l.seat(2)
	l.press(2, event.Begin{Match: 1, RealDice: true, Opener: 3})
	wantError(t, l.step(2, event.Roll{Match: 1}), event.ErrRefused, "real dice")
	wantError(t, l.step(2, event.Enter{Match: 1, Move: game.Faces(4)}), event.ErrRefused, "2 dice")
	l.press(2, event.Enter{Match: 1, Move: game.Faces(3, 4)})
	l.press(2, event.Enter{Match: 1, Seq: 1, Move: game.Faces(3, 4)})
	l.press(2, event.TakeBack{Match: 1, Seq: 2})
	l.press(2, event.TakeBack{Match: 1, Seq: 1})
	l.press(2, event.Enter{Match: 1, Move: game.Faces(6, 6)})
	same(t, "final", l.pairs(event.KnockoutStage, 2), "1-3")
	same(t, "source", l.words().Source(l.Match(1)), "Typed in by P2")
	wantError(t, l.step(2, event.TakeBack{Match: 1, Seq: 1}), event.ErrRefused, "too late")
}

func TestHeldRounds(t *testing.T) {
	l := begin(t, "judo", 4, event.Spec{Rounds: 3, Hold: true})
	same(t, "held", l.Held() && l.Duty(1).Now == nil, true)
	start := event.Start{Round: l.NextToStart()}
	l.do(start)
	wantError(t, l.try(start, agreed), event.ErrStale, "not the next")
	l.roll(1, 1000)
	l.roll(2, 1000)
	same(t, "held again", l.Held() && l.Duty(1).Now == nil, true)
	l.do(event.Hold{On: false})
	same(t, "round", l.Duty(1).Now.Round, 2)
}

func TestFriendliesCountOnlyInTheData(t *testing.T) {
	l := begin(t, "judo", 4, event.Spec{Rounds: 2})
	wantError(t, l.step(1, event.Challenge{Opponent: 2}), event.ErrStale, "already")
	l.roll(1, 1000)
	table := l.table()
	same(t, "free", len(l.Idle()), 2)
	wantError(t, l.step(1, event.Challenge{Opponent: 3}), event.ErrRefused, "no match to play")
	l.press(1, event.Challenge{Opponent: 2})
	same(t, "name", l.Duty(2).Now.ID, event.ParseMatchID("f1"))
	l.roll(-1, 1000)
	same(t, "table", l.table(), table)
	same(t, "sample", l.compared()[0].Endings.Total, 2)

	l.press(1, event.Challenge{Opponent: 2})
	l.roll(2, 1000)
	same(t, "the next round comes first", l.Duty(1).Now.Round, 2)
	l.press(2, event.Abandon{Match: -2})
	same(t, "abandoned", l.Match(-2), nil)
	wantError(t, l.step(1, event.Abandon{Match: l.Duty(1).Now.ID}), event.ErrRefused, "only an unfinished friendly")
}

func TestPredictions(t *testing.T) {
	l := begin(t, "judo", 2, pools)
	l.seat(1, 2)
	l.press(1, event.Predict{Category: "time"})
	l.press(1, event.Predict{Category: "ippon"})
	wantError(t, l.step(2, event.Predict{Category: "knockout"}), event.ErrRefused, "knockout")
	l.Event, _ = l.Configure(func(s *event.Settings) { s.Odds, s.Predictions = event.Revealed, map[string]int{"ippon": 4} })
	wantError(t, l.step(2, event.Predict{Category: "time"}), event.ErrRefused, "too late")
	same(t, "guesses", [2]int{l.Predictions()["ippon"], l.Predictions()["time"]}, [2]int{5, 0})
}
