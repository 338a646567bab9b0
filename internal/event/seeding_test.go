package event_test

import (
	"fmt"
	"testing"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
)

// checkSeeds holds the seeds of an event with one pool to that pool's ranking.
func (l *lesson) checkSeeds() {
	l.t.Helper()
	for i, s := range l.PoolTables()[0].Standings {
		same(l.t, "the seed of "+l.Label(s.Entrant), l.Entrant(s.Entrant).Seed, i+1)
	}
}

func TestUndoReseedsPoolsThatPupilsHaveSinceFinished(t *testing.T) {
	for name, action := range map[string]func(m *event.Match) event.Action{
		"an arrival":   func(*event.Match) event.Action { return event.Arrive{Name: "Late"} },
		"a new winner": func(m *event.Match) event.Action { return event.Record{Match: m.ID, Winner: m.Loser()} },
		"a new score": func(m *event.Match) event.Action {
			return event.Record{Match: m.ID, Winner: m.Winner(), Score: &[2]int{5, 0}}
		},
		"a clearing": func(m *event.Match) event.Action { return event.Reopen{Match: m.ID} },
	} {
		for seed := range 8 {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				l := draw(t, "fencing", event.Spec{Schedule: event.PoolsKnockout, Roster: eventtest.Roster(5)}, seed)
				l.roll(1, 1000)
				l.do(action(l.Match(1)))
				l.rollOut(event.PoolStage)
				if err := l.undo(agreed); err != nil {
					t.Fatal(err)
				}
				l.checkSeeds()
			})
		}
	}
}

func TestUndoingAScoreLeavesAKnockoutThatHasBegun(t *testing.T) {
	for seed := range 8 {
		l := draw(t, "fencing", event.Spec{Schedule: event.PoolsKnockout, Roster: eventtest.Roster(5)}, seed)
		l.roll(1, 1000)
		l.do(event.Record{Match: 1, Winner: l.Match(1).Winner(), Score: &[2]int{5, 0}})
		l.rollOut(event.PoolStage)
		l.rollOut(event.KnockoutStage)
		final := l.pairs(event.KnockoutStage, 3)
		same(t, "undo", l.undo(event.Consent{}), nil)
		same(t, "the final", l.pairs(event.KnockoutStage, 3), final)
	}
}
