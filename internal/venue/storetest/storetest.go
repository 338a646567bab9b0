// Package storetest is the suite that every [venue.Store] must pass. It uses no files, so that it can
// run in a browser too.
package storetest

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/event/eventtest"
	"github.com/dicebout/dicebout/internal/venue"
)

// A Place is somewhere that events are kept. Each call opens it again, as another program would.
type Place func() venue.Store

// Run tests a kind of store. NewPlace makes an empty place for each test.
func Run(t *testing.T, newPlace func(*testing.T) Place) {
	for name, test := range map[string]func(suite){
		"an empty store has nothing":           suite.empty,
		"every field is kept":                  suite.everyField,
		"what is stored was acknowledged":      suite.anyLesson,
		"a failed update changes nothing":      suite.failedUpdate,
		"one program writes at a time":         suite.oneWriter,
		"another program's write is noticed":   suite.changed,
		"a deletion takes only its own event":  suite.deletion,
		"a backup is restored whole":           suite.backup,
		"undo's mark for reseeding is kept":    suite.reseeding,
		"the list has the newest events first": suite.list,
	} {
		t.Run(name, func(t *testing.T) { test(suite{t, newPlace(t)}) })
	}
}

type suite struct {
	*testing.T
	place Place
}

func (s suite) open() venue.Store {
	store := s.place()
	s.Cleanup(func() { store.Close() })
	return store
}

func (s suite) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

// want compares values as they are printed.
func (s suite) want(what, want string, got ...any) {
	s.Helper()
	if printed := strings.TrimSpace(fmt.Sprintln(got...)); printed != want {
		s.Errorf("%s: got %s, want %s", what, printed, want)
	}
}

func (s suite) draw(code string, created int64) *event.Event {
	e, err := event.New(event.Spec{Rules: eventtest.Rules(s, "boxing"), Roster: eventtest.Roster(4), Rounds: 2}, eventtest.Seeded(1))
	s.check(err)
	return e.Named(code, time.Unix(created, 0))
}

func (s suite) write(store venue.Store, writes venue.Writes) {
	s.Helper()
	s.check(store.Update(func() (venue.Writes, error) { return writes, nil }))
}

func creating(events ...*event.Event) (writes venue.Writes) {
	for _, e := range events {
		writes.Saves = append(writes.Saves, venue.Save{After: e, Stamp: 7})
	}
	return writes
}

func (s suite) empty() {
	store := s.open()
	_, stamp, err := store.Load("NONE")
	s.want("load", "0 <nil>", stamp, err)
	stamp, err = store.Stamp("NONE")
	s.want("stamp", "0 <nil>", stamp, err)
	list, err := store.List()
	s.want("list", "0 <nil>", len(list), err)
	value, err := store.Setting("port")
	s.want("setting", "0 <nil>", len(value), err)
	_, err = store.Reversal("NONE", 1)
	s.want("a missing reversal is damage", "true", errors.Is(err, event.ErrDamaged))
}

func (s suite) everyField() {
	e := *s.draw("BCDFGH", 1)
	moment := event.Moment{Round: event.Round{Stage: event.RotationStage, Number: 1}, Over: true, Odds: event.Revealed}
	e.Names = append(e.Names[:1:1], "Zoë", "王芳", "Robert'); DROP TABLE names;--", `"\`)
	e.Format.Opening = eventtest.Rules(s, "darts").Resolved()
	e.Settings.ProjectorLanguage, e.Settings.PaperLanguage, e.Settings.ScreenAt = "fr", "de-CH", moment
	e.Progress.Winners = [3]int{1, 2, 3}
	e.Seats = map[event.PersonID]event.Seat{2: {Key: "k", Played: true, Challenges: 1, ChallengedAt: moment}}
	e.Predicted = map[event.PersonID]string{3: "knockout"}
	e.Matches[0].Play = &event.Play{
		Opener: 1, RealDice: true, TypedBy: 2, Claimed: true, Offer: event.Offer{By: 1, Shared: true},
		Moves: "20-1-12 7 reroll",
	}
	e.Matches[0].Drawn = &[]event.DrawnPlay{{Play: &event.Play{Moves: "3-3-3 3-3-3"}}, {Result: event.Result{Outcome: event.Draw}}}
	e.Matches[1].Result = &event.Result{Outcome: event.Win, Score: &[2]int{60, 54}, Opener: 3, By: event.ByOrganiser}
	s.write(s.open(), creating(&e))

	stored, stamp, err := s.open().Load(e.Code)
	s.want("stamp", "7 <nil>", stamp, err)
	s.want("event", eventtest.State(s, &e), eventtest.State(s, &stored))
}

// anyLesson has one venue make random changes, which another must see, and then undo.
func (s suite) anyLesson() {
	v, other := venue.New(s.place(), eventtest.Games), venue.New(s.place(), eventtest.Games)
	defer v.Close()
	defer other.Close()
	for seed, schedule := range event.Schedules() {
		s.Run(string(schedule), func(t *testing.T) { suite{t, s.place}.lesson(v, other, seed) })
	}
}

func (s suite) lesson(v, other *venue.Venue, seed int) {
	agreed := event.Consent{All: true}
	random, rules := eventtest.Seeded(seed), []string{"judo", "boxing rounds=1 corner-advice=true", "fencing touches=3"}[seed%3]
	e, err := v.Create(event.Spec{Rules: eventtest.Rules(s, rules), Roster: eventtest.Roster(5 + seed), Schedule: event.Schedules()[seed], Rounds: 3}, random)
	s.check(err)
	code, tokens := e.Code, map[event.EntrantID]string{}
	for _, p := range e.People {
		tokens[p.Entrant], err = v.Join(code, "", p.ID)
		s.check(err)
	}
	// Many of these are refused, which must store nothing.
	for range 30 {
		switch m := e.Duty(event.EntrantID(1 + random.IntN(len(e.Entrants)))).Now; {
		case random.IntN(6) == 0:
			_, _ = v.Undo(code, 0, agreed)
		case m != nil && random.IntN(3) > 0:
			mover, step := eventtest.NextStep(s, e, m)
			_, _ = v.Play(code, tokens[mover], step)
		default:
			_, _ = v.Apply(s.Context(), code, eventtest.AnyAction(e, random), agreed)
		}
		e, err = v.Event(code)
		s.check(err)
		stored, err := other.Event(code)
		if s.check(err); !eventtest.Same(stored, e) {
			s.Fatalf("stored\n%s\nin memory\n%s", eventtest.State(s, stored), eventtest.State(s, e))
		}
	}
	for n := e.Progress.Last.Number; n > 0; n-- {
		_, err := other.Undo(code, n, agreed)
		s.check(err)
	}
	e, err = v.Event(code)
	s.check(err)
	s.want("people and seats once all is undone", fmt.Sprint(5+seed, 5+seed), len(e.People), len(e.Seats))
}

func (s suite) backup() {
	v := venue.New(s.place(), eventtest.Games)
	defer v.Close()
	drawn, err := v.Create(event.Spec{Rules: eventtest.Rules(s, "judo"), Roster: eventtest.Roster(4), Rounds: 2}, nil)
	s.check(err)
	play := func(match event.MatchID) {
		_, err := v.Apply(s.Context(), drawn.Code, event.Autoplay{Match: match, Random: eventtest.Seeded(1)}, event.Consent{})
		s.check(err)
	}
	play(1)
	play(2)
	file, err := v.Backup(drawn.Code)
	s.check(err)
	play(0)
	_, err = v.Restore(s.Context(), bytes.NewReader(file), venue.Replace)
	s.check(err)

	other := venue.New(s.place(), eventtest.Games)
	defer other.Close()
	again, err := other.Backup(drawn.Code)
	s.want("backed up again", string(file)+" <nil>", string(again), err)
	var change event.Change
	for range 2 {
		change, err = other.Undo(drawn.Code, 0, event.Consent{})
		s.check(err)
	}
	s.want("undone to the draw", "true", eventtest.Same(change.Event, drawn))
}

// reseeding follows [event.Reversal.BeforeSeeding] through the store and a backup. Without it, undoing
// an arrival would keep seeds that count the latecomer.
func (s suite) reseeding() {
	v := venue.New(s.place(), eventtest.Games)
	defer v.Close()
	spec := event.Spec{Rules: eventtest.Rules(s, "fencing touches=1"), Roster: eventtest.Roster(4), Schedule: event.PoolsKnockout}
	e, err := v.Create(spec, eventtest.Seeded(1))
	s.check(err)
	change, err := v.Apply(s.Context(), e.Code, event.Arrive{Name: "Late"}, event.Consent{})
	s.check(err)
	marked := func(where string) {
		reversal, err := s.open().Reversal(e.Code, 1)
		s.check(err)
		s.want(where, "true true", change.Reversal.BeforeSeeding, reversal.BeforeSeeding)
	}
	marked("stored")
	file, err := v.Backup(e.Code)
	s.check(err)
	s.check(v.Delete(e.Code))
	_, err = v.Restore(s.Context(), bytes.NewReader(file), venue.Replace)
	s.check(err)
	marked("restored")
}

func (s suite) failedUpdate() {
	store, refusal := s.open(), errors.New("no")
	err := store.Update(func() (venue.Writes, error) { return creating(s.draw("BCDFGH", 1)), refusal })
	stamp, _ := store.Stamp("BCDFGH")
	s.want("refused", "true 0", errors.Is(err, refusal), stamp)
	s.write(store, venue.Writes{})
}

func (s suite) oneWriter() {
	first, second := s.open(), s.open()
	s.write(first, venue.Writes{Settings: map[string]string{"port": "1"}})
	s.check(first.Update(func() (venue.Writes, error) {
		called := false
		err := second.Update(func() (venue.Writes, error) { called = true; return venue.Writes{}, nil })
		s.want("a second writer", "true false", errors.Is(err, venue.ErrBusy), called)
		for _, reader := range []venue.Store{first, second} {
			port, err := reader.Setting("port")
			s.want("a reader", "1 <nil>", port, err)
		}
		return venue.Writes{}, nil
	}))
	s.write(second, venue.Writes{})
}

func (s suite) changed() {
	store := s.open()
	_, err := store.Changed()
	s.check(err)
	s.write(s.open(), creating(s.draw("BCDFGH", 1)))
	changed, err := store.Changed()
	s.want("changed", "true <nil>", changed, err)
}

func (s suite) deletion() {
	store, gone := s.open(), s.draw("BCDFGH", 1)
	change, err := gone.Apply(event.Autoplay{Random: eventtest.Seeded(1)}, event.Consent{})
	s.check(err)
	writes := creating(gone, s.draw("KEPT", 2))
	writes.Saves = append(writes.Saves, venue.Save{Before: gone, After: change.Event, History: []*event.Reversal{change.Reversal}, Stamp: 8})
	s.write(store, writes)
	s.write(store, venue.Writes{Deletes: []string{gone.Code}})
	s.check(store.Scrub())
	_, err = store.Reversal(gone.Code, 1)
	list, _ := store.List()
	s.want("left", "true 1", err != nil, len(list))

	// A seed gives the same code again, and nothing of the old event may show through.
	s.write(store, creating(gone))
	stored, _, err := store.Load(gone.Code)
	s.want("made again", "true <nil>", eventtest.Same(&stored, gone), err)
}

func (s suite) list() {
	store, old := s.open(), s.draw("OLD", 1)
	change, err := old.Apply(event.Autoplay{Match: 1, Random: eventtest.Seeded(1)}, event.Consent{})
	s.check(err)
	s.write(store, creating(s.draw("NEW", 2), old))
	s.write(store, venue.Writes{Saves: []venue.Save{{Before: old, After: change.Event, History: []*event.Reversal{change.Reversal}, Stamp: 8}}})
	list, err := store.List()
	s.check(err)
	var lines []any
	for _, l := range list {
		lines = append(lines, l.Code, l.Created.Unix(), l.Format.Game, l.Settings.Room, l.Players, l.Matches, l.Done)
	}
	s.want("list", "NEW 2 boxing devices 4 4 0 OLD 1 boxing devices 4 4 1", lines...)
}
