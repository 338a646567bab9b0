package venue_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/dicebout/dicebout/game"
	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
	"github.com/dicebout/dicebout/internal/venue"
	"github.com/dicebout/dicebout/internal/venue/venuetest"
)

var agreed = event.Consent{All: true}

var open = venuetest.Open

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func create(t testing.TB, v *venue.Venue, rules string, players int, spec event.Spec) *event.Event {
	spec.Rules, spec.Roster, spec.Listed = eventtest.Rules(t, rules), eventtest.Roster(players), true
	return must(v.Create(spec, nil))
}

// seatAll gives the tokens by entrant.
func seatAll(v *venue.Venue, e *event.Event) map[event.EntrantID]string {
	tokens := map[event.EntrantID]string{}
	for _, p := range e.People {
		tokens[p.Entrant] = must(v.Join(e.Code, "", p.ID))
	}
	return tokens
}

func wantKind(t *testing.T, err, kind error) {
	t.Helper()
	if !errors.Is(err, kind) {
		t.Errorf("got %v, want %v", err, kind)
	}
}

func TestManyPressesAreOneRoll(t *testing.T) {
	dir := t.TempDir()
	venues := []*venue.Venue{open(t, dir), open(t, dir)}
	e := create(t, venues[0], "fencing", 2, event.Spec{Schedule: event.Knockout})
	tokens := seatAll(venues[0], e)
	must(venues[0].Play(e.Code, tokens[1], event.Begin{Match: 1}))
	for seq := range 10 {
		var rolled atomic.Int32
		var presses sync.WaitGroup
		for press := range 8 {
			presses.Go(func() {
				if _, err := venues[press/4].Play(e.Code, tokens[event.EntrantID(1+press%2)], event.Roll{Match: 1, Seq: seq}); err == nil {
					rolled.Add(1)
				} else {
					wantKind(t, err, event.ErrStale)
				}
			})
		}
		presses.Wait()
		if moves := must(venues[1].Event(e.Code)).Match(1).Play.Len(); rolled.Load() != 1 || moves != seq+1 {
			t.Fatalf("%d presses counted, and there are %d moves, at move %d", rolled.Load(), moves, seq+1)
		}
	}
}

func TestTwoPressesOfUndoTakeBackOneThing(t *testing.T) {
	v := open(t, t.TempDir())
	e := create(t, v, "judo", 4, event.Spec{Rounds: 1})
	_, err := v.Undo(e.Code, 0, agreed)
	wantKind(t, err, event.ErrRefused)
	must(v.Apply(context.Background(), e.Code, event.Record{Match: 1, Winner: 1}, agreed))
	must(v.Apply(context.Background(), e.Code, event.Record{Match: 2, Winner: 3}, agreed))
	must(v.Undo(e.Code, 2, agreed))
	_, err = v.Undo(e.Code, 2, agreed)
	wantKind(t, err, event.ErrStale)
}

func TestADeviceReturnsToItsSeatAfterARestart(t *testing.T) {
	dir := t.TempDir()
	v := open(t, dir)
	e, another := create(t, v, "judo", 2, event.Spec{Settings: event.Settings{RealDice: true}}), create(t, v, "judo", 2, event.Spec{})
	token, key := must(v.Join(e.Code, "", 1)), must(v.OrganiserKey())
	_, err := v.Join(e.Code, "", 1)
	wantKind(t, err, event.ErrRefused)
	for _, step := range []event.Step{
		event.Begin{Match: 1, RealDice: true},
		event.Enter{Match: 1, Move: game.Faces(3, 4)},
		event.Enter{Match: 1, Seq: 1, Move: game.Faces(5, 5)},
		event.TakeBack{Match: 1, Seq: 2},
		event.Enter{Match: 1, Seq: 1, Move: game.Faces(5, 4)},
	} {
		must(v.Play(e.Code, token, step))
	}
	must(v.Configure(e.Code, func(s *event.Settings) { s.YouCallIt = true }))
	wantKind(t, errors.Join(v.SetSetting("port", "8036"), v.Close()), nil)
	_, err = v.Event(e.Code)
	wantKind(t, err, venue.ErrClosed)
	if inFiles(t, dir, token) {
		t.Error("the store holds a seat's token")
	}

	v = open(t, dir)
	e = must(v.Event(strings.ToLower(e.Code[:3] + " " + e.Code[3:])))
	who := must(venue.Seated(e, token))
	got := fmt.Sprintln(e.Duty(who.Entrant).Now.Play.Moves, e.Settings.YouCallIt, must(v.Setting("port")), must(v.OrganiserKey()))
	if want := fmt.Sprintln("3-4 5-4 true 8036", key); got != want || must(v.NewOrganiserKey()) == key {
		t.Errorf("after a restart: %s, want %s", got, want)
	}

	_, err = v.Play(another.Code, token, event.Begin{Match: 1})
	wantKind(t, err, event.ErrForbidden)
	must(v.FreeSeat(e.Code, 1))
	_, err = v.Play(e.Code, token, event.TakeBack{Match: 1, Seq: 2})
	wantKind(t, err, event.ErrForbidden)
	if left := must(v.LeaveSeat(e.Code, must(v.Join(e.Code, "", 1)))); len(left.Seats) != 0 {
		t.Errorf("seats: %v", left.Seats)
	}
}

func woken(w *venue.Watcher) bool {
	select {
	case <-w.Changed:
		return true
	default:
		return false
	}
}

func TestWatchersHearWhatConcernsThem(t *testing.T) {
	dir := t.TempDir()
	v := open(t, dir)
	e := create(t, v, "fencing", 5, event.Spec{Rounds: 1})
	tokens := seatAll(v, e)
	must(v.Play(e.Code, tokens[3], event.Begin{Match: 2}))
	var watchers []*venue.Watcher
	for entrant := range event.EntrantID(6) {
		watchers = append(watchers, must(v.Watch(e.Code, entrant)))
	}
	expect := func(when, want string) {
		t.Helper()
		got := ""
		for entrant, w := range watchers {
			if woken(w) {
				got += fmt.Sprint(entrant)
			}
		}
		if got != want {
			t.Errorf("%s: %q heard, want %q", when, got, want)
		}
	}
	expect("at the start", "012345")
	// Nobody is reading, and that holds nothing up.
	for seq := range 3 {
		must(v.Play(e.Code, tokens[3], event.Roll{Match: 2, Seq: seq}))
	}
	expect("rolls at the judge's table", "345")
	watchers[5].Stop()
	must(v.Apply(context.Background(), e.Code, event.Record{Match: 2, Winner: 4}, agreed))
	expect("a result", "01234")

	other := open(t, dir)
	must(other.Apply(context.Background(), e.Code, event.Record{Match: 1, Winner: 1}, agreed))
	if open := await(t, watchers[0]); !open || !watchers[0].Event().Over() {
		t.Error("another program's result was missed")
	}
	wantKind(t, other.Delete(e.Code), nil)
	if open := await(t, watchers[0]); open {
		t.Error("another program's deletion was missed")
	}
}

func await(t *testing.T, w *venue.Watcher) (open bool) {
	t.Helper()
	select {
	case _, open = <-w.Changed:
	case <-time.After(time.Minute):
		t.Fatal("nothing was heard")
	}
	return open
}

func inFiles(t *testing.T, dir, secret string) bool {
	t.Helper()
	for _, file := range must(os.ReadDir(dir)) {
		if bytes.Contains(must(os.ReadFile(filepath.Join(dir, file.Name()))), []byte(secret)) {
			return true
		}
	}
	return false
}

func TestDeletingErasesEveryName(t *testing.T) {
	dir := t.TempDir()
	v, server := open(t, dir), open(t, dir)
	named := func(surname string) *event.Event {
		players := eventtest.Roster(300)
		for i := range players {
			players[i].Name, players[i].Group = players[i].Name+" "+surname, surname+" House"
		}
		spec := event.Spec{Rules: eventtest.Rules(t, "judo"), Roster: players, Rounds: 2, Settings: event.Settings{Title: surname}}
		return must(v.Create(spec, nil))
	}
	kept, gone := named("Keepwell"), named("Quillfeather")
	named("Keepwell")
	must(server.Watch(gone.Code, 0))
	must(v.Apply(context.Background(), gone.Code, event.Arrive{Name: "Undone Quillfeather"}, agreed))
	must(v.Undo(gone.Code, 0, agreed))
	must(v.Apply(context.Background(), gone.Code, event.Rename{Entrant: 1, Name: "Renamed Quillfeather"}, agreed))
	must(server.Apply(context.Background(), gone.Code, event.Autoplay{Random: venue.Random()}, agreed))
	if !inFiles(t, dir, "Quillfeather") {
		t.Fatal("the search cannot see names")
	}

	wantKind(t, v.Delete(gone.Code), nil)
	if inFiles(t, dir, "Quillfeather") {
		t.Error("a name is still in the store or its log")
	}
	_, err := server.Event(gone.Code)
	wantKind(t, err, event.ErrNotFound)
	wantKind(t, v.Delete(gone.Code), event.ErrNotFound)
	if list := must(server.List()); len(list) != 2 || list[1].Code != kept.Code || list[1].Players != 300 {
		t.Errorf("left: %+v", list)
	}
}

func TestProgramsThatStartTogetherShareOneStore(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new ?#% folder")
	var programs sync.WaitGroup
	for range 6 {
		programs.Go(func() {
			spec := event.Spec{Rules: eventtest.Rules(t, "judo"), Roster: eventtest.Roster(4), Rounds: 1}
			must(open(t, dir).Create(spec, eventtest.Seeded(1)))
		})
	}
	programs.Wait()
	if list := must(open(t, dir).List()); len(list) != 6 {
		t.Errorf("%d events, want 6", len(list))
	}
}
