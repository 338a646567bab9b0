package event_test

import (
	"fmt"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
)

func (l *lesson) wantNews(when string, change func(), want string) {
	l.t.Helper()
	before, got := l.Event, ""
	change()
	hasNews := l.NewsSince(before)
	for id := range event.EntrantID(len(l.Entrants) + 1) {
		if hasNews(id) {
			got += fmt.Sprint(id)
		}
	}
	same(l.t, "who has news of "+when, got, want)
}

func TestAMatchUnderWayIsNotDisturbedByOtherTables(t *testing.T) {
	l := begin(t, "fencing", 6, event.Spec{Rounds: 1})
	l.seat(1, 2, 3, 4, 5, 6)
	l.roll(1, 4)
	l.roll(2, 4)
	same(t, "pairs", l.pairs(event.RotationStage, 1), "1-2 3-4 5-6")
	l.wantNews("a roll", func() { l.roll(2, 1) }, "34")
	l.wantNews("a toss", func() { l.roll(3, 1) }, "056")
	l.wantNews("a result", func() { l.roll(3, 1000) }, "056")
	l.wantNews("a challenge", func() { l.press(5, event.Challenge{Opponent: 6}) }, "056")
	l.wantNews("a freed seat", func() { l.Event = l.FreeSeat(1) }, "0123456")
	l.wantNews("a new name", func() { l.do(event.Rename{Person: 6, Name: "Ada"}) }, "0123456")
	l.wantNews("a setting", func() {
		var err error
		l.Event, err = l.Configure(func(s *event.Settings) { s.YouCallIt = true })
		same(t, "refusal", err, nil)
	}, "0123456")
}

func TestWithoutNewsATableIsUnchanged(t *testing.T) {
	type table struct {
		match    *event.Match
		controls event.Controls
		handOver event.HandOver
		last     event.ActionRecord
		over     bool
	}
	tableOf := func(e *event.Event, who event.Person) (at table) {
		if at.match = e.Duty(who.Entrant).Now; at.match != nil {
			at.controls = e.Controls(who, at.match)
		}
		at.handOver, _ = e.HandOverFor(who.ID)
		at.last, at.over = e.Progress.Last, e.Over()
		return at
	}
	spared := 0
	for seed := range 24 * *seeds {
		l := draw(t, "judo", event.Spec{Schedule: event.Schedules()[seed%4], Rounds: 3, Roster: eventtest.Roster(9)}, seed)
		for range 400 {
			before := l.Event
			l.anythingHappens()
			hasNews := l.NewsSince(before)
			for _, who := range before.People {
				if l.Event == before || hasNews(who.Entrant) {
					continue
				}
				same(t, "a table without news", tableOf(l.Event, who), tableOf(before, who))
				if !l.OnlyRolledSince(before) {
					spared++
				}
			}
		}
	}
	same(t, "anyone was spared a change", spared > 0, true)
}

// anythingHappens has the organiser or some pupil try something, which may be refused.
func (l *lesson) anythingHappens() {
	who := l.People[l.random.IntN(len(l.People))]
	try := func(next *event.Event, err error) {
		if err == nil {
			l.Event = next
		}
	}
	switch n, now := l.random.IntN(60), l.Duty(who.Entrant).Now; {
	case n == 0:
		_ = l.try(eventtest.AnyAction(l.Event, l.random), agreed)
	case n < 3:
		l.Event = l.FreeSeat(who.ID)
	case n < 7:
		try(l.TakeSeat(who.ID, fmt.Sprint(who.ID)))
	case now == nil:
		try(l.Take(who, event.Challenge{Opponent: event.EntrantID(1 + l.random.IntN(len(l.Entrants)))}, l.random))
	case n < 10:
		try(l.Take(who, event.Abandon{Match: now.ID}, l.random))
	default:
		_ = l.step(eventtest.NextStep(l.t, l.Event, now))
	}
}
