package venue_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/dicebout/dicebout/internal/event"
	"github.com/dicebout/dicebout/internal/venue"
	"github.com/dicebout/dicebout/internal/venue/sqlite"
)

func TestNothingIsAcknowledgedOnceTheFolderHasGone(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let an open file be removed")
	}
	dir, elsewhere := filepath.Join(t.TempDir(), "data"), filepath.Join(t.TempDir(), "data")
	v := open(t, dir)
	e := create(t, v, "judo", 6, event.Spec{Rounds: 1})
	record := func(id event.MatchID) error {
		_, err := v.Apply(t.Context(), e.Code, event.Record{Match: id, Winner: e.Match(id).Sides[0]}, agreed)
		return err
	}
	refused := func(when string) {
		t.Helper()
		if err := record(2); err == nil || !strings.Contains(err.Error(), "moved or removed") || must(v.Event(e.Code)).Match(2).Result != nil {
			t.Errorf("%s: got %v", when, err)
		}
	}
	wantKind(t, os.Rename(dir, elsewhere), nil)
	refused("moved")
	wantKind(t, os.Rename(elsewhere, dir), nil)
	wantKind(t, record(1), nil)
	wantKind(t, os.RemoveAll(dir), nil)
	refused("removed")

	made := create(t, open(t, dir), "judo", 2, event.Spec{})
	refused("replaced")
	v.Close()
	must(open(t, dir).Event(made.Code))
}

func TestAKeyIsReplacedOnEveryServer(t *testing.T) {
	dir := t.TempDir()
	first, second := open(t, dir), open(t, dir)
	old := must(second.OrganiserKey())
	if key := must(first.NewOrganiserKey()); key == old || must(second.OrganiserKey()) != key {
		t.Error("the second server still has the old key")
	}
}

func TestAnotherProgramsLockHoldsUpNoReader(t *testing.T) {
	dir := t.TempDir()
	v := open(t, dir)
	e, key := create(t, v, "judo", 4, event.Spec{Rounds: 1}), must(v.OrganiserKey())
	other := must(sqlite.Open(dir))
	defer other.Close()

	given, givenUp := make(chan error, 1), make(chan error, 1)
	ctx, giveUp := context.WithCancel(t.Context())
	defer giveUp()
	wantKind(t, other.Update(func() (venue.Writes, error) {
		go func() { given <- second(v.Apply(t.Context(), e.Code, event.Record{Match: 1, Winner: 1}, agreed)) }()
		go func() { givenUp <- second(v.Apply(ctx, e.Code, event.Record{Match: 2, Winner: 3}, agreed)) }()
		// Were a reader to wait behind those, they would have failed by the time it was answered.
		for range 10 {
			time.Sleep(5 * time.Millisecond)
			must(v.Watch(e.Code, 0)).Stop()
			if must(v.Event(e.Code)).Progress.Last.Number != 0 || must(v.OrganiserKey()) != key || len(given) > 0 {
				t.Fatal("a change did not wait for the lock")
			}
		}
		giveUp()
		wantKind(t, <-givenUp, context.Canceled)
		return venue.Writes{}, nil
	}), nil)
	wantKind(t, <-given, nil)
	if _, done := must(v.Event(e.Code)).Count(); done != 1 {
		t.Errorf("%d results, want 1", done)
	}
}

func second[T any](_ T, err error) error { return err }

// cancelling is a source of dice that ends a context at its hundredth throw.
type cancelling struct {
	throws int
	cancel func()
}

func (c *cancelling) Uint64() uint64 {
	if c.throws++; c.throws == 100 {
		c.cancel()
	}
	return venue.Random().Uint64()
}

func TestAnAutoplayCanBeStopped(t *testing.T) {
	v := open(t, t.TempDir())
	e := create(t, v, "boxing", 100, event.Spec{Rounds: 5})
	ctx, cancel := context.WithCancel(t.Context())
	dice := &cancelling{cancel: cancel}
	_, err := v.Apply(ctx, e.Code, event.Autoplay{Random: rand.New(dice)}, agreed)
	if _, done := must(v.Event(e.Code)).Count(); !errors.Is(err, context.Canceled) || done > 0 || dice.throws > 200 {
		t.Errorf("got %v, with %d results, after %d throws", err, done, dice.throws)
	}
}

func TestADeviceHasOneSeatHoweverOftenItAsks(t *testing.T) {
	v := open(t, t.TempDir())
	e := create(t, v, "judo", 4, event.Spec{})
	token := must(v.Join(e.Code, "", 1))
	wantKind(t, second(v.Join(e.Code, token, 2)), event.ErrRefused)
	if must(v.Join(e.Code, token, 1)) != token || len(must(v.Event(e.Code)).Seats) != 1 {
		t.Error("asking again changed the seats")
	}
	must(v.Play(e.Code, token, event.Begin{Match: 1}))
	wantKind(t, second(v.LeaveSeat(e.Code, token)), event.ErrRefused)
	must(v.FreeSeats(e.Code))
	must(v.Join(e.Code, token, 2))
}

func TestEventsNeedNothingThatABrowserLacks(t *testing.T) {
	list := exec.Command("go", "list", "-deps", ".", "./storetest", "../event/report")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	for path := range strings.FieldsSeq(string(must(list.Output()))) {
		if strings.Contains(path, "sqlite") || strings.Contains(path, "excelize") || strings.HasSuffix(path, "/roster") {
			t.Errorf("it imports %s", path)
		}
	}
}
