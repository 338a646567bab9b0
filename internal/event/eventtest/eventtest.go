// Package eventtest makes events for tests, and puts them through what a room might.
package eventtest

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/analysis"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/sport"
)

// Games is the catalogue that tests share, so that each set of rules is solved once.
var Games = sport.NewCatalogue(analysis.New())

// Rules reads a game and its settings, such as "fencing touches=5".
func Rules(t testing.TB, written string) *sport.Rules {
	t.Helper()
	words := strings.Fields(written)
	s, err := Games.Find(words[0])
	if err != nil {
		t.Fatal(err)
	}
	var settings []sport.Setting
	for _, word := range words[1:] {
		name, value, _ := strings.Cut(word, "=")
		settings = append(settings, sport.Setting{Name: name, Value: value})
	}
	rules, err := s.Rules(settings...)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// Roster is a class named P1, P2 and so on.
func Roster(n int) []event.Player {
	players := make([]event.Player, n)
	for i := range players {
		players[i].Name = fmt.Sprint("P", i+1)
	}
	return players
}

// Seeded is a source of chance that repeats.
func Seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 6)) }

// State writes out all of an event that is stored, for comparing.
func State(t testing.TB, e *event.Event) string {
	t.Helper()
	state, err := json.Marshal(e)
	if err != nil {
		t.Fatal(err)
	}
	return string(state)
}

// AnyAction is something that an organiser might do next. It may well be refused.
func AnyAction(e *event.Event, random *rand.Rand) event.Action {
	entrant := event.EntrantID(1 + random.IntN(len(e.Entrants)))
	someone := e.People[random.IntN(len(e.People))]
	switch n := random.IntN(100); {
	case n < 8:
		return event.Arrive{Name: "Late", Group: e.Names[someone.Group]}
	case n < 15:
		return event.Withdraw{Person: someone.ID}
	case n < 17:
		return event.Rejoin{Entrant: entrant}
	case n < 18:
		return event.Rename{Entrant: entrant, Name: "P1"}
	case n < 19:
		return event.AddRound{}
	case n < 21:
		return event.PlayOff{}
	case n < 22:
		return event.Start{Round: e.NextToStart()}
	case n < 25:
		return event.Reopen{Match: anyMatch(e, event.Done, random).ID}
	case n < 40:
		return anyResult(anyMatch(e, event.Done, random), random)
	case n < 55:
		return event.Autoplay{Match: anyMatch(e, event.Ready, random).ID, Random: random}
	}
	return anyResult(anyMatch(e, event.Ready, random), random)
}

// anyMatch leans towards the earliest matches in a state, as a room does.
func anyMatch(e *event.Event, state event.State, random *rand.Rand) *event.Match {
	found := &event.Match{ID: 1 << 30}
	for _, m := range e.Matches {
		if m.State() == state {
			if found = m; random.IntN(4) == 0 {
				break
			}
		}
	}
	return found
}

func anyResult(m *event.Match, random *rand.Rand) event.Record {
	switch n := random.IntN(20); n {
	case 0:
		return event.Record{Match: m.ID, BothAbsent: true}
	case 1:
		return event.Record{Match: m.ID, Draw: true}
	default:
		return event.Record{Match: m.ID, Winner: m.Sides[n%2], Walkover: n < 4}
	}
}

// NextStep is what a pupil would press in a match that is played with the app's dice.
func NextStep(t testing.TB, e *event.Event, m *event.Match) (event.EntrantID, event.Step) {
	t.Helper()
	played, err := e.Replay(m)
	if err != nil {
		t.Fatal(err)
	}
	turn, mover := played.Turn(), m.Sides[0]
	if m.Play != nil && turn.Side.Under(m.Play.Opener) == game.Second {
		mover = m.Sides[1]
	}
	if turn.Choice != nil {
		return mover, event.Enter{Match: m.ID, Seq: played.Len(), Move: turn.Choice[0]}
	}
	return mover, event.Roll{Match: m.ID, Seq: played.Len()}
}

// Same reports whether two events have the same [State], more quickly than writing it out.
func Same(a, b *event.Event) bool {
	sameMatch := func(x, y *event.Match) bool {
		return *x == *y || encoded(x) == encoded(y)
	}
	return slices.Equal(a.Names, b.Names) && slices.Equal(a.People, b.People) && slices.Equal(a.Entrants, b.Entrants) &&
		maps.Equal(a.Seats, b.Seats) && maps.Equal(a.Predicted, b.Predicted) && slices.EqualFunc(a.Matches, b.Matches, sameMatch) &&
		reflect.DeepEqual(a.Progress, b.Progress) && reflect.DeepEqual(a.Settings, b.Settings) && reflect.DeepEqual(a.Format, b.Format)
}

func encoded(m *event.Match) string {
	body, _ := json.Marshal(m) // a match is plain data
	return string(body)
}
